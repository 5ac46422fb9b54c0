import { z } from 'zod';
import { idSchema } from '../../fields';
import { DURATIONS, effectSchema } from '../army/effect';
import { rosterSchema } from '../army/roster';
import { weaponProfileSchema } from '../army/weapon';
import { attackPlanSchema } from '../attack/plan';
import { COVER_OPTIONS, EDITION_IDS, type CoverOption, type EditionId } from '../rules/edition';
import { tableSchema } from '../table/table';
import { pointSchema } from '../table/terrain';
import { ATTACK_KINDS, questionSchema, taskSchema, WAYS } from './agenda';
import { MISSION_IDS, SCORE_KINDS } from './missions';
import { opponentOf, pieceIdSchema, poseSchema, sideSchema, type Poses, type Side } from './pieces';

export const PHASES = ['setup', 'command', 'movement', 'shooting', 'charge', 'fight', 'over'] as const;
export type Phase = (typeof PHASES)[number];

const ids = z.array(pieceIdSchema);

export const statusFields = {
  /** MH-9, MH-10: the turn in which it was marked as having remained stationary, until a move clears the mark. */
  stationaryIn: z.number().nullable(),
  /** From here to `hasArrived`, what it has done this turn. */
  movement: z.enum(['undecided', 'stayed', 'moved', 'advanced', 'fell-back']),
  advanceRoll: z.number(),
  hasShot: z.boolean(),
  /** `heroic` is a Charge move in the enemy's turn. `barred` follows some ways of disembarking. */
  charge: z.enum(['none', 'declared', 'made', 'heroic', 'barred']),
  hasFought: z.boolean(),
  hasDisembarked: z.boolean(),
  hasArrived: z.boolean(),
  isShocked: z.boolean(),
  aboard: pieceIdSchema.nullable(),
  /** `returning` is Strategic Reserves, entered during the battle. */
  reserve: z.enum(['deep-strike', 'strategic', 'returning']).nullable(),
  /** 11-WPN-HEAVY: the furthest that any of its models has moved this turn, where that counts. */
  travelled: z.number().nullable(),
  /** Declared for its move in this phase. */
  ways: z.array(z.enum(WAYS)),
  action: z.enum(['none', 'started', 'spoiled']),
  /** 11-FIGHT-4: as the fights of this phase began. */
  wasEngaged: z.boolean(),
  /** 11-TER-5: the latest turn in which it made a ranged attack, where that counts. */
  firedIn: z.number().nullable(),
  /** MOVE-12, 11-MOVE-4: the latest turn and phase in which a move used up its chance to surge. */
  noSurgeIn: z.string().optional(),
};

const unitStatusSchema = z.object({
  ...statusFields,
  charge: statusFields.charge.default('none'),
  hasFought: statusFields.hasFought.default(false),
  hasDisembarked: statusFields.hasDisembarked.default(false),
  hasArrived: statusFields.hasArrived.default(false),
  isShocked: statusFields.isShocked.default(false),
  aboard: statusFields.aboard.default(null),
  reserve: statusFields.reserve.default(null),
  travelled: statusFields.travelled.default(null),
  ways: statusFields.ways.default([]),
  action: statusFields.action.default('none'),
  wasEngaged: statusFields.wasEngaged.default(false),
  firedIn: statusFields.firedIn.default(null),
});
export type UnitStatus = z.infer<typeof unitStatusSchema>;

export const FRESH_TURN = {
  movement: 'undecided',
  advanceRoll: 0,
  hasShot: false,
  charge: 'none',
  hasFought: false,
  hasDisembarked: false,
  hasArrived: false,
  travelled: null,
  ways: [],
  action: 'none',
  wasEngaged: false,
} satisfies Partial<UnitStatus>;

export const FRESH_UNIT: UnitStatus = {
  ...FRESH_TURN,
  stationaryIn: null,
  isShocked: false,
  aboard: null,
  reserve: null,
  firedIn: null,
};

export const STANDING_ANSWERS = ['ask', 'never', 'always'] as const;
export type StandingAnswer = (typeof STANDING_ANSWERS)[number];
const answersSchema = z.record(z.string(), z.enum(STANDING_ANSWERS));
export const standingSchema = z.tuple([answersSchema, answersSchema]);

/** An effect that a stratagem has put on a unit, or on one of its models. */
export const boonSchema = z.object({
  unitId: pieceIdSchema,
  modelId: pieceIdSchema.optional(),
  effect: effectSchema,
  until: z.enum(DURATIONS),
});

export const scoreSchema = z.object({
  side: sideSchema,
  round: z.number(),
  kind: z.enum(SCORE_KINDS),
  points: z.number(),
});

export const verdictSchema = z.object({
  winner: sideSchema.nullable(),
  by: z.enum(['points', 'wipe-out', 'concession']),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** The level of computer that plays a side, or null for a person. The rules take no notice of it. */
export const levelSchema = z.string().min(1).max(40).nullable();
export const computersSchema = z.tuple([levelSchema, levelSchema]);
export type Computers = z.infer<typeof computersSchema>;

/** All that a game with a mission adds. Each has a default, so a game stored without them opens. */
const battleSchema = z.object({
  /** Null in a sandbox, and in a drill: a game of Movement and Shooting phases alone. */
  mission: z.enum(MISSION_IDS).nullable().default(null),
  defender: sideSchema.default(0),
  computers: computersSchema.default([null, null]),
  /** The markers that the players placed, in place of the table's. */
  markers: z.array(pointSchema).nullable().default(null),
  /** Markers, by their place, that a rule keeps held until the enemy takes them. */
  secured: z.record(z.string(), sideSchema).default({}),
  /** In place of the roster's own attachments: each leader's Bodyguard, or null for one that stands alone. */
  leaders: z.record(pieceIdSchema, pieceIdSchema.nullable()).default({}),
  hoveringIds: ids.default([]),
  /** ABL-LEADER-3: the leaders that became units of their own during the battle. */
  detachedIds: ids.default([]),
  hasDeclared: z.tuple([z.boolean(), z.boolean()]).default([false, false]),
  commandPoints: z.tuple([z.number(), z.number()]).default([0, 0]),
  /** CMD-2: the latest round in which each side gained a point beyond those of the Command phases. */
  extraPointIn: z.tuple([z.number(), z.number()]).default([-1, -1]),
  stratagemsUsed: z
    .array(
      z.object({
        side: sideSchema,
        id: z.string(),
        turn: z.number(),
        phase: z.enum(PHASES),
        unitId: pieceIdSchema.optional(),
      }),
    )
    .default([]),
  boons: z.array(boonSchema).default([]),
  /** WPN-ONE-SHOT: the copies fired, by model and profile. */
  spentWeapons: z.record(z.string(), z.number()).default({}),
  /** MOVE-1: Reserves have begun to arrive, so the other units have had their chance to move. */
  isReinforcing: z.boolean().default(false),
  /** Counted so that a deed that is allowed a second time does not meet the same dice again. */
  waivers: z.number().default(0),
  scores: z.array(scoreSchema).default([]),
  verdict: verdictSchema.nullable().default(null),
  /** Each side's standing answers, and the offers that it has turned down for the rest of the phase. */
  standing: standingSchema.default([{}, {}]),
  muted: z.tuple([z.array(z.string()), z.array(z.string())]).default([[], []]),
  /** While there is a question, the task that asked it is first. */
  agenda: z.array(taskSchema).default([]),
  question: questionSchema.nullable().default(null),
});

export const skippedSchema = z.object({ unitId: pieceIdSchema, kind: z.enum(['pile-in', 'consolidate']) });

export const gameSchema = z.object({
  edition: z.enum(EDITION_IDS),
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
    .object({
      unitId: pieceIdSchema,
      spent: z.record(pieceIdSchema, z.number()),
      pivoted: ids,
      /** MOVE-7: the models that have taken their test. */
      testedIds: ids.optional(),
      /** The enemy units that have let this move go by without Overwatch. */
      passedIds: ids.optional(),
    })
    .nullable(),
  /** TRN-2: the unit whose move was ended by Overwatch. It may still embark, until another unit moves. */
  haltedId: pieceIdSchema.optional(),
  /** The pile-ins and consolidations that were passed over and can still be made, in the order that they fell due. */
  skipped: z.array(skippedSchema).optional(),
  /** ATK-6: the models that have taken an attack this phase. */
  committedIds: ids,
  /** An attack that is being resolved. Between commands there is one only while it waits for an answer. */
  attack: z
    .object({
      kind: z.enum(ATTACK_KINDS).default('shoot'),
      unitId: pieceIdSchema,
      targetId: pieceIdSchema,
      plan: attackPlanSchema,
      /** Its place among the attacks that the unit declared together. */
      place: z.number().default(0),
      committedIds: ids,
      answers: z.array(z.array(z.number())),
      choices: ids,
    })
    .nullable(),
  attacksMade: z.number(),
  /** The effects that are switched on, with when each goes off, and all that have ever been on. */
  switches: z.record(pieceIdSchema, z.enum(DURATIONS)),
  usedSwitches: ids,
  /** Each side's standing answer: choose who takes an attack, or leave it to the default order. */
  choosesCasualties: z.tuple([z.boolean(), z.boolean()]),
  ...battleSchema.shape,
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
  edition?: EditionId | undefined;
  cover?: CoverOption;
  firstSide?: Side;
  poses?: Poses;
}

export function newGame(setup: GameSetup): Game {
  const { edition = '10th', mode, tableId, rosterIds, cover = 'save', firstSide = 0, poses = {} } = setup;
  return {
    edition,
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
    ...battleSchema.parse({}),
  };
}

export function sideToPlay({ turn, firstSide }: Pick<Game, 'turn' | 'firstSide'>): Side {
  return turn % 2 === 1 ? firstSide : opponentOf(firstSide);
}

export function roundOf(turn: number): number {
  return Math.ceil(turn / 2);
}

export function phaseKey({ turn, phase }: Game): string {
  return `${turn} ${phase}`;
}
