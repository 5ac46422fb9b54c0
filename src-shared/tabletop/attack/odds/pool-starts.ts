import type { AttackPlan } from '../plan';
import { toughnessOf } from '../plan-defenders';
import { defenderOfEachModel, type Track } from './track';

/** What a pool settles as it begins, for each state that it may begin in. */
export interface PoolStarts {
  /** 11-ATK-7. A destroyed unit has that of its last model. */
  toughness: number[];
  /** 11-WPN-PRECISION: the first state in which the leader picked is dead. */
  aimsBelow: number[];
}

export function poolStartsOf(track: Track, plan: AttackPlan): PoolStarts {
  const { main, leaders } = track;
  const { defenders } = plan;
  const defenderOf = defenderOfEachModel(track, plan);
  const hasTwoLines = leaders.left.length > 0;
  const known = new Map<number, number>();
  const toughnessAt = (firstOnMain: number, firstLeader: number): number => {
    const key = firstOnMain * (defenders.length + 1) + firstLeader;
    if (!known.has(key)) {
      const living = defenders.filter(
        ({ isLeader }, place) => place >= (hasTwoLines && isLeader ? firstLeader : firstOnMain),
      );
      known.set(key, toughnessOf(living.length > 0 ? living : defenders.slice(-1)));
    }
    return known.get(key)!;
  };
  const placeOf = (model: number | undefined): number => (model === undefined ? defenders.length : defenderOf[model]!);

  const starts: PoolStarts = { toughness: [], aimsBelow: [] };
  const width = main.slain.length;
  for (let onLeaders = 0; onLeaders < leaders.slain.length; onLeaders++) {
    const left = leaders.left[onLeaders];
    const aimsBelow = left === undefined ? leaders.left.length * width : (onLeaders + left) * width;
    for (let onMain = 0; onMain < width; onMain++) {
      starts.toughness.push(toughnessAt(placeOf(main.model[onMain]), placeOf(leaders.model[onLeaders])));
      starts.aimsBelow.push(aimsBelow);
    }
  }
  return starts;
}
