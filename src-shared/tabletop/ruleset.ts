import type { Ruleset } from '../session/ruleset';
import { EDITIONS } from './editions/index';
import { apply } from './phases/apply';
import { authorityOver, undeclaredSides } from './phases/authority';
import type { Board } from './phases/board';
import { boardOf, boardWith } from './phases/build-board';
import { commandSchema, type Command } from './phases/commands';
import { decide } from './phases/decide';
import { eventSchema, type GameEvent } from './phases/events';
import { catalogueSchema, gameSchema, type Catalogue, type Game } from './phases/game';

/** From one command to the next little changes, so each board is worked out from the one before. */
const latest = new WeakMap<Catalogue, Board>();

/** The one place where a game meets the rules of its edition. */
export function openBoard(game: Game, catalogue: Catalogue): Board {
  const edition = EDITIONS[game.edition];
  const before = latest.get(catalogue);
  const board = before?.edition === edition ? boardWith(before, game) : boardOf(game, catalogue, edition);
  latest.set(catalogue, board);
  return board;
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
  authorityOver,
  secrets: { isSecret: ({ type }) => type === 'formations', awaited: undeclaredSides },
  noteReason: (reason) => ({ type: 'reasoned', ...reason }),
  noteDice: (how) => ({ type: 'dice-noted', how }),
};
