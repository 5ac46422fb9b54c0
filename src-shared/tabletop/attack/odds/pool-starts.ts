// What a pool settles as it begins, for each state that it may begin in.
import { times } from '../../../lists';
import type { AttackPlan } from '../plan';
import { toughnessOf } from '../plan-defenders';
import { defenderOfEachModel, lineAimedAt, placeOn, slainOn, type Track } from './track';

/** 11-ATK-7. A destroyed unit has that of its last model. */
export function toughnessByState(track: Track, plan: AttackPlan): number[] {
  const { defenders } = plan;
  const defenderOf = defenderOfEachModel(track, plan);
  const known = new Map<number, number>();
  return times(track.states, (state) => {
    let deaths = 0;
    for (const line of track.lines) deaths += slainOn(line, state) * line.stride;
    if (!known.has(deaths)) {
      const places = new Set(
        track.lines.flatMap((line) => line.model.slice(placeOn(line, state))).map((model) => defenderOf[model]),
      );
      const living = defenders.filter((_, place) => places.has(place));
      known.set(deaths, toughnessOf(living.length > 0 ? living : defenders.slice(-1)));
    }
    return known.get(deaths)!;
  });
}

/** 11-WPN-PRECISION: the first of `aim` that lives, alone, or nobody. */
export function aimOfPool(track: Track, aim: readonly number[], state: number): number[] {
  const line = lineAimedAt(track, aim, state);
  return line ? [line.model[placeOn(line, state)]!] : [];
}
