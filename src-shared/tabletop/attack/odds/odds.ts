import type { AttackPlan } from '../plan';
import { coursesOf } from './courses';
import { follow } from './follow';
import type { Odds } from './result';
import { sample } from './sample';
import { oddsOf, trackOf } from './track';

/**
 * The odds of several units attacking the same models one after another, each finding the wounded model that
 * the last one left. The first plan's order of allocation holds throughout. Past the limits they are sampled.
 */
export function exactOdds(plans: readonly AttackPlan[]): Odds {
  const track = trackOf(plans);
  if (track.states === 1) return oddsOf(track, Float64Array.of(1));
  const courses = coursesOf(track, plans, false);
  return courses ? oddsOf(track, follow(track, courses)) : sample(plans).odds;
}
