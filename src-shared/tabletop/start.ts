import { z } from 'zod';
import { idSchema } from '../fields';
import { ok, refuse, type Result } from '../result';
import { weaponIdsOf } from './army/roster';
import { computersSchema, newGame, standingSchema, type Catalogue, type Game } from './phases/game';
import { MISSION_IDS } from './phases/missions';
import { posesSchema, sideSchema } from './phases/pieces';
import { openingAgenda } from './phases/setup/opening';
import { tryPlacing } from './phases/placing';
import { COVER_OPTIONS, EDITION_IDS } from './rules/edition';
import { openBoard } from './ruleset';
import { withoutPicture } from './table/tracing';

export const setupSchema = z.strictObject({
  mode: z.enum(['sandbox', 'game']),
  tableId: idSchema,
  rosterIds: z.tuple([idSchema, idSchema]),
  cover: z.enum(COVER_OPTIONS),
  firstSide: sideSchema,
  /** Where models stand from the start. A unit that may not stand there starts off the table. */
  poses: posesSchema,
  /** Left out, 10th. */
  edition: z.enum(EDITION_IDS).optional(),
  /** Without one, a game is a drill: free set-up, then Movement and Shooting phases alone. The rest need one. */
  mission: z.enum(MISSION_IDS).optional(),
  /** Left out, a roll-off decides. */
  defender: sideSchema.optional(),
  /** In place of `firstSide`. */
  rollsForFirstTurn: z.boolean().optional(),
  /** MIS-2: in place of the table's own. */
  placesMarkers: z.boolean().optional(),
  /** Left out, people play both sides. */
  computers: computersSchema.optional(),
  /** The standing answers that each side starts with. */
  standing: standingSchema.optional(),
});
export type Setup = z.infer<typeof setupSchema>;

interface LeftOff {
  unitId: string;
  name: string;
  reason: string;
}

/** Gives a game its mission, and the set-up that leads to its first turn. */
export function withMission(
  game: Game,
  setup: Pick<Setup, 'mission' | 'defender' | 'rollsForFirstTurn' | 'placesMarkers' | 'computers' | 'standing'>,
): Game {
  const { mission, defender, rollsForFirstTurn = false, placesMarkers = false, computers = game.computers } = setup;
  if (!mission || game.mode === 'sandbox') return game;
  const isDeployed = Object.keys(game.poses).length > 0;
  const agenda = openingAgenda({ placesMarkers, rollsForRoles: defender === undefined, rollsForFirstTurn, isDeployed });
  const markers = placesMarkers && !isDeployed ? [] : null;
  return {
    ...game,
    mission,
    computers,
    standing: setup.standing ?? game.standing,
    defender: defender ?? 0,
    markers,
    agenda,
    question: { kind: 'begin', side: 0 },
  };
}

/** How a game begins, and the units that were given places where they may not stand, each with the reason. */
export function openingOf(setup: Setup, catalogue: Catalogue): { state: Game; leftOff: LeftOff[] } {
  let board = openBoard(newGame({ ...setup, poses: {} }), catalogue);
  const leftOff: LeftOff[] = [];
  for (const { id: unitId, name, members } of board.units) {
    const poses = members.flatMap(({ id }) => (setup.poses[id] ? [[id, setup.poses[id]]] : []));
    if (poses.length === 0) continue;
    const { after, refused } = tryPlacing(board, Object.fromEntries(poses));
    if (refused) leftOff.push({ unitId, name, reason: refused.refusal.message });
    else board = after;
  }
  return { state: withMission(board.game, setup), leftOff };
}

/** As much of a library as one game reads. */
export function copiesFor({ rosterIds, tableId }: Pick<Game, 'rosterIds' | 'tableId'>, library: Catalogue): Catalogue {
  const rosters = library.rosters.filter(({ id }) => rosterIds.includes(id));
  const tables = library.tables.filter(({ id }) => id === tableId).map(withoutPicture);
  const used = new Set(rosters.flatMap((roster) => weaponIdsOf(roster.units)));
  return { rosters, tables, weapons: library.weapons.filter(({ id }) => used.has(id)) };
}

/** A new game, with the copies that it keeps. A sandbox keeps none: it follows the library. */
export function startGame(setup: Setup, library: Catalogue): Result<{ state: Game; content: Catalogue | null }> {
  const copies = copiesFor(setup, library);
  const { rosters, tables } = copies;
  if (rosters.length < new Set(setup.rosterIds).size)
    return refuse('no-such-roster', 'That roster no longer exists', 'rosterIds');
  if (tables.length === 0) return refuse('no-such-table', 'That table no longer exists', 'tableId');

  return ok({ state: openingOf(setup, copies).state, content: setup.mode === 'game' ? copies : null });
}
