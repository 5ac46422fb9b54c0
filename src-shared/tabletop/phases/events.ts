import { z } from 'zod';
import { idSchema } from '../../fields';
import { DURATIONS } from '../army/effect';
import { attackPlanSchema } from '../attack/plan';
import { attackStepSchema } from '../attack/steps';
import { COVER_OPTIONS } from '../rules/edition';
import { pointSchema } from '../table/terrain';
import { ATTACK_KINDS, MOVE_KINDS, questionSchema, taskSchema, WAYS } from './agenda';
import {
  boonSchema,
  levelSchema,
  PHASES,
  scoreSchema,
  skippedSchema,
  STANDING_ANSWERS,
  statusFields,
  verdictSchema,
} from './game';
import { pieceIdSchema, posesSchema, sideSchema } from './pieces';

// Events carry names, so that a log reads the same after its armies are renamed or deleted.
const unit = { unitId: pieceIdSchema, name: z.string() };
const ids = z.array(pieceIdSchema);
const side = sideSchema;
const faces = z.array(z.number());

const ROLLS = ['shock', 'charge', 'escape', 'hazard', 'demise', 'bail-out', 'grenade', 'tank-shock', 'stride'] as const;
const LOSSES = ['escape', 'coherency', 'no-room', 'never-arrived', 'empty-transport'] as const;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('placed'), poses: posesSchema }),
  z.object({ type: z.literal('withdrawn'), unitIds: ids }),
  z.object({ type: z.literal('army-chosen'), side: sideSchema, rosterId: idSchema }),
  z.object({ type: z.literal('table-chosen'), tableId: idSchema }),
  z.object({ type: z.literal('cover-set'), cover: z.enum(COVER_OPTIONS) }),
  z.object({ type: z.literal('marked'), ...unit, as: z.enum(['stayed', 'moved', 'advanced']) }),
  z.object({ type: z.literal('restored'), ...unit }),
  z.object({
    type: z.literal('wounds-set'),
    modelId: pieceIdSchema,
    name: z.string(),
    lost: z.number(),
    left: z.number(),
  }),
  z.object({ type: z.literal('casualties-chosen'), side: sideSchema, byHand: z.boolean() }),
  // `until` is null when it is switched off.
  z.object({ type: z.literal('switched'), ...unit, key: pieceIdSchema, until: z.enum(DURATIONS).nullable() }),
  z.object({ type: z.literal('stayed'), ...unit }),
  z.object({ type: z.literal('advanced'), ...unit, roll: z.number(), first: z.number().optional() }),
  z.object({
    type: z.literal('moved'),
    ...unit,
    poses: posesSchema,
    /** For the whole of the unit's move so far. */
    spent: z.record(pieceIdSchema, z.number()),
    pivoted: ids,
    /** Left out for a Normal move or an Advance. */
    kind: z.enum(MOVE_KINDS).optional(),
    testedIds: ids.optional(),
    /** Where Heavy survives a short move. */
    travelled: z.number().optional(),
  }),
  z.object({
    type: z.literal('attack-declared'),
    unitId: pieceIdSchema,
    targetId: pieceIdSchema,
    plan: attackPlanSchema,
    kind: z.enum(ATTACK_KINDS).optional(),
    place: z.number().optional(),
  }),
  z.object({ type: z.literal('attack-rolled'), steps: z.array(attackStepSchema) }),
  z.object({ type: z.literal('attack-paused'), answers: z.array(z.array(z.number())), choices: ids }),
  z.object({ type: z.literal('attack-ended') }),
  z.object({
    type: z.literal('phase-started'),
    phase: z.enum(PHASES),
    turn: z.number(),
    side: sideSchema,
    /** MH-9: the units that are marked as stationary as their Movement phase starts. */
    stationaryIds: ids,
    /** 11-SHOCK-1 */
    keepsShock: z.boolean().optional(),
  }),
  z.object({ type: z.literal('waiting'), agenda: z.array(taskSchema), question: questionSchema.nullable() }),
  z.object({ type: z.literal('status-set'), unitId: pieceIdSchema, change: z.object(statusFields).partial() }),
  z.object({ type: z.literal('rolled-off'), prize: z.string(), pairs: z.array(faces), winner: side }),
  z.object({
    type: z.literal('rolled'),
    roll: z.enum(ROLLS),
    ...unit,
    faces,
    /** The same dice before a re-roll. */
    first: faces.optional(),
    /** By each die, or by their total for `shock` and `charge`. Null for a charge that no roll could make. */
    needed: z.number().nullable(),
    outcome: z.string(),
    /** Where the roll's kind does not name it. */
    title: z.string().optional(),
    /** The unit that the roll deals mortal wounds to. */
    targetId: pieceIdSchema.optional(),
  }),
  z.object({ type: z.literal('marker-placed'), side, at: pointSchema }),
  z.object({ type: z.literal('roles-set'), defender: side }),
  z.object({
    type: z.literal('formations-declared'),
    side,
    leaders: z.record(pieceIdSchema, pieceIdSchema.nullable()),
    hoveringIds: ids,
  }),
  z.object({ type: z.literal('first-turn-set'), side }),
  z.object({
    type: z.literal('set-up'),
    ...unit,
    poses: posesSchema,
    as: z.enum(['deploy', 'reserves', 'disembark', 'referee']),
  }),
  // With no transport it has gone into Reserves.
  z.object({ type: z.literal('left-table'), ...unit, transport: z.object(unit).nullable() }),
  z.object({ type: z.literal('lost'), ...unit, modelIds: ids, why: z.enum(LOSSES) }),
  z.object({ type: z.literal('detached'), unitId: pieceIdSchema, leaderId: idSchema }),
  z.object({ type: z.literal('overwatch-passed'), unitIds: ids }),
  z.object({ type: z.literal('move-closed') }),
  z.object({ type: z.literal('move-skipped'), ...skippedSchema.shape }),
  z.object({ type: z.literal('way-declared'), ...unit, way: z.enum(WAYS), on: z.boolean() }),
  z.object({ type: z.literal('acted'), ...unit, stage: z.enum(['started', 'spoiled', 'finished']) }),
  // It changes nothing, and is there for the log.
  z.object({ type: z.literal('declined'), side, text: z.string() }),
  z.object({ type: z.literal('weapons-spent'), spent: z.record(z.string(), z.number()) }),
  z.object({ type: z.literal('charge-declared'), ...unit, targetIds: ids, targetNames: z.array(z.string()) }),
  z.object({
    type: z.literal('points-changed'),
    side,
    total: z.number(),
    why: z.enum(['command-phase', 'extra', 'referee']),
  }),
  z.object({
    type: z.literal('stratagem-used'),
    ...unit,
    id: z.string(),
    title: z.string(),
    cost: z.number(),
    /** What the players must apply themselves. */
    reminder: z.string().optional(),
  }),
  z.object({ type: z.literal('boon-granted'), boon: boonSchema }),
  z.object({ type: z.literal('scored'), score: scoreSchema, markers: z.number().optional() }),
  z.object({ type: z.literal('secured'), marker: z.number(), side: side.nullable() }),
  z.object({ type: z.literal('decided'), verdict: verdictSchema }),
  z.object({ type: z.literal('standing-set'), side, key: z.string(), answer: z.enum(STANDING_ANSWERS) }),
  z.object({ type: z.literal('muted'), side, keys: z.array(z.string()) }),
  z.object({ type: z.literal('waived'), text: z.string() }),
  z.object({ type: z.literal('handed-over'), side, level: levelSchema }),
  // These change nothing, and are there for the log. A reason comes first in each command of the computer's.
  z.object({ type: z.literal('reasoned'), side, text: z.string() }),
  z.object({ type: z.literal('refereed'), side, text: z.string() }),
  z.object({ type: z.literal('dice-noted'), how: z.enum(['same', 'fresh', 'real']) }),
]);
export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
