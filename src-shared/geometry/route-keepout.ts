import { offSegment, overlapOnTheWay, passesWithin } from './gap';
import { furthest, movedTo, sideNormals, type Footing, type Outline } from './outline';
import { atAngle, distance, minus, plus, scaled, type Vec } from './vector';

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
  fence: Fence | null;
}

const TURN = 2 * Math.PI;

/** Wider than the depth to which touching bases may overlap. Nearer an edge than this, `gap` decides. */
const DOUBT = 0.002;

/** Sets how finely curves are cut: going half way round one costs about 0.03" more than the true arc. */
const COARSENESS = 0.12;

export function keepoutOf(base: Footing, { outline, margin }: Obstacle): Keepout {
  const isDisc = base.shape === 'round' && outline.shape === 'round';
  const reach = base.reach + outline.reach + margin;
  return { x: outline.x, y: outline.y, outline, margin, base, reach, isDisc, fence: null };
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
  const fixed: number[] = [];
  for (const each of [base, outline])
    if (isAngular(each)) for (const { x, y } of sideNormals(each)) fixed.push(Math.atan2(y, x));
  if (fixed.length === 0) fixed.push(0);
  fixed.sort((a, b) => a - b).push(fixed[0]! + TURN);
  const angles: number[] = [];
  for (let side = 1; side < fixed.length; side++) {
    const from = fixed[side - 1]!;
    const span = fixed[side]! - from;
    const count = Math.ceil(span / step - 1e-6);
    for (let part = 0; part < count; part++) angles.push(from + (span * part) / count);
  }
  return angles;
}

/** Where the base stands when it is just at the margin, on the side of the obstacle that faces `outward`. */
function edgeOf({ base, outline, margin }: Keepout, outward: Vec): Vec {
  const own = furthest(base, outward);
  const its = furthest(outline, outward);
  return { x: its.x + (own.x - base.x) + outward.x * margin, y: its.y + (own.y - base.y) + outward.y * margin };
}

function fenceOf(keepout: Keepout): Fence {
  if (keepout.fence) return keepout.fence;
  const curve = curveOf(keepout.base) + curveOf(keepout.outline) + keepout.margin;
  const step = curve > 0 ? Math.min(TURN / 16, Math.sqrt(COARSENESS / curve)) : TURN / 4;
  const sides = anglesRound(keepout, step).map((angle) => {
    const outward = atAngle(angle);
    const { x, y } = edgeOf(keepout, outward);
    return { x: outward.x, y: outward.y, offset: x * outward.x + y * outward.y };
  });
  return (keepout.fence = { sides, slack: curve * (1 / Math.cos(step / 2) - 1) });
}

/** The corners of a polygon just outside the keep-out, in order. A shortest route bends only at these. */
export function cornersOf(keepout: Keepout): Vec[] {
  const { sides } = fenceOf(keepout);
  return sides.map((side, index) => {
    const next = sides[(index + 1) % sides.length] ?? side;
    const own = side.offset + 2 * DOUBT;
    const other = next.offset + 2 * DOUBT;
    const turn = side.x * next.y - side.y * next.x;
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

/** A straight slide of the centre of a base. */
export interface Slide {
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
}

export function slideOf(from: Vec, to: Vec): Slide {
  return { fromX: from.x, fromY: from.y, toX: to.x, toY: to.y };
}

function entersFence(sides: readonly Side[], { fromX, fromY, toX, toY }: Slide, grownBy: number): boolean {
  let enters = 0;
  let leaves = 1;
  for (const { x, y, offset } of sides) {
    const start = fromX * x + fromY * y - offset - grownBy;
    const end = toX * x + toY * y - offset - grownBy;
    if (start > 0 && end > 0) return false;
    if (start > 0) enters = Math.max(enters, start / (start - end));
    else if (end > 0) leaves = Math.min(leaves, start / (start - end));
  }
  return enters <= leaves;
}

/** Whether a slide meets the obstacle. The same as asking `gap`, which is asked only in a close case. */
export function blocks(keepout: Keepout, slide: Slide): boolean {
  const { x, y, reach } = keepout;
  const { fromX, fromY, toX, toY } = slide;
  const apart = offSegment(toX - fromX, toY - fromY, x - fromX, y - fromY);
  if (apart > reach + DOUBT) return false;
  if (keepout.isDisc) {
    if (apart < reach - DOUBT) return true;
  } else {
    const { sides, slack } = fenceOf(keepout);
    if (!entersFence(sides, slide, DOUBT)) return false;
    if (entersFence(sides, slide, -slack - DOUBT)) return true;
  }
  const { base, outline, margin } = keepout;
  const moving = movedTo(base, fromX, fromY);
  const by = { x: toX - fromX, y: toY - fromY };
  return margin > 0 ? passesWithin(moving, by, outline, margin) : overlapOnTheWay(moving, by, outline);
}

export function blockerOf(keepouts: readonly Keepout[], slide: Slide): Keepout | undefined {
  const { fromX, fromY, toX, toY } = slide;
  const middleX = (fromX + toX) / 2;
  const middleY = (fromY + toY) / 2;
  const halfX = Math.abs(toX - fromX) / 2 + DOUBT;
  const halfY = Math.abs(toY - fromY) / 2 + DOUBT;
  for (const keepout of keepouts) {
    const { x, y, reach } = keepout;
    if (Math.abs(x - middleX) > halfX + reach || Math.abs(y - middleY) > halfY + reach) continue;
    if (blocks(keepout, slide)) return keepout;
  }
  return undefined;
}

export function isFree(keepouts: readonly Keepout[], from: Vec, to: Vec = from): boolean {
  return !blockerOf(keepouts, slideOf(from, to));
}

/** Those that come within `range` of a point. */
export function keepoutsNear(keepouts: readonly Keepout[], { x, y }: Vec, range: number): Keepout[] {
  const near: Keepout[] = [];
  for (const keepout of keepouts) {
    if ((keepout.x - x) ** 2 + (keepout.y - y) ** 2 <= (keepout.reach + range + DOUBT) ** 2) near.push(keepout);
  }
  return near;
}
