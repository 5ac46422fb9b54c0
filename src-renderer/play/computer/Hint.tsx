import { X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { sideToAct, undeclaredSides } from '#shared/tabletop/phases/authority';
import type { Board } from '#shared/tabletop/phases/board';
import type { Game } from '#shared/tabletop/phases/game';
import type { Side } from '#shared/tabletop/phases/pieces';
import { useActions, type Action } from '../../app/actions';
import { ActionButton, IconButton } from '../../ui/Button';
import { send } from '../table-game';
import { useComputerUi } from './computer-ui';
import { BEST_LEVEL } from './levels';
import { useThought } from './use-thought';

function personDue(game: Game): Side | null {
  const waiting = undeclaredSides(game);
  const sides = waiting.length > 0 ? waiting : [sideToAct(game)];
  return sides.find((side) => side !== null && game.computers[side] === null) ?? null;
}

const putAway = (): void => useComputerUi.setState({ hintFor: null, hint: null });

export function hintAction(game: Game): Action {
  return {
    id: 'hint',
    name: 'Ask for a hint',
    keys: ['h'],
    once: true,
    disabled: personDue(game) === null,
    run: () => (useComputerUi.getState().hintFor === game ? putAway() : useComputerUi.setState({ hintFor: game })),
  };
}

/** What the best level would do in the player's place. Accepted, it is the player's own command. */
export function Hint({ board, sitting }: { board: Board; sitting: string }): ReactElement | null {
  const isAsked = useComputerUi(({ hintFor }) => hintFor === board.game);
  const play = useThought(board, isAsked ? personDue(board.game) : null, BEST_LEVEL, sitting);
  useEffect(() => {
    if (play) useComputerUi.setState({ hint: { ...play, board, glideMs: 0, after: null } });
  }, [board, play]);
  const accept: Action = {
    id: 'accept-hint',
    name: 'Do it',
    keys: ['y'],
    once: true,
    disabled: !play,
    run() {
      putAway();
      if (play) void send(play.command);
    },
  };
  useActions([{ ...accept, name: 'Accept the hint' }]);
  if (!isAsked) return null;
  return (
    <section className="over-board hint row" aria-label="Hint">
      <p aria-live="polite">
        <b>Hint</b> {play?.reason ?? 'Thinking…'}
      </p>
      <ActionButton action={accept} />
      <IconButton icon={X} label="Put the hint away" keys="h" onClick={putAway} />
    </section>
  );
}
