import './game-log.css';
import { Undo2 } from 'lucide-react';
import { memo, useState, type ReactElement } from 'react';
import type { LogEntry, LogLine, ShownDie } from '#shared/session/log';

const PAGE = 40;

/** Places on a three-by-three grid, counted along its rows. */
const PIPS: Record<number, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

export function DieFace({ face, first, result }: ShownDie): ReactElement {
  const label = first === undefined ? `${face}` : `${face}, re-rolled from ${first}`;
  return (
    <svg
      className={`die ${result}${first === undefined ? '' : ' rerolled'}`}
      viewBox="0 0 18 18"
      role="img"
      aria-label={label}
    >
      {first !== undefined && <title>{label}</title>}
      <rect x="0.5" y="0.5" width="17" height="17" rx="4" />
      {PIPS[face]?.map((place) => (
        <circle key={place} cx={5 + 4 * (place % 3)} cy={5 + 4 * Math.floor(place / 3)} r="1.6" />
      ))}
    </svg>
  );
}

function Line({ tone, label, dice = [], text }: LogLine): ReactElement {
  return (
    <li className={`log-line ${tone}`}>
      {label && <b>{label} </b>}
      {dice.map((die, place) => (
        <DieFace key={place} {...die} />
      ))}
      {dice.length > 0 && ' '}
      {text}
    </li>
  );
}

interface EntryProps {
  entry: LogEntry;
  place: number;
  isLatest: boolean;
  onPlayFrom: ((place: number) => unknown) | undefined;
}

function EntryView({ entry, place, isLatest, onPlayFrom }: EntryProps): ReactElement {
  const { side, isDivider, isReason, title, outcome, lines } = entry;
  const [isOpened, setIsOpened] = useState<boolean | null>(null);
  const isOpen = isOpened ?? isLatest;
  const className = `log-entry${side === null ? '' : ` side-${side}`}${isDivider ? ' divider' : ''}${isReason ? ' reason' : ''}`;
  const body = (
    <ul>
      {lines.map((line, place) => (
        <Line key={place} {...line} />
      ))}
    </ul>
  );
  const rewind = onPlayFrom && !isReason && (
    <button
      className="icon-button log-rewind"
      title="Play on from here"
      onClick={({ detail }) => detail < 2 && onPlayFrom(place)}
    >
      <Undo2 size={14} />
    </button>
  );
  if (outcome === undefined)
    return (
      <li className={className}>
        {title}
        {lines.length > 0 && body}
        {rewind}
      </li>
    );
  return (
    <li className={className}>
      <button className="log-title" aria-expanded={isOpen} onClick={() => setIsOpened(!isOpen)}>
        {title}
        <strong>{outcome}</strong>
      </button>
      {isOpen && body}
      {rewind}
    </li>
  );
}

const Entry = memo(EntryView);

/** The places from `first` on, newest first, each phase under its heading. A past phase in which nothing happened is left out. */
function readingOrder(entries: readonly LogEntry[], first: number): number[] {
  const order: number[] = [];
  let deeds: number[] = [];
  for (let place = entries.length - 1; place >= first; place--) {
    if (!entries[place]?.isDivider) deeds.push(place);
    else if (deeds.length > 0 || order.length === 0) {
      order.push(place, ...deeds);
      deeds = [];
    }
  }
  return [...order, ...deeds];
}

/** Newest first. The latest entry with an outcome is unfolded; a click unfolds the others. */
export const GameLog = memo(function GameLog({
  entries,
  whenEmpty,
  onPlayFrom,
}: {
  entries: readonly LogEntry[];
  whenEmpty: string;
  onPlayFrom?: EntryProps['onPlayFrom'];
}): ReactElement {
  const [shown, setShown] = useState(PAGE);
  if (entries.length === 0) return <p className="empty">{whenEmpty}</p>;
  const first = Math.max(0, entries.length - shown);
  const latest = entries.findLastIndex(({ outcome }) => outcome !== undefined);
  return (
    <>
      <ol className="log" aria-label="Log">
        {readingOrder(entries, first).map((place) => {
          const entry = entries[place];
          return entry && <Entry key={place} {...{ entry, place, onPlayFrom }} isLatest={place === latest} />;
        })}
      </ol>
      {first > 0 && (
        <button className="button quiet" onClick={() => setShown(2 * shown)}>
          Show earlier
        </button>
      )}
    </>
  );
});
