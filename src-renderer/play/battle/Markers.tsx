import { useMemo, type ReactElement } from 'react';
import type { Vec } from '#shared/geometry/vector';
import { SIDE_NAMES } from '#shared/session/sides';
import type { Board } from '#shared/tabletop/phases/board';
import { holdsOf } from '#shared/tabletop/phases/objectives';
import type { Table } from '#shared/tabletop/table/table';
import { capitalised } from '#shared/text';
import { useOurSides } from '../seating';
import { send } from '../table-game';

/** How far from the middle, as a share of the table, still counts as the middle. */
const MIDDLE = 0.08;

function whereOn({ width, height }: Table, { x, y }: Vec): string {
  const word = (share: number, low: string, high: string): string =>
    Math.abs(share - 0.5) <= MIDDLE ? '' : share < 0.5 ? low : high;
  return capitalised(`${word(y / height, 'top', 'bottom')} ${word(x / width, 'left', 'right')}`.trim() || 'centre');
}

/** Who holds each marker now. Its holder can keep it, where an ability says so. */
export function Markers({ board }: { board: Board }): ReactElement {
  const { game, table, ground } = board;
  const mine = useOurSides();
  const holds = useMemo(() => holdsOf(board), [board]);
  return (
    <ul className="marker-holds" aria-label="Objective markers">
      {holds.map(({ totals, holder }, marker) => {
        const at = ground.objectives[marker];
        const isKept = holder !== null && game.secured[marker] === holder;
        return (
          <li key={marker} className="row">
            <span className="spacer clip">
              <span className="muted figures">{marker + 1}</span> {at && whereOn(table, at)}
            </span>
            <small className="muted figures">OC {totals.join('–')}</small>
            <span className={holder === null ? 'muted' : `sided side-${holder}`}>
              {holder === null ? 'Nobody' : SIDE_NAMES[holder]}
            </span>
            <span>
              {holder !== null && mine.includes(holder) && !game.verdict ? (
                <button
                  className="chip"
                  aria-label={`Keep marker ${marker + 1}`}
                  title="It stays held with no model near, until the enemy takes it"
                  aria-pressed={isKept}
                  onClick={() => send({ type: 'secure', marker, side: isKept ? null : holder })}
                >
                  Keep
                </button>
              ) : (
                isKept && <small className="muted">kept</small>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
