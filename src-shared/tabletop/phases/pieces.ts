import { z } from 'zod';
import { numberBetween } from '../../fields';
import { MAX_MODELS_IN_ROSTER } from '../army/roster';
import { facingSchema, pointSchema } from '../table/terrain';

export const SIDES = [0, 1] as const;
export const sideSchema = z.literal(SIDES);
export type Side = z.infer<typeof sideSchema>;

/**
 * A unit is `side:unit` and a model `side:unit:kind:number`, so both sides can field the same roster. A leader's
 * model is `side:unit:leader:kind:number`.
 */
export const pieceIdSchema = z.string().regex(/^[01](:[\w-]{1,80}){1,4}$/, 'Not the id of a unit or a model');

/** The height of the floor that a model stands on. On the ground it is left out. */
const floorSchema = numberBetween('A floor’s height in inches', 0, 60).optional();

export const poseSchema = pointSchema.extend({ facing: facingSchema, z: floorSchema });

export const posesSchema = z
  .record(pieceIdSchema, poseSchema)
  .refine((poses) => Object.keys(poses).length <= 2 * MAX_MODELS_IN_ROSTER, 'Too many models at once');
export type Poses = z.infer<typeof posesSchema>;

const MAX_WAYPOINTS = 100;

/** The points that a model's centre goes through after its start, and its facing and floor at the end. */
export const pathSchema = z.strictObject({
  modelId: pieceIdSchema,
  through: z.array(pointSchema).min(1).max(MAX_WAYPOINTS, `A path has at most ${MAX_WAYPOINTS} points`),
  facing: facingSchema,
  z: floorSchema,
});
export type Path = z.infer<typeof pathSchema>;

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function sideOf(pieceId: string): Side {
  return pieceId.startsWith('0') ? 0 : 1;
}

export function forSide<T>(pair: readonly [T, T], side: Side, value: T): [T, T] {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}
