import { times } from '../lists';
import { distanceToSegment, overlapOnTheWay, passesWithin } from './gap';
import { furthest, sideNormals, type Footing, type Outline } from './outline';
import { atAngle, cross, distance, dot, minus, plus, scaled, type Vec } from './vector';

/** Something that a base may not overlap or, given a margin, come within that margin of. */
export interface Obstacle {
  outline: Outline;
  margin: number;
}

interface Side extends Vec {
  /** How far the side lies along its outward direction. */
  offset: number;
}

/** A polygon drawn tightly round a keep-out, which it exceeds by at most `slack`. */
interface Fence {
  sides: Side[];
  slack: number;
}

/** The ground that an obstacle denies to the centre of one base, which keeps its facing. */
export interface Keepout extends Vec, Obstacle {
  base: Footing;
  /** All of it lies within this distance of its centre. */
  reach: number;
  isDisc: boolean;
  fence?: Fence;
}

const TURN = 2 * Math.PI;

/** Wider than the depth to which touching bases may overlap. Nearer an edge than this, `gap` decides. */
const DOUBT = 0.002;

/** Sets how finely curves are cut: going half way round one costs about 0.03" more than the true arc. */
const COARSENESS = 0.12;

export function keepoutOf(base: Footing, { outline, margin }: Obstacle): Keepout {
  const isDisc = base.shape === 'round' && outline.shape === 'round';
  return { x: outline.x, y: outline.y, outline, margin, base, reach: base.reach + outline.reach + margin, isDisc };
}

function isAngular({ shape }: Outline): boolean {
  return shape === 'box' || shape === 'convex';
}

/** The radius of the flattest curve of an outline. */
function curveOf(outline: Outline): number {
  return isAngular(outline) ? 0 : outline.reach ** 2 / (Math.min(outline.halfLength, outline.halfWidth) || 1);
}

/** Outward directions all the way round, in order: those of the straight sides, and others at most `step` apart. */
function anglesRound({ base, outline }: Keepout, step: number): number[] {
  const straight = [base, outline]
    .filter(isAngular)
    .flatMap(sideNormals)
    .map(({ x, y }) => Math.atan2(y, x))
    .toSorted((a, b) => a - b);
  const fixed = straight.length > 0 ? straight : [0];
  return fixed.flatMap((from, index) => {
    const span = (fixed[index + 1] ?? (fixed[0] ?? 0) + TURN) - from;
    const count = Math.ceil(span / step - 1e-6);
    return times(count, (part) => from + (span * part) / count);
  });
}

/** Where the base stands when it is just at the margin, on the side of the obstacle that faces `outward`. */
function edgeOf({ base, outline, margin }: Keepout, outward: Vec): Vec {
  return plus(plus(furthest(outline, outward), minus(furthest(base, outward), base)), scaled(outward, margin));
}

function fenceOf(keepout: Keepout): Fence {
  if (keepout.fence) return keepout.fence;
  const curve = curveOf(keepout.base) + curveOf(keepout.outline) + keepout.margin;
  const step = curve > 0 ? Math.min(TURN / 16, Math.sqrt(COARSENESS / curve)) : TURN / 4;
  const sides = anglesRound(keepout, step).map((angle) => {
    const outward = atAngle(angle);
    return { x: outward.x, y: outward.y, offset: dot(edgeOf(keepout, outward), outward) };
  });
  return (keepout.fence = { sides, slack: curve * (1 / Math.cos(step / 2) - 1) });
}

/** The corners of a polygon just outside the keep-out, in order. A shortest route bends only at these. */
export function cornersOf(keepout: Keepout): Vec[] {
  const { sides } = fenceOf(keepout);
  return sides.map((side, index) => {
    const next = sides[(index + 1) % sides.length] ?? side;
    const [own, other, turn] = [side.offset + 2 * DOUBT, next.offset + 2 * DOUBT, cross(side, next)];
    return { x: (own * next.y - other * side.y) / turn, y: (other * side.x - own * next.x) / turn };
  });
}

/** Places all round where the base is exactly at the margin, about `spacing` apart. */
export function rimOf(keepout: Keepout, spacing: number): Vec[] {
  const curve = curveOf(keepout.base) + curveOf(keepout.outline) + keepout.margin;
  const step = Math.min(TURN / 8, spacing / curve);
  const rim: Vec[] = [];
  if (!isAngular(keepout.base) && !isAngular(keepout.outline)) {
    const count = Math.ceil(TURN / step);
    for (let part = 0; part < count; part++) {
      const outward = atAngle((TURN * part) / count);
      rim.push(keepout.isDisc ? plus(keepout, scaled(outward, keepout.reach)) : edgeOf(keepout, outward));
    }
    return rim;
  }
  for (const angle of anglesRound(keepout, step)) {
    // A hair to either side of a straight side's direction lie its two ends.
    const [from, to] = [edgeOf(keepout, atAngle(angle - 1e-8)), edgeOf(keepout, atAngle(angle + 1e-8))];
    const count = Math.floor(distance(from, to) / spacing);
    for (let part = 0; part <= count; part++) rim.push(plus(from, scaled(minus(to, from), part / (count || 1))));
  }
  return rim;
}

function entersFence(sides: readonly Side[], from: Vec, to: Vec, grownBy: number): boolean {
  let enters = 0;
  let leaves = 1;
  for (const { x, y, offset } of sides) {
    const start = from.x * x + from.y * y - offset - grownBy;
    const end = to.x * x + to.y * y - offset - grownBy;
    if (start > 0 && end > 0) return false;
    if (start > 0) enters = Math.max(enters, start / (start - end));
    else if (end > 0) leaves = Math.min(leaves, start / (start - end));
  }
  return enters <= leaves;
}

/** Whether a straight slide meets the obstacle. The same as asking `gap`, which is asked only in a close case. */
export function blocks(keepout: Keepout, from: Vec, to: Vec): boolean {
  const { x, y, reach } = keepout;
  const wide = reach + DOUBT;
  if (from.x < x - wide ? to.x < x - wide : from.x > x + wide && to.x > x + wide) return false;
  if (from.y < y - wide ? to.y < y - wide : from.y > y + wide && to.y > y + wide) return false;
  const apart = distanceToSegment(from, to, keepout);
  if (apart > wide) return false;
  if (keepout.isDisc) {
    if (apart < reach - DOUBT) return true;
  } else {
    const { sides, slack } = fenceOf(keepout);
    if (!entersFence(sides, from, to, DOUBT)) return false;
    if (entersFence(sides, from, to, -slack - DOUBT)) return true;
  }
  const { base, outline, margin } = keepout;
  const moving = { ...base, x: from.x, y: from.y };
  const by = minus(to, from);
  return margin > 0 ? passesWithin(moving, by, outline, margin) : overlapOnTheWay(moving, by, outline);
}

export function isFree(keepouts: readonly Keepout[], from: Vec, to: Vec = from): boolean {
  for (const keepout of keepouts) if (blocks(keepout, from, to)) return false;
  return true;
}

/** Those that come within `range` of a point. */
export function keepoutsNear(keepouts: readonly Keepout[], at: Vec, range: number): Keepout[] {
  return keepouts.filter((keepout) => distance(keepout, at) <= keepout.reach + range + DOUBT);
}
