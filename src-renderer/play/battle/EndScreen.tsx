import type { ReactElement } from 'react';
import { sum } from '#shared/lists';
import { SIDE_NAMES } from '#shared/session/sides';
import { livingOf, type Board } from '#shared/tabletop/phases/board';
import { roundOf, type Verdict } from '#shared/tabletop/phases/game';
import { verdictText } from '#shared/tabletop/phases/log';
import { missionOf } from '#shared/tabletop/phases/missions';
import { totalOf } from '#shared/tabletop/phases/objectives';
import { SIDES, type Side } from '#shared/tabletop/phases/pieces';
import { plural } from '#shared/text';
import { openReview } from '../../review/open';
import { UnitName } from '../panel/UnitName';
import { useOurSides } from '../seating';
import { playAgain } from '../setup/start-table';
import { putResultAside } from './battle-ui';
import { ScoreTable, Tally } from './Score';

function Survivors({ board, side }: { board: Board; side: Side }): ReactElement {
  const army = board.units
    .filter((unit) => unit.side === side && unit.members.length > 0)
    .map((unit) => ({ unit, left: livingOf(board, unit).length, all: unit.members.length }))
    .toSorted((a, b) => Math.sign(b.left) - Math.sign(a.left));
  return (
    <section className={`army-left side-${side}`} aria-label={`What is left of ${SIDE_NAMES[side]}`}>
      <h3>
        <span className="sided">{SIDE_NAMES[side]}</span> has {sum(army, ({ left }) => left)} of{' '}
        {plural(
          sum(army, ({ all }) => all),
          'model',
        )}{' '}
        left
      </h3>
      <ul>
        {army.map(({ unit, left, all }) => (
          <li key={unit.id} className={left === 0 ? 'row muted' : 'row'}>
            <UnitName name={unit.name} className="spacer" />
            <span className="figures">{left === 0 ? 'destroyed' : `${left}/${all}`}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The result, over the table. Points that are entered late can still change the winner. */
export function EndScreen({
  board,
  verdict,
  onNew,
}: {
  board: Board;
  verdict: Verdict;
  /** Null where no other game is offered. */
  onNew: (() => void) | null;
}): ReactElement {
  const { game, table } = board;
  const mine = useOurSides();
  const facts = [missionOf(game)?.name, table.name, game.turn > 0 && `round ${roundOf(game.turn)}`];
  return (
    <section
      className="table-sheet end-screen"
      aria-label="Result"
      onKeyDown={({ key }) => key === 'Escape' && putResultAside(true)}
    >
      <header className={verdict.winner === null ? '' : `side-${verdict.winner}`}>
        <h1 aria-live="polite">{verdictText(verdict)}</h1>
        <p className="final-score figures">
          <span className="sided side-0">{totalOf(game, 0)}</span>
          <span className="muted"> – </span>
          <span className="sided side-1">{totalOf(game, 1)}</span>
        </p>
        <small className="muted">{facts.filter(Boolean).join(' · ')}</small>
      </header>
      <div className="form-grid end-details">
        <div className="wide">
          <ScoreTable board={board} />
        </div>
        {mine.map((side) => (
          <Tally key={side} side={side} turn={board.game.turn} />
        ))}
        {mine.length === 1 && <span />}
        {SIDES.map((side) => (
          <Survivors key={side} board={board} side={side} />
        ))}
      </div>
      <div className="row">
        <button className="button quiet" onClick={() => putResultAside(true)}>
          Look at the table
        </button>
        <span className="spacer" />
        <button className="button" onClick={openReview}>
          Review
        </button>
        {onNew && (
          <>
            <button className="button" onClick={onNew}>
              Set up another
            </button>
            <button className="button primary" onClick={({ detail }) => detail !== 2 && playAgain()}>
              Play again
            </button>
          </>
        )}
      </div>
    </section>
  );
}
