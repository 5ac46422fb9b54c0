import { memo, type ReactElement } from 'react';
import { sum } from '#shared/lists';
import { SIDE_NAMES } from '#shared/session/sides';
import { livingOf, type Board } from '#shared/tabletop/phases/board';
import { roundOf, sideToPlay, type Phase } from '#shared/tabletop/phases/game';
import { SIDES } from '#shared/tabletop/phases/pieces';
import { PHASE_NAMES, phasesOf } from '#shared/tabletop/phases/turns';
import { plural } from '#shared/text';
import { GameMenu } from '../app/GameMenu';
import { History } from '../app/History';
import { useIsWatching } from '../lan/lan-state';
import { REVIEW_ACTION } from '../review/open';
import { ScoreBar } from './battle/ScoreBar';
import { Computer } from './computer/Computer';
import { stepToDecision } from './computer/undo';
import { PLAY_THE_COMPUTER } from './setup/start-table';
import { selectNext } from './turn/phase-flow';
import { stillToAct } from './turn/prospects';
import { tableGames } from './table-game';
import { GuideOffer } from '../guide/Guide';
import { ActionButton } from '../ui/Button';

const { useGames } = tableGames;

const STILL_TO: Partial<Record<Phase, string>> = {
  movement: 'yet to move',
  shooting: 'can shoot',
  charge: 'can charge',
  fight: 'yet to fight',
};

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
  if (game.phase === 'setup')
    return game.mission ? <b>Set-up</b> : <span className="muted clip">Set-up: {setUpAdvice(board)}</span>;
  if (game.phase === 'over') {
    const left = SIDES.map((side) => {
      const army = board.units.filter((unit) => unit.side === side);
      const standing = sum(army, (unit) => (game.mission ? livingOf(board, unit) : unit.models).length);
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
        <span className="sided">{game.mission ? SIDE_NAMES[side] : board.rosters[side]?.name}</span>
      </span>
      <ol className="phases" aria-label="Phases">
        {phasesOf(game).map((phase) => (
          <li key={phase} aria-current={phase === game.phase ? 'step' : undefined}>
            {PHASE_NAMES[phase]}
          </li>
        ))}
      </ol>
    </span>
  );
}

export const TableBar = memo(function TableBar({ board, onNew }: { board: Board; onNew: () => void }): ReactElement {
  const isWatching = useIsWatching(useGames(({ open }) => open?.id));
  const canUndo = useGames(({ open }) => open?.canUndo ?? false);
  const canRedo = useGames(({ open }) => open?.canRedo ?? false);
  const { mode, phase } = board.game;
  const isOver = mode === 'sandbox' || phase === 'over';
  return (
    <>
      <GameMenu client={tableGames} newLabel="New game or sandbox" onNew={onNew} extra={REVIEW_ACTION} />
      <Progress board={board} />
      <span className="spacer" />
      {STILL_TO[phase] && stillToAct(board).length > 0 && (
        <button className="button quiet" title="Select the next one (N)" onClick={() => selectNext(board)}>
          {plural(stillToAct(board).length, 'unit')} {STILL_TO[phase]}
        </button>
      )}
      <ScoreBar game={board.game} />
      <Computer board={board} />
      {mode === 'sandbox' && <GuideOffer />}
      <History canUndo={canUndo && !isWatching} canRedo={canRedo && !isWatching} onStep={stepToDecision} />
      {mode === 'sandbox' && <ActionButton action={PLAY_THE_COMPUTER} primary />}
      {isOver && (
        <button className={mode === 'sandbox' ? 'button' : 'button primary'} onClick={onNew}>
          New game
        </button>
      )}
    </>
  );
});
