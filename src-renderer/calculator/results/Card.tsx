import type { ReactElement, ReactNode } from 'react';

interface CardProps {
  title: string;
  note?: string;
  /** Whether it shows the form as it stands. One that lags behind for long fades. */
  isFresh: boolean;
  wide?: boolean;
  children: ReactNode;
}

export function Card({ title, note, isFresh, wide = false, children }: CardProps): ReactElement {
  return (
    <section className={wide ? 'result-card wide' : 'result-card'} aria-label={title} aria-busy={!isFresh}>
      <header className="row">
        <h3>{title}</h3>
        {note && <small className="muted clip">{note}</small>}
      </header>
      {children}
    </section>
  );
}
