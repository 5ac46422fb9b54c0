import { z } from 'zod';
import { idSchema, MAX_NAME_LENGTH, validate, wholeNumber } from '../../fields';
import { ok, refuse, type Result } from '../../result';
import type { GameEvent } from '../phases/events';
import type { Catalogue } from '../phases/game';
import { MISSION_IDS } from '../phases/missions';
import { totalOf } from '../phases/objectives';
import { SIDES, type Side } from '../phases/pieces';
import { EDITION_IDS } from '../rules/edition';
import { copiesFor, startGame, type Setup } from '../start';
import { ledgerOf, type UnitReturn } from './ledger';
import { PLAYERS, type PlayerName } from './players';
import { openingBoard, playMatch } from './self-play';

export const MAX_LAB_GAMES = 2000;

const labChoicesSchema = z.strictObject({
  rosterIds: z.tuple([idSchema, idSchema]),
  tableId: idSchema,
  mission: z.enum(MISSION_IDS),
  edition: z.enum(EDITION_IDS),
  /** It plays both sides. */
  level: z.enum(Object.keys(PLAYERS) as PlayerName[]),
  games: wholeNumber('The number of games', 1, MAX_LAB_GAMES),
  seed: z.string().max(MAX_NAME_LENGTH, `A seed has at most ${MAX_NAME_LENGTH} characters`),
});
export type LabChoices = z.infer<typeof labChoicesSchema>;

/** A run keeps its own copies, so edits to the library do not reach it. */
export interface LabPlan extends LabChoices {
  catalogue: Catalogue;
}

export interface LabGame {
  /** Its place in the run, from 0. */
  number: number;
  winner: Side | null;
  firstSide: Side;
  points: [number, number];
  returns: UnitReturn[];
  /** How often a safe move stood in for the computer's own. */
  safeMoves: number;
}

/** Any four games in a row give each army each zone, going first and going second. */
function setupOf({ rosterIds, tableId, mission, edition }: LabChoices, number: number): Setup {
  const [firstSide, defender] = [number % 2 === 0 ? 0 : 1, number % 4 < 2 ? 0 : 1] as const;
  return { mode: 'game', cover: 'save', poses: {}, rosterIds, tableId, mission, edition, firstSide, defender };
}

export function planLab(choices: unknown, library: Catalogue): Result<LabPlan> {
  const checked = validate(labChoicesSchema, choices);
  if (!checked.ok) return checked;
  const catalogue = copiesFor(checked.value, library);
  const setup = setupOf(checked.value, 0);
  const started = startGame(setup, catalogue);
  if (!started.ok) return started;
  const { units, rosters } = openingBoard(setup, catalogue);
  const unfit = SIDES.find((side) => !units.some((unit) => unit.side === side && unit.members.length > 0));
  if (unfit !== undefined)
    return refuse('no-units', `${rosters[unfit]?.name} has no unit with a stat line`, 'rosterIds');
  return ok({ ...checked.value, catalogue });
}

/** A game follows from the plan and its number alone, so it does not matter which worker plays it, or when. */
export function playLabGame(plan: LabPlan, number: number): LabGame {
  const player = PLAYERS[plan.level];
  const board = openingBoard(setupOf(plan, number), plan.catalogue);
  const events: GameEvent[] = [];
  let safeMoves = 0;
  const end = playMatch({ board, players: [player, player], seed: `${plan.seed}:${number}` }, (step) => {
    events.push(...step.events);
    if (step.play.lapse) safeMoves++;
  });
  const { game } = end;
  if (!game.verdict) throw new Error(`Game ${number + 1} did not finish`);
  return {
    number,
    winner: game.verdict.winner,
    firstSide: game.firstSide,
    points: [totalOf(game, 0), totalOf(game, 1)],
    returns: ledgerOf(end, events),
    safeMoves,
  };
}
