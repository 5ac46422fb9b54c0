import { sum } from '../../lists';
import { refuse, type Refused } from '../../result';
import { rollMeans } from './odds/means';
import type { AttackPlan } from './plan';

export const MAX_MEAN_ATTACKS = 2000;
/** Only Sustained Hits far beyond any datasheet's can pass this within the limit on attacks. */
const MAX_MEAN_HITS = 20_000;
export const MAX_WOUNDS_IN_UNIT = 1000;
export const MAX_ATTACKING_UNITS = 50;

export function overLimit(what: string, amount: number, limit: number, field: string): Refused | null {
  // A mean is a sum of fractions, which can land a hair above a whole number.
  if (amount <= limit + 1e-9) return null;
  return refuse('too-large', `${Number(amount.toFixed(1))} ${what} is above the limit of ${limit}`, field);
}

export function whyTooManyAttacks(plans: readonly AttackPlan[]): Refused | null {
  const means = plans.flatMap(({ groups }) => groups.map(rollMeans));
  const attacks = sum(means, (mean) => mean.attacks);
  const hits = sum(means, (mean) => mean.hits);
  return (
    overLimit('attacks on average', attacks, MAX_MEAN_ATTACKS, 'attacks') ??
    overLimit('hits on average', hits, MAX_MEAN_HITS, 'attacks')
  );
}
