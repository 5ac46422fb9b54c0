import { z } from 'zod';
import { numberBetween } from '../../fields';

const side = numberBetween('A base size in millimetres', 10, 600);

/** In millimetres, as bases are sold. A hull is the rectangle of a vehicle that has no base. */
export const baseSchema = z.union([
  z.strictObject({ shape: z.literal('round'), diameter: side }),
  z.strictObject({ shape: z.enum(['oval', 'hull']), length: side, width: side }),
]);
export type Base = z.infer<typeof baseSchema>;

export function roundBase(diameter: number): Base {
  return { shape: 'round', diameter };
}
