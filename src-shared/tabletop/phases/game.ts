import { z } from 'zod';
import { idSchema } from '../../fields';
import { DURATIONS } from '../army/effect';
import { rosterSchema } from '../army/roster';
import { weaponProfileSchema } from '../army/weapon';
import { attackPlanSchema } from '../attack/plan';
import { COVER_OPTIONS, type CoverOption } from '../rules/edition';
import { tableSchema } from '../table/table';
import { facingSchema, pointSchema } from '../table/terrain';

export const SIDES = [0, 1] as const;
export const sideSchema = z.literal(SIDES);
export type Side = z.infer<typeof sideSchema>;

/**
 * A unit is `side:unit` and a model `side:unit:kind:number`, so both sides can field the same roster. A leader's
 * model is `side:unit:leader:kind:number`.
 */
export const pieceIdSchema = z.string().regex(/^[01](:[\w-]{1,80}){1,4}$/, 'Not the id of a unit or a model');

export const poseSchema = pointSchema.extend({ facing: facingSchema });

export const PHASES = ['setup', 'movement', 'shooting', 'over'] as const;
export type Phase = (typeof PHASES)[number];

const unitStatusSchema = z.object({
  /** MH-9, MH-10: the turn in which it was marked as having remained stationary, until a move clears the mark. */
  stationaryIn: z.number().nullable(),
  /** Its choice in its owner's latest Movement phase. */
  movement: z.enum(['undecided', 'stayed', 'moved', 'advanced']),
  advanceRoll: z.number(),
  hasShot: z.boolean(),
});
export type UnitStatus = z.infer<typeof unitStatusSchema>;

export const FRESH_UNIT: UnitStatus = { stationaryIn: null, movement: 'undecided', advanceRoll: 0, hasShot: false };

export const gameSchema = z.object({
  edition: z.literal('10th'),
  mode: z.enum(['sandbox', 'game']),
  cover: z.enum(COVER_OPTIONS),
  tableId: idSchema,
  rosterIds: z.tuple([idSchema.nullable(), idSchema.nullable()]),
  /** A sandbox stays in set-up for good. */
  phase: z.enum(PHASES),
  /** Player turns, counted from 1; 0 in set-up. */
  turn: z.number(),
  firstSide: sideSchema,
  /** Where each model stands. A slain model keeps its place, to be restored to. */
  poses: z.record(pieceIdSchema, poseSchema),
  woundsLost: z.record(pieceIdSchema, z.number()),
  slain: z.record(pieceIdSchema, z.literal(true)),
  units: z.record(pieceIdSchema, unitStatusSchema),
  /** The unit in the middle of its move. It may go on until another unit starts. */
  moving: z
    .object({ unitId: pieceIdSchema, spent: z.record(pieceIdSchema, z.number()), pivoted: z.array(pieceIdSchema) })
    .nullable(),
  /** ATK-6: the models that have taken an attack this phase. */
  committedIds: z.array(pieceIdSchema),
  /** An attack that is being resolved. Between commands there is one only while it waits for the defender. */
  attack: z
    .object({
      unitId: pieceIdSchema,
      targetId: pieceIdSchema,
      plan: attackPlanSchema,
      committedIds: z.array(pieceIdSchema),
      answers: z.array(z.array(z.number())),
      choices: z.array(pieceIdSchema),
    })
    .nullable(),
  attacksMade: z.number(),
  /** The effects that are switched on, with when each goes off, and all that have ever been on. */
  switches: z.record(pieceIdSchema, z.enum(DURATIONS)),
  usedSwitches: z.array(pieceIdSchema),
  /** Each side's standing answer: choose who takes an attack, or leave it to the default order. */
  choosesCasualties: z.tuple([z.boolean(), z.boolean()]),
});
export type Game = z.infer<typeof gameSchema>;

/** What a game reads and never changes. A sandbox is handed the library; a game keeps copies. */
export const catalogueSchema = z.object({
  rosters: z.array(rosterSchema),
  weapons: z.array(weaponProfileSchema),
  tables: z.array(tableSchema),
});
export type Catalogue = z.infer<typeof catalogueSchema>;

export interface GameSetup extends Pick<Game, 'mode' | 'tableId' | 'rosterIds'> {
  cover?: CoverOption;
  firstSide?: Side;
  poses?: Game['poses'];
}

export function newGame({ mode, tableId, rosterIds, cover = 'save', firstSide = 0, poses = {} }: GameSetup): Game {
  return {
    edition: '10th',
    mode,
    cover,
    tableId,
    rosterIds,
    phase: 'setup',
    turn: 0,
    firstSide,
    poses,
    woundsLost: {},
    slain: {},
    units: {},
    moving: null,
    committedIds: [],
    attack: null,
    attacksMade: 0,
    switches: {},
    usedSwitches: [],
    choosesCasualties: [false, false],
  };
}

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function sideOf(pieceId: string): Side {
  return pieceId.startsWith('0') ? 0 : 1;
}

export function sideToPlay({ turn, firstSide }: Pick<Game, 'turn' | 'firstSide'>): Side {
  return turn % 2 === 1 ? firstSide : opponentOf(firstSide);
}

export function roundOf(turn: number): number {
  return Math.ceil(turn / 2);
}
