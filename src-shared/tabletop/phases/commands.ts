import { z } from 'zod';
import { idSchema, wholeNumber } from '../../fields';
import { MAX_MODELS_IN_ROSTER, MAX_MODELS_IN_UNIT, MAX_UNITS } from '../army/roster';
import { COVER_OPTIONS } from '../rules/edition';
import { facingSchema, pointSchema } from '../table/terrain';
import { pieceIdSchema, poseSchema, sideSchema } from './game';
import { HAND_MODIFIER_IDS } from './hand-modifiers';

const MAX_WAYPOINTS = 100;
const MAX_PROFILES = 500;

const unitId = pieceIdSchema;
const unitIds = z
  .array(pieceIdSchema)
  .min(1)
  .max(2 * MAX_UNITS);

export const posesSchema = z
  .record(pieceIdSchema, poseSchema)
  .refine((poses) => Object.keys(poses).length <= 2 * MAX_MODELS_IN_ROSTER, 'Too many models at once');

/** The points that a model's centre goes through after its start, and its facing at the end. */
const pathSchema = z.strictObject({
  modelId: pieceIdSchema,
  through: z.array(pointSchema).min(1).max(MAX_WAYPOINTS, `A path has at most ${MAX_WAYPOINTS} points`),
  facing: facingSchema,
});
export type Path = z.infer<typeof pathSchema>;

const ordersSchema = z.strictObject({
  /** Profiles to fire wherever a model has the choice, and profiles not to fire at all. */
  prefer: z.array(idSchema).max(MAX_PROFILES),
  hold: z.array(idSchema).max(MAX_PROFILES),
  hand: z.array(z.enum(HAND_MODIFIER_IDS)).max(HAND_MODIFIER_IDS.length),
});
export type Orders = z.infer<typeof ordersSchema>;

export const NO_ORDERS: Orders = { prefer: [], hold: [], hand: [] };

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), poses: posesSchema }),
  z.strictObject({ type: z.literal('withdraw'), unitIds }),
  z.strictObject({ type: z.literal('choose-army'), side: sideSchema, rosterId: idSchema }),
  z.strictObject({ type: z.literal('choose-table'), tableId: idSchema }),
  z.strictObject({ type: z.literal('set-cover'), cover: z.enum(COVER_OPTIONS) }),
  z.strictObject({ type: z.literal('mark'), unitId, as: z.enum(['stayed', 'moved', 'advanced']) }),
  z.strictObject({ type: z.literal('restore'), unitIds }),
  z.strictObject({ type: z.literal('set-wounds'), modelId: pieceIdSchema, left: wholeNumber('Wounds', 0, 1000) }),
  z.strictObject({ type: z.literal('choose-casualties'), side: sideSchema, byHand: z.boolean() }),
  z.strictObject({ type: z.literal('switch'), unitId, key: pieceIdSchema, on: z.boolean() }),
  z.strictObject({ type: z.literal('remain-stationary'), unitId }),
  z.strictObject({ type: z.literal('advance'), unitId }),
  // With no paths it is a move of 0".
  z.strictObject({ type: z.literal('move'), unitId, paths: z.array(pathSchema).max(MAX_MODELS_IN_UNIT) }),
  z.strictObject({ type: z.literal('shoot'), unitId, targetId: pieceIdSchema, orders: ordersSchema }),
  // Null leaves this and the rest of the attack's choices to the default order.
  z.strictObject({ type: z.literal('allocate'), modelId: pieceIdSchema.nullable() }),
  z.strictObject({ type: z.literal('next-phase') }),
]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
