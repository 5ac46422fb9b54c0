import type { Step } from '#shared/session/session';
import { computerDue, lastOwnDecision, peopleIn } from '#shared/tabletop/opponent/turn-taking';
import { createQueue } from '../../app/client';
import { reported } from '../../app/notices';
import { useRealDice } from '../../app/real-dice';
import { isLinked, useLan } from '../../lan/lan-state';
import { tableGames } from '../table-game';

const { useGames } = tableGames;
const inTurn = createQueue();

async function stepOver(step: Step): Promise<void> {
  const { open } = useGames.getState();
  if (!open) return;
  const hasOnePerson = peopleIn(open.state).length === 1 && !isLinked(useLan.getState().session, open.id);
  const node = hasOnePerson && step === 'undo' ? lastOwnDecision(open.moments, open.events) : undefined;
  if (node !== undefined) return void reported(await tableGames.go(node));
  while (reported(await tableGames.step(step)).ok && hasOnePerson && step === 'redo') {
    const now = useGames.getState().open;
    if (now?.id !== open.id || !now.canRedo || computerDue(now.state) === null) return;
  }
}

/** Against the computer: back to the player's last decision, or on to their next. Otherwise, one command. */
export function stepToDecision(step: Step): Promise<unknown> {
  const isPlain = useRealDice.getState().tray || useGames.getState().open?.state.computers.every((level) => !level);
  return isPlain ? tableGames.step(step).then(reported) : inTurn(() => stepOver(step));
}
