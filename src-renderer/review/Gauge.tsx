import './gauge.css';
import type { ReactElement } from 'react';

interface GaugeProps {
  /** All three are shares of the whole width. */
  from?: number;
  to: number;
  mark: number;
}

/** A bar in the side's colour, against a mark. The figures beside it say the same, so it is hidden from screen readers. */
export function Gauge({ from = 0, to, mark }: GaugeProps): ReactElement {
  return (
    <span className="gauge" aria-hidden>
      <span style={{ left: `${100 * Math.min(from, to)}%`, width: `${100 * Math.abs(to - from)}%` }} />
      <i style={{ left: `${100 * mark}%` }} />
    </span>
  );
}
