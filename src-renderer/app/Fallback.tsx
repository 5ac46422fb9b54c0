import { Component, type ReactNode } from 'react';

/** Keeps a fault in one screen from blanking the whole window. */
export class Fallback extends Component<{ children: ReactNode }, { error: Error | null }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <div className="empty" role="alert">
        <h2>This screen could not be drawn</h2>
        <p>{this.state.error.message}. Your work is saved.</p>
        <button className="button" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    );
  }
}
