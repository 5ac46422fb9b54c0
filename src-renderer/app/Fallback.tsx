import type { ReactElement, ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { copyDiagnostics, noteFault } from './diagnostics';

type Part = 'window' | 'screen' | 'board' | 'panel' | 'bar' | 'dialog';

function Broken({ part, error, resetErrorBoundary }: FallbackProps & { part: Part }): ReactElement {
  return (
    <div className={`broken broken-${part}`} role="alert">
      <h2>This {part} could not be drawn</h2>
      <p>{error instanceof Error && `${error.message.replace(/\.$/, '')}. `}Your work is saved.</p>
      <div className="row">
        <button className="button primary" onClick={resetErrorBoundary}>
          Try again
        </button>
        <button className="button" onClick={() => location.reload()}>
          Reload
        </button>
        <button className="button" onClick={copyDiagnostics}>
          Copy diagnostics
        </button>
      </div>
    </div>
  );
}

/** Keeps a fault in one part of the window from taking the rest with it. */
export function Fallback({ part, children }: { part: Part; children: ReactNode }): ReactElement {
  return (
    <ErrorBoundary
      fallbackRender={(props) => <Broken part={part} {...props} />}
      onError={(error) => noteFault(part, error)}
    >
      {children}
    </ErrorBoundary>
  );
}
