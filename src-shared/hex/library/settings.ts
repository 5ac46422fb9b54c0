import type { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../fields';
import { complain, fieldsOf, hundredths } from './parts';

/** Figures are whole percentages, except for damage, movement points and the two multipliers. */
export const settingsSchema = fieldsOf('A set of balance settings', {
  id: idSchema,
  name: nameSchema,
  varianceMin: wholeNumber('Lowest variance', 1, 300),
  varianceMax: wholeNumber('Highest variance', 1, 300),
  criticalChance: wholeNumber('Critical hit chance', 0, 100),
  criticalMultiplier: hundredths('The critical multiplier', 1, 10),
  minimumDamage: wholeNumber('Minimum damage', 0, 100),
  maxArmorReduction: wholeNumber('Maximum armor reduction', 0, 100),
  highGroundBonus: wholeNumber('The high ground bonus', 0, 100),
  coverEffectiveness: hundredths('Cover effectiveness', 0, 5),
  burningDamage: wholeNumber('Burning damage', 0, 100),
  suppressionPenalty: wholeNumber('The suppression penalty', 0, 100),
  slowPenalty: wholeNumber('The slow penalty', 0, 4),
}).superRefine(({ varianceMin, varianceMax }, context) => {
  if (varianceMin <= varianceMax) return;
  complain(context, ['varianceMin'], `Lowest variance is from 1 to the highest variance, ${varianceMax}`);
});
export type Settings = z.infer<typeof settingsSchema>;
