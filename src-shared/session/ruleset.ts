import type { z } from 'zod';
import type { Dice } from '../dice/generator';
import type { Result } from '../result';
import type { Reason } from './reason';
import type { DiceNote } from './retry';

/**
 * What a game must provide to be played, undone and stored. `Content` is what the rules read and never change:
 * armies, weapons, the table. States, commands, events and content are all plain JSON.
 */
export interface Ruleset<State, Command, Event, Content> {
  stateSchema: z.ZodType<State>;
  commandSchema: z.ZodType<Command>;
  eventSchema: z.ZodType<Event>;
  contentSchema: z.ZodType<Content>;
  /** Checks a command and rolls for it. */
  decide(state: State, command: Command, dice: Dice, content: Content): Result<Event[]>;
  /** Checks nothing and rolls nothing, so an old game replays the same after a rule is corrected. */
  apply(state: State, event: Event): State;
  /** Whether the state after this event is worth a snapshot. */
  startsPhase(event: Event): boolean;
  /** Whether a roll that was taken back comes out afresh, unless the player says otherwise. */
  retriesAreFresh(state: State): boolean;
  /** Where each side has a computer: who may send a command, or `consent` if both must agree to it. */
  authorityOver(state: State, command: Command): 0 | 1 | 'either' | 'consent';
  /** Commands that each side chooses without seeing the other's, and the sides that have yet to give theirs. */
  secrets?: { isSecret(command: Command): boolean; awaited(state: State): readonly (0 | 1)[] };
  /** The event that tells the log of a retry or of real dice. It comes before the command's own events. */
  noteDice?(how: DiceNote): Event;
  /** The event that marks a command as the computer's, and tells the log why. It comes first of all. */
  noteReason?(reason: Reason): Event;
}
