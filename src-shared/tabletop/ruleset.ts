import type { Ruleset } from '../session/ruleset';
import { tenthEdition } from './editions/tenth';
import { apply } from './phases/apply';
import { boardOf, type Board } from './phases/board';
import { commandSchema, type Command } from './phases/commands';
import { decide } from './phases/decide';
import { eventSchema, type GameEvent } from './phases/events';
import { catalogueSchema, gameSchema, type Catalogue, type Game } from './phases/game';
import type { Edition } from './rules/edition';

const EDITIONS: Record<Game['edition'], Edition> = { '10th': tenthEdition };

/** The one place where a game meets the rules of its edition. */
export function openBoard(game: Game, catalogue: Catalogue): Board {
  return boardOf(game, catalogue, EDITIONS[game.edition]);
}

export const tabletopRules: Ruleset<Game, Command, GameEvent, Catalogue> = {
  stateSchema: gameSchema,
  commandSchema,
  eventSchema,
  contentSchema: catalogueSchema,
  decide: (game, command, dice, catalogue) => decide(openBoard(game, catalogue), command, dice),
  apply,
  startsPhase: (event) => event.type === 'phase-started',
  retriesAreFresh: (game) => game.mode === 'sandbox',
};
