import type { Moment } from '../../session/lines';
import { sideToAct, undeclaredSides } from '../phases/authority';
import type { Command } from '../phases/commands';
import type { GameEvent } from '../phases/events';
import type { Game } from '../phases/game';
import { SIDES, type Side } from '../phases/pieces';
import type { Play } from './seat';

export function peopleIn({ computers }: Game): Side[] {
  return SIDES.filter((side) => computers[side] === null);
}

/** The computer's side that the game waits for. It declares its formations last, so that no screen shows them early. */
export function computerDue(game: Game): Side | null {
  const people = peopleIn(game);
  const [first, second] = undeclaredSides(game);
  if (first !== undefined) return people.some((side) => side === first || side === second) ? null : first;
  if (game.question?.kind === 'begin' && people.length > 0) return null;
  const side = sideToAct(game);
  return side === null || people.includes(side) ? null : side;
}

const ROUTINE: readonly Command['type'][] = [
  'begin',
  'choose-role',
  'formations',
  'allocate',
  'pass',
  'next-phase',
  'choose-casualties',
  'set-standing',
];

/** Whether there is nothing to watch in it, and nothing to explain. */
export function isRoutine({ command, lapse }: Pick<Play, 'command' | 'lapse'>): boolean {
  return !lapse && (ROUTINE.includes(command.type) || (command.type === 'move' && command.paths.length === 0));
}

/** The node at which a person gave their latest command of a line, if they gave any. */
export function lastOwnDecision(moments: readonly Moment[], events: readonly GameEvent[]): number | undefined {
  return moments.slice(0, -1).findLast(({ eventCount }) => events[eventCount]?.type !== 'reasoned')?.node;
}
