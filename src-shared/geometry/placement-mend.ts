import { best, sum } from '../lists';
import {
  isOnLeash,
  isVacant,
  put,
  searchRound,
  standingAt,
  strainBetween,
  type Cohesion,
  type Layout,
  type Spot,
  type Standing,
} from './placement-layout';
import { direction, distance, minus, plus, scaled, type Vec } from './vector';

/** Any missing link counts for this much more than its length, so that closing one beats shortening two. */
const BROKEN = 0.5;
const LEAST_GAIN = 0.05;
const SEARCH_RADIUS = 3;

interface Link {
  from: Standing;
  to: Standing;
  cost: number;
}

/** How some bases fall short of coherency. */
interface Faults {
  bases: Standing[];
  /** For each base, the links to its nearest neighbours, as many as it needs, the longest last. */
  nearest: Link[][];
  /** For each base, which connected group it is in. */
  groupOf: number[];
  /** The shortest links that would join the groups into one. Each leads from a group to the next to be found. */
  bridges: (Link & { fromGroup: number })[];
}

function costOf(cohesion: Cohesion, a: Standing, b: Standing): number {
  const strain = strainBetween(cohesion, a, b);
  return strain > 0 ? strain + BROKEN : 0;
}

function faultsOf(cohesion: Cohesion, bases: Standing[]): Faults {
  const nearest = bases.map((from) => {
    const links: Link[] = [];
    let whole = 0;
    for (const to of bases) {
      if (to === from) continue;
      const cost = costOf(cohesion, from, to);
      if (cost === 0 && ++whole >= cohesion.neighbours) return [];
      links.push({ from, to, cost });
    }
    return links.sort((a, b) => a.cost - b.cost).slice(0, cohesion.neighbours);
  });
  // Prim's tree, which finishes each group before it takes a bridge to the next.
  const groupOf = bases.map(() => 0);
  const bridges: Faults['bridges'] = [];
  const waiting = bases.map((to, place) => ({ from: to, to, place, cost: place === 0 ? 0 : Infinity, fromGroup: 0 }));
  for (let next = waiting[0]; next; next = best(waiting, ({ cost }) => -cost)) {
    waiting.splice(waiting.indexOf(next), 1);
    if (next.cost > 0) bridges.push(next);
    groupOf[next.place] = bridges.length;
    for (const link of waiting) {
      const cost = link.cost > 0 ? costOf(cohesion, next.to, link.to) : 0;
      if (cost < link.cost) Object.assign(link, { from: next.to, cost, fromGroup: bridges.length });
    }
  }
  return { bases, nearest, groupOf, bridges };
}

function brokenLinks({ nearest, bridges }: Faults): Link[] {
  return [...nearest.flat().filter(({ cost }) => cost > 0), ...bridges];
}

/** The cost of all that would still be broken with one more base among the others. */
function costWith(cohesion: Cohesion, { bases, nearest, groupOf, bridges }: Faults, added: Standing): number {
  const toGroup = bridges.map(() => Infinity);
  toGroup.push(Infinity);
  // Its own shortest links, in order. Written out, as this is asked of every place that is tried.
  const own = bases.slice(0, cohesion.neighbours).map(() => Infinity);
  let total = 0;
  for (let place = 0; place < bases.length; place++) {
    const cost = costOf(cohesion, bases[place]!, added);
    for (let rank = own.length - 1; rank >= 0 && cost < own[rank]!; rank--) {
      if (rank + 1 < own.length) own[rank + 1] = own[rank]!;
      own[rank] = cost;
    }
    const group = groupOf[place] ?? 0;
    toGroup[group] = Math.min(toGroup[group] ?? cost, cost);
    const links = nearest[place]!;
    if (links.length === 0) continue;
    for (const link of links) total += link.cost;
    total -= Math.max(0, (links.at(-1)?.cost ?? 0) - cost);
  }
  total += sum(own, (cost) => cost);
  // Each group hangs from its parent or from the new base. Of the three links that form a loop, the longest goes.
  for (let group = bridges.length; group > 0; group--) {
    const { cost, fromGroup } = bridges[group - 1] ?? { cost: 0, fromGroup: 0 };
    const direct = toGroup[group] ?? Infinity;
    total += Math.min(cost, direct);
    toGroup[fromGroup] = Math.min(toGroup[fromGroup] ?? Infinity, Math.max(cost, direct));
  }
  return total + (bases.length > 0 ? (toGroup[0] ?? 0) : 0);
}

/** The nearest point to `from` at which its base is a neighbour of `anchor`, if both are taken as round. */
export function beside({ range }: Cohesion, anchor: Standing, from: Standing): Vec {
  const tether = range + Math.min(anchor.halfLength, anchor.halfWidth) + Math.min(from.halfLength, from.halfWidth);
  return plus(anchor, scaled(direction(minus(from, anchor)), Math.min(distance(from, anchor), tether - 0.02)));
}

function others({ placed }: Layout, index: number): Standing[] {
  return placed.filter((base, place): base is Standing => base !== undefined && place !== index);
}

/** Moves one piece to where less is broken, looking round a point. */
function improve(layout: Layout, index: number, focus: Spot): boolean {
  const { cohesion, pieces, placed } = layout;
  const [piece, now] = [pieces[index], placed[index]];
  if (!piece || !now) return false;
  layout.tries -= 2 * pieces.length;
  let rest: Faults | undefined;
  let [before, least] = [Infinity, Infinity];
  let found: Spot | undefined;
  searchRound(layout, focus, SEARCH_RADIUS, (at) => {
    if (!isOnLeash(piece, at) || !isVacant(layout, index, at)) return false;
    if (!rest) {
      rest = faultsOf(cohesion, others(layout, index));
      before = costWith(cohesion, rest, now);
      least = before - LEAST_GAIN;
    }
    const cost = costWith(cohesion, rest, standingAt(piece.base, at));
    if (cost >= least || !piece.allows(at)) return false;
    [least, found] = [cost - LEAST_GAIN, at];
    return cost === 0 || before - cost > BROKEN + LEAST_GAIN;
  });
  if (found) put(layout, index, found);
  return found !== undefined;
}

/** Tries the two ends of a broken link, and then any other piece as a stepping stone between them. */
function shorten(layout: Layout, { from, to }: Link, reluctance: (index: number) => number): boolean {
  const { cohesion, placed } = layout;
  const options = placed.flatMap((base, index) => {
    if (!base || layout.pieces[index]?.isPinned) return [];
    const ends = base === from ? [to] : base === to ? [from] : [from, to];
    return ends.map((end) => {
      const far = end === from ? to : from;
      const focus = { ...beside(cohesion, end, { ...base, x: far.x, y: far.y }), z: end.z };
      return { index, focus, effort: distance(base, focus) + reluctance(index) + (base === far ? 0 : 1) };
    });
  });
  return options
    .toSorted((a, b) => a.effort - b.effort)
    .some(({ index, focus }) => layout.tries > 0 && improve(layout, index, focus));
}

/**
 * COH-1: shifts placed pieces, one at a time, until they are coherent, and says whether they are. `reluctance` is how
 * many inches further another piece should go to spare this one.
 */
export function mend(layout: Layout, reluctance: (index: number) => number = () => 0): boolean {
  for (;;) {
    const broken = brokenLinks(faultsOf(layout.cohesion, others(layout, -1)));
    if (broken.length === 0) return true;
    if (!broken.some((link) => layout.tries > 0 && shorten(layout, link, reluctance))) return false;
  }
}

/** A test of whether the layout would be coherent with one piece at a spot and the rest where they are. */
export function coherentWith(layout: Layout, index: number): (at: Spot) => boolean {
  const { cohesion, pieces } = layout;
  const base = pieces[index]?.base;
  let rest: Faults | undefined;
  return (at) => {
    rest ??= faultsOf(cohesion, others(layout, index));
    return base !== undefined && costWith(cohesion, rest, standingAt(base, at)) === 0;
  };
}
