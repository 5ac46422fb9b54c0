import './computer.css';
import { Bot, Lightbulb } from 'lucide-react';
import { useEffect, useId, type ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import { isRoutine } from '#shared/tabletop/opponent/turn-taking';
import type { Board } from '#shared/tabletop/phases/board';
import { sideToPlay, type Game } from '#shared/tabletop/phases/game';
import { SIDES, type Side } from '#shared/tabletop/phases/pieces';
import { useActions, type Action } from '../../app/actions';
import { IconButton } from '../../ui/Button';
import { Labelled, Segmented } from '../../ui/Choice';
import { send, tableGames } from '../table-game';
import { SPEEDS, useComputerDue, useComputerUi, useIsRewound, useMayCompute } from './computer-ui';
import { Hint, hintAction } from './Hint';
import { BEST_LEVEL, levelNamed } from './levels';
import { paceOf, perform, restLeft } from './perform';
import { PlayerField } from './PlayerField';
import { useThought } from './use-thought';

const { useGames } = tableGames;

/** It thinks of its next move while its last is on show, and also while it is paused. */
function useComputerPlay(board: Board, sitting: string): void {
  const { game } = board;
  const side = useComputerDue(game);
  const play = useThought(board, side, levelNamed(game.computers[side ?? 0] ?? ''), sitting);
  const isRewound = useIsRewound();
  const isPaused = useComputerUi((ui) => ui.isPaused && !ui.isStepping && !ui.isSkipping);
  const pace = useComputerUi((ui) => (ui.isStepping ? 0 : paceOf(ui)));
  useEffect(() => {
    if (!play || isRewound) return undefined;
    // In a person's turn, an offer that it turns down should not be felt.
    const isUnfelt = isRoutine(play) && game.computers[sideToPlay(game)] === null;
    if (isPaused && !isUnfelt) return undefined;
    const isAtOnce = isUnfelt || play.command.type === 'pass';
    const timer = setTimeout(() => void perform(board, play), isAtOnce ? 0 : restLeft(pace));
    return () => clearTimeout(timer);
  }, [board, game, play, isRewound, isPaused, pace]);
}

function handOver(side: Side, level: string | null): Promise<boolean> {
  return send({ type: 'hand-over', side, level });
}

function seatAction({ computers, phase }: Game, side: Side): Action {
  const isPersons = computers[side] === null;
  return {
    id: `hand-over-${side}`,
    name: isPersons ? `Hand ${SIDE_NAMES[side]} over to the computer` : `Take ${SIDE_NAMES[side]} over`,
    disabled: phase === 'over',
    run: () => handOver(side, isPersons ? BEST_LEVEL : null),
  };
}

const SPEED_ACTIONS = SPEEDS.map(({ id, name }): Action => ({
  id: `speed-${id}`,
  name: `The computer’s speed: ${name.toLowerCase()}`,
  run: () => useComputerUi.setState({ speed: id }),
}));

function Seated({ board }: { board: Board }): ReactElement {
  const { game } = board;
  const id = useGames(({ open }) => open?.id);
  const revision = useGames(({ open }) => open?.revision);
  const rewinds = useComputerUi((ui) => ui.rewinds);
  const speed = useComputerUi((ui) => ui.speed);
  const menuId = useId();
  const hint = hintAction(game);
  useComputerPlay(board, `${id} ${rewinds}`);
  useActions([hint, ...SIDES.map((side) => seatAction(game, side)), ...SPEED_ACTIONS]);
  return (
    <span className="row tight">
      <IconButton icon={Lightbulb} label={hint.name} keys="h" disabled={hint.disabled} onClick={() => hint.run()} />
      <IconButton icon={Bot} label="Who plays" popoverTarget={menuId} disabled={game.phase === 'over'} />
      <div id={menuId} popover="auto" className="who-plays">
        {SIDES.map((side) => (
          <Labelled key={side} caption={`${SIDE_NAMES[side]} is played by`}>
            <PlayerField side={side} level={game.computers[side]} onChange={(level) => handOver(side, level)} />
          </Labelled>
        ))}
        <Labelled caption="The computer’s speed">
          <Segmented
            label="The computer’s speed"
            value={speed}
            options={SPEEDS}
            onChange={(chosen) => useComputerUi.setState({ speed: chosen })}
          />
        </Labelled>
      </div>
      <Hint board={board} sitting={`${id} ${revision}`} />
    </span>
  );
}

/** Plays the computer's sides, and offers hints and a change of players. */
export function Computer({ board }: { board: Board }): ReactElement | null {
  return useMayCompute(board.game) ? <Seated board={board} /> : null;
}
