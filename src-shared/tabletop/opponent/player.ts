import type { Board } from '../phases/board';
import type { Command } from '../phases/commands';
import { whyRefused } from '../phases/decide';
import type { Side } from '../phases/pieces';
import type { Chance } from './chance';

export interface Decision {
  command: Command;
  /** One line for the log, as in "Boyz: heads for the nearest objective". */
  reason: string;
}

/** All that a player is given for one decision. The game's dice are not among it. */
export interface Prompt {
  board: Board;
  side: Side;
  chance: Chance;
  /** Whether the other side agrees to whatever needs both, as another computer does. */
  hasConsent: boolean;
  /** Counts work: about 1 for each move proposed or attack lined up. It throws once the phase's allowance is gone. */
  spend(work: number): void;
}

/**
 * Gives the next command of a side that the game is waiting for. It may remember things between calls, but the next
 * board need not follow from the last: a person may undo, or hand over in the middle of a move.
 */
export type Player = (prompt: Prompt) => Decision;

/** A player with nothing in its memory. */
export type PlayerMaker = () => Player;

/** The decision, if there is a command and the rules would take it. */
export function ifLegal({ board, spend }: Prompt, command: Command | null, reason: string): Decision | null {
  if (!command) return null;
  spend(1);
  return whyRefused(board, command) ? null : { command, reason };
}

export function firstOf<T>(items: Iterable<T>, decide: (item: T) => Decision | null): Decision | null {
  for (const item of items) {
    const decision = decide(item);
    if (decision) return decision;
  }
  return null;
}
