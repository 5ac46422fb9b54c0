import { groupBy, times } from '../../../lists';
import type { AttackGroup, AttackPlan } from '../plan';
import { againstToughness, hasPools, poolsOf } from '../plan-pools';
import { aimOfPool, toughnessByState } from './pool-starts';
import { MAX_STATES, MAX_WORK, savesAreEqual, scheduleOf, type Schedule } from './schedule';
import { sortedScheduleOf, type SortedSchedule } from './sorted-schedule';
import { aimOf, type Track } from './track';

/** One way in which some attacks can go. */
export interface Branch {
  /** The states from which they go this way, or null for all. */
  from: number[] | null;
  /** In a pool: the model that Precision holds to, or none. Otherwise each group has its own aim. */
  aim?: number[];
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
function branchStates(track: Track, aim: readonly number[], toughness: readonly number[] | undefined): number[][] {
  return groupBy(
    times(track.states, (state) => state),
    (state) => (aimOfPool(track, aim, state)[0] ?? -1) + (toughness ? 1 / (1 + toughness[state]!) : 0),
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
      courses.push({ first, branches: [{ from: null, schedule }] });
      first += plan.groups.length;
      continue;
    }
    let toughness: number[] | undefined;
    for (const places of poolsOf(plan)) {
      const groups = places.map((place) => plan.groups[place]!);
      const [like] = groups as [AttackGroup];
      if (like.laterWounds) toughness ??= toughnessByState(track, plan);
      const aim = aimOf(track, plan, like);
      // The first attacks of all can only find the target as it stands.
      const varies = (like.precision || like.laterWounds) && !(isFirst && first === 0);
      const branches: Branch[] = [];
      for (const from of varies ? branchStates(track, aim, like.laterWounds && toughness) : [null]) {
        const state = from?.[0] ?? 0;
        const wounding = groups.map((group) => againstToughness(group, toughness?.[state] ?? plan.toughness));
        const schedule = poolSchedule(track, { ...plan, groups: wounding }, keepsOrder);
        if (!fits(schedule)) return null;
        branches.push({ from, aim: aimOfPool(track, aim, state), schedule });
      }
      courses.push({ first, branches });
      first += groups.length;
    }
  }
  return courses;
}
