import './lab.css';
import type { ReactElement } from 'react';
import type { Rate } from '#shared/dice/interval';
import { clamp } from '#shared/lists';
import { useActions, type Action } from '../app/actions';
import { ActionButton } from './Button';

/** A share of games played. It reads 0 or 100 only if that is exact. */
export function points(share: number, decimals: number = 0): string {
  const least = 10 ** -decimals;
  return (share > 0 && share < 1 ? clamp(100 * share, least, 100 - least) : 100 * share).toFixed(decimals);
}

const intervalText = ({ low, high }: Rate): string => `${Math.floor(100 * low)}-${Math.ceil(100 * high)}`;
export const detailText = (rate: Rate): string =>
  `${rate.count} of ${rate.trials}; 95% interval ${intervalText(rate)}%`;

export function RateBar({ name, rate, tone = '' }: { name: string; rate: Rate; tone?: string }): ReactElement {
  return (
    <li className={`rate-row ${tone}`} aria-label={name} title={detailText(rate)}>
      <span className="clip">{name}</span>
      <span className="rate-track">
        <span className="rate-fill" style={{ width: `${100 * rate.rate}%` }} />
        <span className="rate-whisker" style={{ left: `${100 * rate.low}%`, right: `${100 - 100 * rate.high}%` }} />
      </span>
      <b>{points(rate.rate, 1)}%</b>
      <small className="muted">{intervalText(rate)}</small>
    </li>
  );
}

interface LabRunProps {
  /** Null before the first run. */
  progress: { played: number; total: number } | null;
  isRunning: boolean;
  isStale: boolean;
  /** Null while the choices are not valid. */
  onRun: (() => void) | null;
  onCancel: () => void;
}

/** The end of a lab's bar: how far its run has got, and the button that starts or cancels one. */
export function LabRun({ progress, isRunning, isStale, onRun, onCancel }: LabRunProps): ReactElement {
  const common = { keys: ['$mod+Enter'], whileTyping: true };
  const action: Action = isRunning
    ? { ...common, id: 'cancel-lab', name: 'Cancel', run: onCancel }
    : { ...common, id: 'run-lab', name: 'Run', disabled: !onRun, run: () => onRun?.() };
  useActions([action]);
  const { played = 0, total = 0 } = progress ?? {};
  const count = `${played.toLocaleString('en')} of ${total.toLocaleString('en')} games`;
  return (
    <>
      {isStale && <span className="warn clip">Something has changed since this run began</span>}
      {isRunning && <progress className="lab-progress" aria-label="Games played" value={played} max={total} />}
      {progress && (
        <span className="muted figures" aria-label="Progress">
          {isRunning ? count : played < total ? `Cancelled after ${count}` : `Played ${count}`}
        </span>
      )}
      <ActionButton action={action} primary />
    </>
  );
}
