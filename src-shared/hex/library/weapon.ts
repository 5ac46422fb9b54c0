import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../fields';
import { complain, fieldsOf, oneOf } from './parts';

export const DAMAGE_TYPES = ['kinetic', 'energy', 'explosive', 'melee'] as const;
export const STATUS_KINDS = ['burning', 'suppressed', 'slowed'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];
export type StatusKind = (typeof STATUS_KINDS)[number];

/** Longer than the diagonal of the largest map. */
export const MAX_RANGE = 100;
const MAX_DESCRIPTION_LENGTH = 1000;

export const statusSchema = fieldsOf('A status', {
  kind: oneOf('A status', STATUS_KINDS),
  turns: wholeNumber('The number of turns', 1, 20),
});
export type Status = z.infer<typeof statusSchema>;

/** What the damage formula reads of a weapon. */
export const damageFields = {
  baseDamage: wholeNumber('Base damage', 1, 1000),
  minRange: wholeNumber('Minimum range', 0, MAX_RANGE),
  maxRange: wholeNumber('Maximum range', 0, MAX_RANGE),
  /** Null for the midpoint. */
  optimalRange: wholeNumber('Optimal range', 0, MAX_RANGE).nullable().default(null),
  penetration: wholeNumber('Penetration', 0, 100).default(0),
};
export type DamageProfile = z.infer<z.ZodObject<typeof damageFields>>;

export function checkRanges({ minRange, maxRange, optimalRange }: DamageProfile, context: z.RefinementCtx): void {
  if (minRange > maxRange) {
    complain(context, ['minRange'], `Minimum range is from 0 to the maximum range, ${maxRange}`);
  } else if (optimalRange !== null && (optimalRange < minRange || optimalRange > maxRange)) {
    complain(context, ['optimalRange'], `Optimal range is from ${minRange} to ${maxRange}, or blank for the midpoint`);
  }
}

export const weaponSchema = fieldsOf('A weapon', {
  id: idSchema,
  name: nameSchema,
  description: z
    .string({ error: 'A description is text' })
    .max(MAX_DESCRIPTION_LENGTH, `A description has at most ${MAX_DESCRIPTION_LENGTH} characters`)
    .default(''),
  ...damageFields,
  accuracy: wholeNumber('Accuracy', 0, 100),
  /** Null for a weapon that uses none. */
  ammo: wholeNumber('Ammunition', 1, 999).nullable().default(null),
  damageType: oneOf('The damage type', DAMAGE_TYPES),
  inflicts: statusSchema.nullable().default(null),
}).superRefine(checkRanges);
export type Weapon = z.infer<typeof weaponSchema>;
