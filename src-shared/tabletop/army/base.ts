import { z } from 'zod';
import { numberBetween } from '../../fields';
import type { Size } from '../../geometry/outline';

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

const MILLIMETRES_PER_INCH = 25.4;

export function sizeOf(base: Base): Size {
  const half = (millimetres: number): number => millimetres / MILLIMETRES_PER_INCH / 2;
  if (base.shape === 'round')
    return { shape: 'round', halfLength: half(base.diameter), halfWidth: half(base.diameter) };
  return { shape: base.shape === 'hull' ? 'box' : 'oval', halfLength: half(base.length), halfWidth: half(base.width) };
}
