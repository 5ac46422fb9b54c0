import { z } from 'zod';
import { numberBetween } from '../../fields';
import type { Size } from '../../geometry/outline';

const side = numberBetween('A base size in millimetres', 10, 600);

/** In millimetres, as bases are sold. A hull is the rectangle of a vehicle that has no base. */
export const baseSchema = z.union([
  // MOVE-8: `stem` is a flying stem or a hover stand.
  z.strictObject({ shape: z.literal('round'), diameter: side, stem: z.literal(true).optional() }),
  z.strictObject({ shape: z.enum(['oval', 'hull']), length: side, width: side }),
]);
export type Base = z.infer<typeof baseSchema>;

/** VIS-3: how tall a model stands, in inches. Left out, it follows from the keywords. */
export const statureSchema = numberBetween('A height in inches', 0.1, 50);

export function roundBase(diameter: number): Base {
  return { shape: 'round', diameter };
}

export function hull(length: number, width: number): Base {
  return { shape: 'hull', length, width };
}

const MILLIMETRES_PER_INCH = 25.4;

export function sizeOf(base: Base): Size {
  const half = (millimetres: number): number => millimetres / MILLIMETRES_PER_INCH / 2;
  if (base.shape === 'round')
    return { shape: 'round', halfLength: half(base.diameter), halfWidth: half(base.diameter) };
  return { shape: base.shape === 'hull' ? 'box' : 'oval', halfLength: half(base.length), halfWidth: half(base.width) };
}
