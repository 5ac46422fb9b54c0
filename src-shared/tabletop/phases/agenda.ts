import { z } from 'zod';
import { attackPlanSchema } from '../attack/plan';
import { pointSchema } from '../table/terrain';
import { ordersSchema } from './orders';
import { pathSchema, pieceIdSchema, posesSchema, sideSchema } from './pieces';

const unitId = pieceIdSchema;
const ids = z.array(pieceIdSchema);
const side = sideSchema;
const faces = z.array(z.number().int().min(1).max(100));

export const MOVE_KINDS = [
  'normal',
  'advance',
  'fall-back',
  'scout',
  'charge',
  'pile-in',
  'consolidate',
  'surge',
] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

/** What a unit may declare for its next move: taking to the skies, a Desperate Escape, or a walker's long stride. */
export const WAYS = ['skies', 'escape', 'stride'] as const;
export type Way = (typeof WAYS)[number];

/** A kind of move, with what it needs to be judged. */
const manoeuvreSchema = z.object({
  kind: z.enum(MOVE_KINDS),
  /** How far each model may go, where that is not its Move. */
  distance: z.number().optional(),
  /** Of a charge. Of a surge that must go at the nearest enemy: each unit that is as near as any. */
  targetIds: ids.optional(),
});
export type Manoeuvre = z.infer<typeof manoeuvreSchema>;

/** A way of coming onto the table. */
const arrivalSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('deploy') }),
  z.object({ kind: z.literal('reserves') }),
  z.object({
    kind: z.literal('disembark'),
    transportId: unitId,
    range: z.number(),
    /** 11-TRN-2, 11-TRN-3: the enemies that it may be engaged with. */
    amongIds: ids.optional(),
  }),
]);
export type Arrival = z.infer<typeof arrivalSchema>;

export const ATTACK_KINDS = ['shoot', 'overwatch', 'fight', 'mortal'] as const;

/** Each has a standing answer of its own. `major` is a die that stands for 3.5 Damage or more. */
const REROLL_CLASSES = ['advance', 'charge', 'test', 'major', 'minor'] as const;

/** A moment at which a stratagem may be used. `unitId` is the unit that it is about. */
const triggerSchema = z.discriminatedUnion('on', [
  z.object({
    on: z.literal('roll'),
    unitId,
    class: z.enum(REROLL_CLASSES),
    label: z.string(),
    faces,
    /** What each die needs, or for a charge their total. Null where nothing passes or fails. */
    needed: z.number().nullable(),
  }),
  z.object({ on: z.literal('shock'), unitId }),
  z.object({
    on: z.literal('exposed'),
    unitId,
    by: z.enum(['move', 'set-up', 'charge']),
    /** Where its move began, and the units that have already let this move go by. */
    from: posesSchema.optional(),
    passedIds: ids.optional(),
  }),
  z.object({ on: z.literal('targeted'), unitId, targetIds: ids, isLight: z.boolean().optional() }),
  z.object({ on: z.enum(['charged', 'fighting']), unitId }),
  z.object({ on: z.literal('fought'), unitId, firstIds: ids.nullable() }),
  z.object({ on: z.enum(['movement-ended', 'shooting-began', 'charges-ended']) }),
]);
export type Trigger = z.infer<typeof triggerSchema>;

/** One way of using a stratagem: on which of the player's units, and against whom. */
export const useSchema = z.strictObject({
  id: z.string().max(100),
  unitId,
  targetId: unitId.optional(),
});
export type Use = z.infer<typeof useSchema>;

/** 11-STRAT-HEROIC: the only units that may be charged, and the most that the roll counts for. */
const chargeLimitsSchema = z.object({ allowedIds: ids, most: z.number() });
export type ChargeLimits = z.infer<typeof chargeLimitsSchema>;

/** 11-CHG-1: the units within a Charge roll. `charge` picks other targets among them, and `pass` declines to move. */
const choiceIds = ids.optional();

const rolled = { unitId, faces, first: faces.optional() };

/** 11-HAZARD-1: without a `cause` it is for Hazardous weapons. */
const risked = { carrierIds: ids, cause: z.enum(['escape', 'bail-out']).optional() };

/** What the rules still have to do. They work through these until one needs an answer. */
export const taskSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['begin', 'roll-for-markers', 'roll-for-roles', 'formations', 'roll-for-first-turn']) }),
  z.object({ do: z.enum(['role', 'marker']), side }),
  z.object({ do: z.literal('deploy'), side: side.nullable(), skips: z.tuple([z.number(), z.number()]) }),
  z.object({ do: z.literal('scouts'), isFirstPlayer: z.boolean() }),
  z.object({ do: z.enum(['end-phase', 'start-phase']), skipsIdle: z.boolean() }),
  z.object({ do: z.literal('offer'), side, trigger: triggerSchema }),
  z.object({ do: z.literal('shock-test'), unitId, isPassed: z.boolean().optional(), occasion: z.string().optional() }),
  z.object({ do: z.literal('advance-rolled'), ...rolled }),
  z.object({ do: z.literal('escape-rolled'), ...rolled }),
  z.object({ do: z.literal('lose-model'), unitId, why: z.enum(['escape', 'coherency']) }),
  z.object({ do: z.literal('set-up'), unitId, arrival: arrivalSchema, poses: posesSchema.optional() }),
  z.object({ do: z.literal('bail-out'), unitId, transportId: unitId }),
  z.object({ do: z.literal('bail-out-roll'), unitId, range: z.number() }),
  z.object({
    do: z.literal('aim'),
    kind: z.enum(ATTACK_KINDS),
    unitId,
    targetId: unitId,
    orders: ordersSchema,
    /** Overwatch may be fired at where a move began. */
    from: posesSchema.optional(),
    isWaived: z.boolean().optional(),
  }),
  z.object({
    do: z.literal('attack'),
    kind: z.enum(ATTACK_KINDS),
    unitId,
    targetId: unitId,
    plan: attackPlanSchema,
    place: z.number(),
  }),
  z.object({ do: z.literal('allocation') }),
  z.object({ do: z.literal('resume-attack'), choice: z.number() }),
  z.object({ do: z.literal('hazard'), unitId, count: z.number().int().min(0).max(10_000), ...risked }),
  z.object({ do: z.literal('hazard-rolled'), ...rolled, ...risked }),
  z.object({
    do: z.literal('mortal-wounds'),
    unitId,
    source: z.string(),
    count: z.number().int().min(0).max(2000),
    /** WPN-HAZARDOUS: they all go to one of these. */
    carrierIds: ids.optional(),
  }),
  z.object({ do: z.literal('aftermath'), modelIds: ids }),
  z.object({ do: z.literal('demise'), modelId: pieceIdSchema }),
  z.object({ do: z.literal('charge-roll'), unitId, targetIds: ids, limits: chargeLimitsSchema.optional() }),
  z.object({
    do: z.literal('charge-rolled'),
    ...rolled,
    targetIds: ids,
    needed: z.number().nullable(),
    limits: chargeLimitsSchema.optional(),
  }),
  z.object({ do: z.literal('move'), unitId, manoeuvre: manoeuvreSchema, choiceIds, mustAsk: z.boolean().optional() }),
  z.object({ do: z.literal('after-charge'), unitId }),
  z.object({
    do: z.literal('fights'),
    side,
    firstIds: ids.nullable(),
    /** 11-FIGHT-7: no others fight now. */
    onlyIds: ids.optional(),
    /** 11-FIGHT-4: the other side has just passed. */
    followsPass: z.boolean().optional(),
  }),
  z.object({ do: z.literal('close-ins'), kind: z.enum(['pile-in', 'consolidate']), side, doneIds: ids }),
  z.object({ do: z.literal('note-engaged') }),
  z.object({ do: z.literal('rouse'), unitId }),
  z.object({ do: z.literal('strike'), unitId }),
]);
export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Do extends Task['do']> = Task & { do: Do };

/** What the game waits for, and from whom. Each has a default answer. */
export const questionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['begin', 'role', 'formations']), side }),
  z.object({ kind: z.literal('marker'), side, at: pointSchema }),
  z.object({ kind: z.enum(['deploy', 'scout']), side, unitIds: ids }),
  z.object({ kind: z.literal('reaction'), side, trigger: triggerSchema, uses: z.array(useSchema) }),
  z.object({ kind: z.literal('allocation'), side, modelIds: ids }),
  z.object({ kind: z.literal('casualty'), side, modelIds: ids, why: z.enum(['escape', 'coherency']) }),
  z.object({
    kind: z.literal('move'),
    side,
    unitId,
    manoeuvre: manoeuvreSchema,
    paths: z.array(pathSchema),
    choiceIds,
  }),
  z.object({ kind: z.literal('set-up'), side, unitId, arrival: arrivalSchema, poses: posesSchema }),
  z.object({
    kind: z.literal('fighter'),
    side,
    unitIds: ids,
    isFirstStep: z.boolean(),
    mayPass: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('strike'), side, unitId, targetIds: ids }),
]);
export type Question = z.infer<typeof questionSchema>;
export type QuestionOf<Kind extends Question['kind']> = Question & { kind: Kind };
