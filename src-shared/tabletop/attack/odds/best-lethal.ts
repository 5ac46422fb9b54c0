import type { Edition } from '../../rules/edition';
import { planAttack } from '../plan-attack';
import type { Situation } from '../situation';
import { exactOdds } from './odds';

/** The mean wounds that the target loses if critical hits wound automatically, and if they roll. */
export interface LethalAdvice {
  /** `take`, unless rolling really gains something. */
  better: 'take' | 'decline';
  take: number;
  decline: number;
}

const ROUNDING = 1e-9;

/** 11-WPN-LETHAL, for one volley with the others as they stand. Null where that volley has no such choice. */
export function bestLethal(situation: Situation, edition: Edition, volley: number): LethalAdvice | null {
  if (!edition.attack.lethalIsOptional) return null;
  const [taking, declining] = (['take', 'decline'] as const).map((lethal) => {
    const volleys = situation.volleys.map((each, place) => (place === volley ? { ...each, lethal } : each));
    return planAttack({ ...situation, volleys }, edition);
  });
  if (!taking?.groups.some((group) => group.volley === volley && group.lethal) || !declining) return null;
  const [take, decline] = [exactOdds([taking]).meanWoundsLost, exactOdds([declining]).meanWoundsLost];
  return { better: decline > take + ROUNDING ? 'decline' : 'take', take, decline };
}
