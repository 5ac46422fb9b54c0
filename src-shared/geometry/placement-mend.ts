import {
  isVacant,
  mayStand,
  put,
  searchRound,
  spotAt,
  standingAt,
  type Cohesion,
  type Layout,
  type Spot,
  type Standing,
} from './placement-layout';
import { BROKEN, brokenLinks, costWithOneMore, type CostWith, type Link } from './placement-links';
import { direction, distance, minus, plus, scaled, type Vec } from './vector';

const LEAST_GAIN = 0.05;
const SEARCH_RADIUS = 3;

/** The nearest point to `from` at which its base is a neighbour of `anchor`, if both are taken as round. */
export function beside({ range }: Cohesion, anchor: Standing, from: Standing): Vec {
  const tether = range + Math.min(anchor.halfLength, anchor.halfWidth) + Math.min(from.halfLength, from.halfWidth);
  return plus(anchor, scaled(direction(minus(from, anchor)), Math.min(distance(from, anchor), tether - 0.02)));
}

function others({ placed }: Layout, index: number): Standing[] {
  return placed.filter((base, place): base is Standing => base !== undefined && place !== index);
}

/** Moves one piece to where less is broken, looking round a point. */
function improve(layout: Layout, index: number, focus: Spot, costs: CostWith[]): boolean {
  const { cohesion, pieces, placed } = layout;
  const [piece, now] = [pieces[index], placed[index]];
  if (!piece || !now) return false;
  layout.tries -= 2 * pieces.length;
  const here = standingAt(piece.base, focus);
  let before: number | undefined;
  let least = Infinity;
  let found: Spot | undefined;
  searchRound(layout, focus, SEARCH_RADIUS, (at) => {
    if (!mayStand(piece, at) || !isVacant(layout, index, at)) return false;
    const costWith = (costs[index] ??= costWithOneMore(cohesion, others(layout, index)));
    if (before === undefined) {
      before = costWith(now);
      least = before - LEAST_GAIN;
    }
    here.x = at.x;
    here.y = at.y;
    const cost = costWith(here);
    if (cost >= least || !piece.allows(at)) return false;
    least = cost - LEAST_GAIN;
    found = at;
    return cost === 0 || before - cost > BROKEN + LEAST_GAIN;
  });
  if (found) put(layout, index, found);
  return found !== undefined;
}

/** Tries the two ends of a broken link, and then any other piece as a stepping stone between them. */
function shorten(
  layout: Layout,
  { from, to }: Link,
  reluctance: (index: number) => number,
  costs: CostWith[],
): boolean {
  const { cohesion, placed } = layout;
  const options = placed.flatMap((base, index) => {
    if (!base || layout.pieces[index]?.isPinned) return [];
    const ends = base === from ? [to] : base === to ? [from] : [from, to];
    return ends.map((end) => {
      const far = end === from ? to : from;
      const focus = spotAt(beside(cohesion, end, standingAt(base, far)), end.z);
      return { index, focus, effort: distance(base, focus) + reluctance(index) + (base === far ? 0 : 1) };
    });
  });
  return options
    .toSorted((a, b) => a.effort - b.effort)
    .some(({ index, focus }) => layout.tries > 0 && improve(layout, index, focus, costs));
}

/**
 * COH-1: shifts placed pieces, one at a time, until they are coherent, and says whether they are. `reluctance` is how
 * many inches further another piece should go to spare this one.
 */
export function mend(layout: Layout, reluctance: (index: number) => number = () => 0): boolean {
  for (;;) {
    const broken = brokenLinks(layout.cohesion, others(layout, -1));
    if (broken.length === 0) return true;
    // For each piece, and good until one of them moves.
    const costs: CostWith[] = [];
    if (!broken.some((link) => layout.tries > 0 && shorten(layout, link, reluctance, costs))) return false;
  }
}

/** A test of whether the layout would be coherent with one piece at a spot and the rest where they are. */
export function coherentWith(layout: Layout, index: number): (at: Spot) => boolean {
  const { cohesion, pieces } = layout;
  const base = pieces[index]?.base;
  let costWith: CostWith | undefined;
  return (at) => {
    costWith ??= costWithOneMore(cohesion, others(layout, index));
    return base !== undefined && costWith(standingAt(base, at)) === 0;
  };
}
