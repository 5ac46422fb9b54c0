import { memo, type ReactElement } from 'react';
import { sum } from '#shared/lists';
import type { Board } from '#shared/tabletop/phases/board';
import { PHASES, roundOf, SIDES, sideToPlay } from '#shared/tabletop/phases/game';
import { PHASE_NAMES } from '#shared/tabletop/phases/turns';
import { plural } from '#shared/text';
import { GameMenu } from '../app/GameMenu';
import { History } from '../app/History';
import { reported } from '../app/notices';
import { ScoreBar } from './battle/ScoreBar';
import { nextPhaseAction, unitsToAct } from './table-actions';
import { tableGames } from './table-game';
import { SIDE_NAMES } from '../ui/sides';

const { useGames } = tableGames;

function setUpAdvice({ units }: Board): string {
  const away = units.filter(({ models, slainCount }) => models.length + slainCount === 0);
  if (away.length === 0) return 'drag units into place, then begin';
  const canBegin = SIDES.every((side) => units.some((unit) => unit.side === side && unit.models.length > 0));
  return canBegin
    ? `${plural(away.length, 'unit')} still off the table will sit out the game`
    : 'put both armies on the table';
}

function Progress({ board }: { board: Board }): ReactElement {
  const { game, edition } = board;
  if (game.mode === 'sandbox')
    return <span className="muted clip">Sandbox: place anything anywhere, and try shots</span>;
  if (game.phase === 'setup') return <span className="muted clip">Set-up: {setUpAdvice(board)}</span>;
  if (game.phase === 'over') {
    const left = SIDES.map((side) => {
      const army = board.units.filter((unit) => unit.side === side);
      const standing = sum(army, ({ models }) => models.length);
      return `${SIDE_NAMES[side]} has ${standing} of ${plural(standing + sum(army, ({ slainCount }) => slainCount), 'model')} left`;
    });
    return (
      <span className="clip">
        <b>Game over.</b> {left.join('; ')}.
      </span>
    );
  }
  const side = sideToPlay(game);
  return (
    <span className={`row side-${side}`}>
      <span className="clip">
        <b>Round {roundOf(game.turn)}</b> <span className="muted">of {edition.rounds} ·</span>{' '}
        <span className="sided">{board.rosters[side]?.name}</span>
      </span>
      <ol className="phases" aria-label="Phases">
        {PHASES.filter((phase) => phase !== 'setup' && phase !== 'over').map((phase) => (
          <li key={phase} aria-current={phase === game.phase ? 'step' : undefined}>
            {PHASE_NAMES[phase]}
          </li>
        ))}
      </ol>
    </span>
  );
}

export const TableBar = memo(function TableBar({ board, onNew }: { board: Board; onNew: () => void }): ReactElement {
  const canUndo = useGames(({ open }) => open?.canUndo ?? false);
  const canRedo = useGames(({ open }) => open?.canRedo ?? false);
  const { mode, phase } = board.game;
  const next = nextPhaseAction(board);
  const isOver = mode === 'sandbox' || phase === 'over';
  return (
    <>
      <GameMenu client={tableGames} newLabel="New game or sandbox" onNew={onNew} />
      <Progress board={board} />
      <span className="spacer" />
      {(phase === 'movement' || phase === 'shooting') && (
        <span className="muted clip">
          {plural(unitsToAct(board).length, 'unit')} {phase === 'movement' ? 'yet to move' : 'can shoot'}
        </span>
      )}
      <ScoreBar game={board.game} />
      <History canUndo={canUndo} canRedo={canRedo} onStep={(step) => tableGames.step(step).then(reported)} />
      <button
        className="button primary"
        disabled={!isOver && next.disabled}
        // The button stays under the pointer, so a double click would skip a phase.
        onClick={({ detail }) => detail !== 2 && (isOver ? onNew : next.run)()}
      >
        {isOver ? 'New game' : next.name}
      </button>
    </>
  );
});
