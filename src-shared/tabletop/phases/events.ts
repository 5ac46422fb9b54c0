import { z } from 'zod';
import { idSchema } from '../../fields';
import { DURATIONS } from '../army/effect';
import { attackPlanSchema } from '../attack/plan';
import { attackStepSchema } from '../attack/steps';
import { COVER_OPTIONS } from '../rules/edition';
import { posesSchema } from './commands';
import { PHASES, pieceIdSchema, sideSchema } from './game';

// Events carry names, so that a log reads the same after its armies are renamed or deleted.
const unit = { unitId: pieceIdSchema, name: z.string() };
const ids = z.array(pieceIdSchema);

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
  z.object({ type: z.literal('advanced'), ...unit, roll: z.number() }),
  z.object({
    type: z.literal('moved'),
    ...unit,
    poses: posesSchema,
    /** For the whole of the unit's move so far. */
    spent: z.record(pieceIdSchema, z.number()),
    pivoted: ids,
  }),
  z.object({
    type: z.literal('attack-declared'),
    unitId: pieceIdSchema,
    targetId: pieceIdSchema,
    plan: attackPlanSchema,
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
  }),
]);
export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
