import { strainBetween, type Cohesion, type Standing } from './placement-layout';

/** Any missing link counts for this much more than its length, so that closing one beats shortening two. */
export const BROKEN = 0.5;

export interface Link {
  from: Standing;
  to: Standing;
  cost: number;
}

interface Bridge extends Link {
  fromGroup: number;
}

/** How one base stands among the others. */
interface Ties {
  base: Standing;
  /** The links to its nearest neighbours, as many as it needs, the longest last. None if all of those are whole. */
  nearest: Link[];
  /** Which connected group it is in. */
  group: number;
}

/** How some bases fall short of coherency. */
interface Faults {
  ties: Ties[];
  /** The shortest links that would join the groups into one. Each leads from a group to the next to be found. */
  bridges: Bridge[];
}

function costOf(cohesion: Cohesion, a: Standing, b: Standing): number {
  const strain = strainBetween(cohesion, a, b);
  return strain > 0 ? strain + BROKEN : 0;
}

function nearestLinks(cohesion: Cohesion, from: Standing, bases: readonly Standing[]): Link[] {
  let whole = 0;
  for (const to of bases)
    if (to !== from && costOf(cohesion, from, to) === 0 && ++whole >= cohesion.neighbours) return [];
  return bases
    .filter((to) => to !== from)
    .map((to) => ({ from, to, cost: costOf(cohesion, from, to) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, cohesion.neighbours);
}

function faultsOf(cohesion: Cohesion, bases: readonly Standing[]): Faults {
  const ties = bases.map((base) => ({ base, nearest: nearestLinks(cohesion, base, bases), group: -1 }));
  // Prim's tree, which finishes each group before it takes a bridge to the next.
  const bridges: Bridge[] = [];
  const ways = bases.map((to, place): Bridge => ({ from: to, to, cost: place === 0 ? 0 : Infinity, fromGroup: 0 }));
  for (let place = bases.length > 0 ? 0 : -1; place >= 0;) {
    const taken = ways[place]!;
    if (taken.cost > 0) bridges.push(taken);
    ties[place]!.group = bridges.length;
    place = -1;
    for (let other = 0; other < ways.length; other++) {
      if (ties[other]!.group >= 0) continue;
      const way = ways[other]!;
      const cost = way.cost > 0 ? costOf(cohesion, taken.to, way.to) : 0;
      if (cost < way.cost) {
        way.from = taken.to;
        way.cost = cost;
        way.fromGroup = bridges.length;
      }
      if (place < 0 || way.cost < ways[place]!.cost) place = other;
    }
  }
  return { ties, bridges };
}

export function brokenLinks(cohesion: Cohesion, bases: readonly Standing[]): Link[] {
  const { ties, bridges } = faultsOf(cohesion, bases);
  return [...ties.flatMap(({ nearest }) => nearest.filter(({ cost }) => cost > 0)), ...bridges];
}

/** The cost of all that would still be broken with one more base among the others. */
export type CostWith = (added: Standing) => number;

/** What it gives is asked of every place that is tried, and so makes no objects. */
export function costWithOneMore(cohesion: Cohesion, bases: readonly Standing[]): CostWith {
  const { ties, bridges } = faultsOf(cohesion, bases);
  const toGroup = new Float64Array(bridges.length + 1);
  // The new base's own shortest links, in order.
  const own = new Float64Array(Math.min(bases.length, cohesion.neighbours));
  return (added) => {
    for (let group = 0; group < toGroup.length; group++) toGroup[group] = Infinity;
    for (let rank = 0; rank < own.length; rank++) own[rank] = Infinity;
    let total = 0;
    for (const { base, nearest, group } of ties) {
      const cost = costOf(cohesion, base, added);
      for (let rank = own.length - 1; rank >= 0 && cost < own[rank]!; rank--) {
        if (rank + 1 < own.length) own[rank + 1] = own[rank]!;
        own[rank] = cost;
      }
      if (cost < toGroup[group]!) toGroup[group] = cost;
      // It takes the place of the longest link, if it is nearer.
      for (let rank = 0; rank < nearest.length; rank++)
        total += rank + 1 < nearest.length ? nearest[rank]!.cost : Math.min(nearest[rank]!.cost, cost);
    }
    for (let rank = 0; rank < own.length; rank++) total += own[rank]!;
    // Each group hangs from its parent or from the new base. Of the three links that form a loop, the longest goes.
    for (let group = bridges.length; group > 0; group--) {
      const { cost, fromGroup } = bridges[group - 1]!;
      total += Math.min(cost, toGroup[group]!);
      toGroup[fromGroup] = Math.min(toGroup[fromGroup]!, Math.max(cost, toGroup[group]!));
    }
    return total + (ties.length > 0 ? toGroup[0]! : 0);
  };
}
