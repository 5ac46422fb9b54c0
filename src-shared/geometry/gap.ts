import { clamp } from '../lists';
import { furthest, shrunk, sideNormals, toLocal, type Outline } from './outline';
import { TOLERANCE, within } from './tolerance';
import { cross, distance, dot, length, minus, plus, scaled, ZERO, type Vec } from './vector';

const MAX_ROUNDS = 64;
const PRECISION = TOLERANCE / 100;

/** Bases that share less than this are touching, not overlapping. */
const SKIN = 0.001;

function nearestOnSegment(from: Vec, to: Vec, point: Vec): Vec {
  const along = minus(to, from);
  const share = dot(minus(point, from), along) / (dot(along, along) || 1);
  return plus(from, scaled(along, clamp(share, 0, 1)));
}

export function distanceToSegment(from: Vec, to: Vec, point: Vec): number {
  // Written out, as sight asks this of every pair of models and every piece of terrain.
  const alongX = to.x - from.x;
  const alongY = to.y - from.y;
  const x = point.x - from.x;
  const y = point.y - from.y;
  const share = clamp((x * alongX + y * alongY) / (alongX ** 2 + alongY ** 2 || 1), 0, 1);
  return Math.sqrt((x - share * alongX) ** 2 + (y - share * alongY) ** 2);
}

export function inTriangle(a: Vec, b: Vec, c: Vec, point: Vec): boolean {
  const ab = cross(minus(b, a), minus(point, a));
  const bc = cross(minus(c, b), minus(point, b));
  const ca = cross(minus(a, c), minus(point, c));
  return (ab > 0 && bc > 0 && ca > 0) || (ab < 0 && bc < 0 && ca < 0);
}

/** The Gilbert-Johnson-Keerthi distance from the origin to a convex set, given its furthest point in any direction. */
function distanceFromOrigin(furthestPoint: (towards: Vec) => Vec, start: Vec): number {
  let a = furthestPoint(start);
  let b = a;
  let nearest = a;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const size = length(nearest);
    if (size < PRECISION) return 0;
    const next = furthestPoint(scaled(nearest, -1));
    if (size - dot(next, nearest) / size < PRECISION) break;
    if (inTriangle(a, b, next, ZERO)) return 0;
    const viaA = nearestOnSegment(a, next, ZERO);
    const viaB = nearestOnSegment(b, next, ZERO);
    [a, nearest] = length(viaA) <= length(viaB) ? [a, viaA] : [b, viaB];
    b = next;
  }
  return length(nearest);
}

// A round base is measured from its centre and its radius is taken off afterwards, which is exact.
function core(outline: Outline, towards: Vec): Vec {
  return outline.shape === 'round' ? outline : furthest(outline, towards);
}

function rim(outline: Outline): number {
  return outline.shape === 'round' ? outline.reach : 0;
}

/** The least gap to `other` while `moving` slides in a straight line `by` some distance. */
function gapOnTheWay(moving: Outline, by: Vec, other: Outline): number {
  const difference = (towards: Vec): Vec => {
    const point = minus(core(moving, towards), core(other, scaled(towards, -1)));
    return dot(by, towards) > 0 ? plus(point, by) : point;
  };
  return Math.max(0, distanceFromOrigin(difference, minus(other, moving)) - rim(moving) - rim(other));
}

function roundToBox(round: Outline, box: Outline): number {
  const { x, y } = toLocal(box, round);
  const outside = { x: Math.max(0, Math.abs(x) - box.halfLength), y: Math.max(0, Math.abs(y) - box.halfWidth) };
  return Math.max(0, length(outside) - round.reach);
}

/** MEAS-1, MEAS-2: the shortest distance from edge to edge, or 0. Rules, rings and rulers all measure with this. */
export function gap(a: Outline, b: Outline): number {
  if (a.shape === 'round' && b.shape === 'round') return Math.max(0, distance(a, b) - a.reach - b.reach);
  if (a.shape === 'round' && b.shape === 'box') return roundToBox(a, b);
  if (a.shape === 'box' && b.shape === 'round') return roundToBox(b, a);
  return gapOnTheWay(a, ZERO, b);
}

/** MEAS-4. The same as asking `gap`, but quick for outlines that are plainly far apart. */
export function areWithin(a: Outline, b: Outline, limit: number): boolean {
  return within(distance(a, b) - a.reach - b.reach, limit) && within(gap(a, b), limit);
}

export function overlap(a: Outline, b: Outline): boolean {
  return distance(a, b) < a.reach + b.reach && within(gap(shrunk(a, SKIN), b), 0);
}

export function passesWithin(moving: Outline, by: Vec, other: Outline, limit: number): boolean {
  const centres = distanceToSegment(moving, plus(moving, by), other);
  return within(centres - moving.reach - other.reach, limit) && within(gapOnTheWay(moving, by, other), limit);
}

export function overlapOnTheWay(moving: Outline, by: Vec, other: Outline): boolean {
  return passesWithin(shrunk(moving, SKIN), by, other, 0);
}

/** MEAS-5 */
export function whollyWithin(outline: Outline, box: Outline): boolean {
  if (distance(outline, box) > box.reach) return false;
  return sideNormals(box).every((normal) =>
    within(dot(furthest(outline, normal), normal), dot(furthest(box, normal), normal)),
  );
}
