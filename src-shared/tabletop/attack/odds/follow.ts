import { sum } from '../../../lists';
import type { AttackGroup } from '../plan';
import type { Blow } from './blow';
import { zeros } from './chances';
import type { Branch, Course } from './courses';
import { followByGuessing } from './follow-by-guessing';
import { followInHalves } from './follow-in-halves';
import { followSorted, type SortedWatcher } from './follow-sorted';
import { emptySpread, landOrdinary, landPile, type Pass } from './land';
import { rollMeans } from './means';
import type { Schedule } from './schedule';
import { aimOf, routesOf, type Route, type Track } from './track';

/** Groups are named by their place among those of all the plans. */
export interface Watcher {
  /** A group is rolled as this, with this chance. */
  rolled(place: number, group: AttackGroup, chance: number): void;
  /** So many blows are expected to land in each state. They met the saves of `saved`, if any. */
  landed(place: number, saved: AttackGroup | null, blow: Blow, route: Route, landed: Float64Array): void;
}

interface Following {
  track: Track;
  first: number;
  routeFor: (group: AttackGroup) => Route;
  watch: Watcher | undefined;
}

/** On the way the table has one row of states for each combination of piles, the oldest pile varying fastest. */
function followPiles(start: Float64Array, { plan, stages }: Schedule, following: Following): Float64Array {
  const { track, first, routeFor, watch } = following;
  const spread = emptySpread(track.states);
  const passFor = (group: number): Pass => ({
    spread,
    route: routeFor(plan.groups[group]!),
    landed: watch ? zeros(track.states) : null,
  });
  let table = start;
  for (const stage of stages) {
    const { group, source } = stage;
    const pass = passFor(group);
    table = landOrdinary(table, stage, pass);
    if (pass.landed) watch?.landed(first + group, source.group, source.ordinary, pass.route, pass.landed);
    for (const pile of stage.landing) {
      const pilePass = passFor(pile.group);
      table = landPile(table, pile, pilePass);
      if (pilePass.landed) watch?.landed(first + pile.group, null, pile.blow, pilePass.route, pilePass.landed);
    }
  }
  return table;
}

/** Once sorted, a pool's dice belong to no one group, so each is credited by its share of the wounds. */
function sharing(groups: readonly AttackGroup[], first: number, route: Route, watch: Watcher): SortedWatcher {
  const means = groups.map(rollMeans);
  return (band, blow, landed) => {
    const kind = band ? 'ordinary' : 'devastating';
    const all = sum(means, (mean) => mean[kind]);
    if (all === 0) return;
    means.forEach((mean, place) => {
      const share = landed.map((blows) => (blows * mean[kind]) / all);
      watch.landed(first + place, band, blow, route, share);
    });
  };
}

function followBranch(
  before: Float64Array,
  track: Track,
  first: number,
  branch: Branch,
  watch?: Watcher,
): Float64Array {
  const { schedule, aim } = branch;
  const { plan } = schedule;
  const routes = routesOf(track, plan);
  const routeFor = (group: AttackGroup): Route => routes(aim ?? aimOf(track, plan, group));
  if (watch) {
    const chance = branch.from ? before.reduce((total, each) => total + each) : 1;
    plan.groups.forEach((group, place) => watch.rolled(first + place, group, chance));
  }
  switch (schedule.method) {
    case 'piles':
      return followPiles(before, schedule, { track, first, routeFor, watch });
    case 'guessing':
      return followByGuessing(before, schedule);
    case 'halves':
      return followInHalves(before, schedule, routeFor);
    case 'sorted': {
      const route = routeFor(plan.groups[0]!);
      return followSorted(before, schedule, route, watch && sharing(plan.groups, first, route, watch));
    }
  }
}

/** The chance of each state once every unit has attacked. Only courses that keep order can be watched. */
export function follow(track: Track, courses: readonly Course[], watch?: Watcher, start?: Float64Array): Float64Array {
  let chances = zeros(track.states);
  chances.set(start ?? [1]);
  for (const { first, branches } of courses) {
    if (branches.length === 1) {
      chances = followBranch(chances, track, first, branches[0]!, watch);
      continue;
    }
    const after = zeros(track.states);
    for (const branch of branches) {
      if (branch.from?.every((state) => chances[state] === 0)) continue;
      const before = zeros(track.states);
      for (const state of branch.from ?? []) before[state] = chances[state]!;
      followBranch(before, track, first, branch, watch).forEach((chance, state) => (after[state]! += chance));
    }
    chances = after;
  }
  return chances;
}
