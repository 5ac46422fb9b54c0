import { clamp } from '../lists';
import { betweenCentres, beyondSides, furthest, shrunk, sideNormals, type Convex, type Outline } from './outline';
import { TOLERANCE, within } from './tolerance';
import { dot, lengthOf, ZERO, type Vec } from './vector';

const MAX_ROUNDS = 64;
const PRECISION = TOLERANCE / 100;

/** Bases that share less than this are touching, not overlapping. */
const SKIN = 0.001;

/** From a point to the segment that runs from the origin to `alongX`, `alongY`. */
export function offSegment(alongX: number, alongY: number, x: number, y: number): number {
  const share = clamp((x * alongX + y * alongY) / (alongX * alongX + alongY * alongY || 1), 0, 1);
  return lengthOf(x - share * alongX, y - share * alongY);
}

export function distanceToSegment(from: Vec, to: Vec, point: Vec): number {
  const { x, y } = from;
  return offSegment(to.x - x, to.y - y, point.x - x, point.y - y);
}

export function inTriangle(a: Vec, b: Vec, c: Vec, { x, y }: Vec): boolean {
  const ab = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  const bc = (c.x - b.x) * (y - b.y) - (c.y - b.y) * (x - b.x);
  const ca = (a.x - c.x) * (y - c.y) - (a.y - c.y) * (x - c.x);
  return (ab > 0 && bc > 0 && ca > 0) || (ab < 0 && bc < 0 && ca < 0);
}

function nearestToOrigin({ x, y }: Vec, to: Vec): Vec {
  const alongX = to.x - x;
  const alongY = to.y - y;
  const share = clamp(-(x * alongX + y * alongY) / (alongX * alongX + alongY * alongY || 1), 0, 1);
  return { x: x + alongX * share, y: y + alongY * share };
}

// A round base is measured from its centre and its radius is taken off afterwards, which is exact.
function core(outline: Outline, x: number, y: number): Vec {
  return outline.shape === 'round' ? outline : furthest(outline, { x, y });
}

function rim(outline: Outline): number {
  return outline.shape === 'round' ? outline.reach : 0;
}

/** Of all the steps from a point of `other` to one that `moving` passes over, the longest in a direction. */
function longestStep(moving: Outline, by: Vec, other: Outline, x: number, y: number): Vec {
  const own = core(moving, x, y);
  const its = core(other, -x, -y);
  const gone = by.x * x + by.y * y > 0 ? 1 : 0;
  return { x: own.x - its.x + gone * by.x, y: own.y - its.y + gone * by.y };
}

/**
 * The least gap to `other` while `moving` slides in a straight line `by` some distance, by the method of Gilbert,
 * Johnson and Keerthi. Given a limit, it stops as soon as it has a figure on the right side of that.
 */
function gapOnTheWay(moving: Outline, by: Vec, other: Outline, limit: number = NaN): number {
  const decisive = limit + rim(moving) + rim(other);
  let a = longestStep(moving, by, other, other.x - moving.x, other.y - moving.y);
  let b = a;
  let nearest = a;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { x, y } = nearest;
    const most = lengthOf(x, y);
    if (most < PRECISION) return 0;
    if (most <= decisive) break;
    const next = longestStep(moving, by, other, -x, -y);
    const least = (next.x * x + next.y * y) / most;
    if (most - least < PRECISION || least > decisive + 2 * TOLERANCE) break;
    if (inTriangle(a, b, next, ZERO)) return 0;
    nearest = nearestToOrigin(a, next);
    const viaB = nearestToOrigin(b, next);
    if (lengthOf(viaB.x, viaB.y) < lengthOf(nearest.x, nearest.y)) {
      a = b;
      nearest = viaB;
    }
    b = next;
  }
  return Math.max(0, lengthOf(nearest.x, nearest.y) - rim(moving) - rim(other));
}

/** From the centre of an outline to a box, or to what is left of it inside a border. */
function toBox({ x, y }: Outline, box: Outline, border: number = 0): number {
  const { ahead } = box;
  const along = (x - box.x) * ahead.x + (y - box.y) * ahead.y;
  const across = (y - box.y) * ahead.x - (x - box.x) * ahead.y;
  return lengthOf(
    Math.max(0, Math.abs(along) - box.halfLength + border),
    Math.max(0, Math.abs(across) - box.halfWidth + border),
  );
}

function toConvex({ x, y }: Outline, convex: Convex): number {
  // A shape of no width has no inside, whatever rounding says.
  if (beyondSides(convex, x, y) < -PRECISION) return 0;
  const { points } = convex;
  let least = Infinity;
  let from = points[points.length - 1]!;
  for (const to of points) {
    least = Math.min(least, offSegment(to.x - from.x, to.y - from.y, x - from.x, y - from.y));
    from = to;
  }
  return least;
}

function measure(a: Outline, b: Outline, limit?: number): number {
  if (a.shape !== 'round')
    return b.shape === 'round' && a.shape !== 'oval' ? measure(b, a) : gapOnTheWay(a, ZERO, b, limit);
  if (b.shape === 'round') return Math.max(0, betweenCentres(a, b) - a.reach - b.reach);
  if (b.shape === 'oval') return gapOnTheWay(a, ZERO, b, limit);
  return Math.max(0, (b.shape === 'convex' ? toConvex(a, b) : toBox(a, b)) - a.reach);
}

/** MEAS-1, MEAS-2: the shortest distance from edge to edge, or 0. Rules, rings and rulers all measure with this. */
export function gap(a: Outline, b: Outline): number {
  return measure(a, b);
}

/** MEAS-4. The same as asking `gap`, but quick where the answer is plain. */
export function areWithin(a: Outline, b: Outline, limit: number): boolean {
  return within(betweenCentres(a, b) - a.reach - b.reach, limit) && within(measure(a, b, limit), limit);
}

export function overlap(a: Outline, b: Outline): boolean {
  return betweenCentres(a, b) < a.reach + b.reach && within(measure(shrunk(a, SKIN), b, 0), 0);
}

function mayPassWithin(moving: Outline, by: Vec, other: Outline, limit: number): boolean {
  return within(offSegment(by.x, by.y, other.x - moving.x, other.y - moving.y) - moving.reach - other.reach, limit);
}

export function passesWithin(moving: Outline, by: Vec, other: Outline, limit: number): boolean {
  if (!mayPassWithin(moving, by, other, limit)) return false;
  if (moving.shape === 'round' && other.shape === 'round') return within(0, limit);
  return within(gapOnTheWay(moving, by, other, limit), limit);
}

export function overlapOnTheWay(moving: Outline, by: Vec, other: Outline): boolean {
  return mayPassWithin(moving, by, other, 0) && passesWithin(shrunk(moving, SKIN), by, other, 0);
}

/** MEAS-5 */
export function whollyWithin(outline: Outline, box: Outline): boolean {
  if (betweenCentres(outline, box) > box.reach) return false;
  if (box.shape === 'box' && toBox(outline, box, outline.reach) === 0) return true;
  return sideNormals(box).every((normal) =>
    within(dot(furthest(outline, normal), normal), dot(furthest(box, normal), normal)),
  );
}
