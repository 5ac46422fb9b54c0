import { z } from 'zod';
import { ok, type Result } from '../result';
import type { Ruleset } from '../session/ruleset';
import type { HexLibrary } from './library/library';
import { sideSchema } from './library/map';
import { oneOf } from './library/parts';
import { PLAYER_NAMES, PLAYERS } from './opponent/players';
import { assembleGame, setupSchema } from './rules/assemble';
import type { HexCommand } from './rules/commands';
import { contentSchema } from './rules/content';
import type { HexEvent } from './rules/events';
import { hexRules } from './rules/ruleset';
import { readyActors, startGame, type HexState } from './rules/state';

export const gameSetupSchema = setupSchema.extend({
  firstSide: sideSchema,
  /** Null when two people share the screen. */
  computer: z.strictObject({ side: sideSchema, player: oneOf('The computer player', PLAYER_NAMES) }).nullable(),
});
export type GameSetup = z.infer<typeof gameSetupSchema>;

const savedContentSchema = contentSchema.safeExtend({ setup: gameSetupSchema });
/** What a stored game keeps: what the rules read, and the choices that it was begun with. */
export type SavedContent = z.infer<typeof savedContentSchema>;

export const savedGameRules: Ruleset<HexState, HexCommand, HexEvent, SavedContent> = {
  ...hexRules,
  contentSchema: savedContentSchema,
};

export function beginGame(setup: GameSetup, library: HexLibrary): Result<{ state: HexState; content: SavedContent }> {
  const content = assembleGame(library, setup);
  if (!content.ok) return content;
  return ok({ state: startGame(content.value, { firstSide: setup.firstSide }), content: { ...content.value, setup } });
}

export function isComputersTurn(state: HexState, { setup }: SavedContent): boolean {
  return !state.outcome && setup.computer?.side === state.side;
}

/** Whether a person has something to decide. Undo and redo stop only where this holds. */
export function awaitsPerson(state: HexState, content: SavedContent): boolean {
  return !isComputersTurn(state, content) && readyActors(state).length > 0;
}

/** What happens next without a person: the computer's choice, or the end of a turn in which everyone has acted. */
export function automaticCommand(state: HexState, content: SavedContent): HexCommand | null {
  if (state.outcome || awaitsPerson(state, content)) return null;
  const { computer } = content.setup;
  return computer?.side === state.side ? PLAYERS[computer.player](state, content) : { type: 'end-turn' };
}

/** Whether a person has given any command yet, and so has one to take back. */
export function hasPersonPlayed(events: readonly HexEvent[], { setup }: SavedContent): boolean {
  if (setup.computer?.side !== setup.firstSide) return events.length > 0;
  const handedOver = events.findIndex(({ type }) => type === 'turn-began');
  const unbidden = ['burned', 'fell', 'game-ended'];
  return handedOver >= 0 && events.slice(handedOver + 1).some(({ type }) => !unbidden.includes(type));
}
