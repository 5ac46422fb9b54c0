import type { Edition } from '../../rules/edition';
import type { Modifier } from '../../rules/modifier';
import { planAttack } from '../plan-attack';
import type { Situation } from '../situation';
import { exactOdds } from './odds';

/** The mean wounds that the target loses under each way of using a full re-roll (DICE-3). */
export interface RerollAdvice {
  /** Failures, unless fishing for criticals really gains something. */
  better: 'failed' | 'nonCritical';
  failed: number;
  nonCritical: number;
}

const ROUNDING = 1e-9;

/**
 * Whether to re-roll failures or fish for criticals, were the weapon allowed to re-roll every Hit roll, and
 * likewise every Wound roll. It is judged for one volley, or without `volley` for all of them together.
 */
export function bestReroll(
  situation: Situation,
  edition: Edition,
  volley?: number,
): { hits: RerollAdvice; wounds: RerollAdvice } {
  const meanWith = (what: 'hit-reroll' | 'wound-reroll', value: RerollAdvice['better']): number => {
    const policy: Modifier = { what, op: 'grant', value, source: 'Re-roll' };
    const volleys = situation.volleys.map((each, place) =>
      volley === undefined || place === volley
        ? { ...each, modifiers: [...each.modifiers.filter((modifier) => modifier.what !== what), policy] }
        : each,
    );
    return exactOdds([planAttack({ ...situation, volleys }, edition)]).meanWoundsLost;
  };
  const advise = (what: 'hit-reroll' | 'wound-reroll'): RerollAdvice => {
    const failed = meanWith(what, 'failed');
    const nonCritical = meanWith(what, 'nonCritical');
    return { better: nonCritical > failed + ROUNDING ? 'nonCritical' : 'failed', failed, nonCritical };
  };
  return { hits: advise('hit-reroll'), wounds: advise('wound-reroll') };
}
