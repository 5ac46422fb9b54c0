import { groupBy } from '../../../lists';
import type { AttackGroup, AttackPlan } from '../plan';
import { againstToughness, hasPools, poolsOf } from '../plan-pools';
import { poolStartsOf, type PoolStarts } from './pool-starts';
import { MAX_STATES, MAX_WORK, savesAreEqual, scheduleOf, type Schedule } from './schedule';
import { sortedScheduleOf, type SortedSchedule } from './sorted-schedule';
import type { Track } from './track';

/** One way in which some attacks can go. */
export interface Branch {
  /** The states from which they go this way, or null for all. */
  from: number[] | null;
  /** Precision holds in the states below this. */
  aimsBelow: number;
  schedule: Schedule | SortedSchedule;
}

/** Attacks that are over, Devastating wounds and all, before the next begin: a pool, or all those of a unit. */
export interface Course {
  /** The place of its first group among those of all the plans. */
  first: number;
  branches: Branch[];
}

function poolSchedule(track: Track, pool: AttackPlan, keepsOrder: boolean): Branch['schedule'] {
  // Where every model needs the same roll, sorting the dice changes nothing.
  return savesAreEqual(pool.groups[0]!) ? scheduleOf(track, pool, keepsOrder) : sortedScheduleOf(track, pool);
}

/** The states, gathered by what the pool would settle in them. */
function branchStates({ precision, laterWounds }: AttackGroup, { toughness, aimsBelow }: PoolStarts): number[][] {
  return groupBy(
    [...toughness.keys()],
    (state) => (precision ? aimsBelow[state]! : 0) + (laterWounds ? 1 / (1 + toughness[state]!) : 0),
  );
}

/** How the plans are followed, or null if that would pass the limits. `keepsOrder` is as for `scheduleOf`. */
export function coursesOf(
  track: Track,
  plans: readonly AttackPlan[],
  keepsOrder: boolean,
  maxWork: number = MAX_WORK,
  /** False where other attacks have gone before these. */
  isFirst: boolean = true,
): Course[] | null {
  const courses: Course[] = [];
  let first = 0;
  let work = 0;
  const fits = (schedule: Branch['schedule']): boolean => {
    work += schedule.work;
    return schedule.states <= MAX_STATES && work <= maxWork;
  };
  for (const plan of plans) {
    if (!hasPools(plan)) {
      const schedule = scheduleOf(track, plan, keepsOrder);
      if (!fits(schedule)) return null;
      courses.push({ first, branches: [{ from: null, aimsBelow: Infinity, schedule }] });
      first += plan.groups.length;
      continue;
    }
    let starts: PoolStarts | undefined;
    for (const places of poolsOf(plan)) {
      const groups = places.map((place) => plan.groups[place]!);
      const [like] = groups as [AttackGroup];
      if (like.precision || like.laterWounds) starts ??= poolStartsOf(track, plan);
      const varies = starts && (like.precision || like.laterWounds);
      const branches: Branch[] = [];
      // The first attacks of all can only find the target as it stands.
      for (const from of !varies || (isFirst && first === 0) ? [null] : branchStates(like, starts!)) {
        const state = from?.[0] ?? 0;
        const wounding = groups.map((group) => againstToughness(group, starts?.toughness[state] ?? plan.toughness));
        const schedule = poolSchedule(track, { ...plan, groups: wounding }, keepsOrder);
        if (!fits(schedule)) return null;
        branches.push({ from, aimsBelow: starts?.aimsBelow[state] ?? Infinity, schedule });
      }
      courses.push({ first, branches });
      first += groups.length;
    }
  }
  return courses;
}
