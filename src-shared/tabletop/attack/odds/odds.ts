import type { AttackPlan } from '../plan';
import { follow } from './follow';
import type { Odds } from './result';
import { sample } from './sample';
import { isWithinLimits, scheduleOf } from './schedule';
import { oddsOf, trackOf } from './track';

/**
 * The odds of several units attacking the same models one after another, each finding the wounded model that
 * the last one left. The first plan's order of allocation holds throughout. Past the limits they are sampled.
 */
export function exactOdds(plans: readonly AttackPlan[]): Odds {
  const track = trackOf(plans);
  if (track.states === 1) return oddsOf(track, Float64Array.of(1));
  const schedules = plans.map((plan) => scheduleOf(track, plan, false));
  return isWithinLimits(schedules) ? oddsOf(track, follow(track, schedules)) : sample(plans).odds;
}
