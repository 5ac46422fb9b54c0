import { sum } from '../lists';
import { edgesOf } from './polygon';
import {
  atAngle,
  centreOf,
  direction,
  distance,
  lengthOf,
  minus,
  perpendicular,
  plus,
  radians,
  scaled,
  type Vec,
} from './vector';

/** Where something stands, in inches, and where it faces, in degrees clockwise from the x axis. */
export interface Pose extends Vec {
  facing: number;
}

export interface Size {
  shape: 'round' | 'oval' | 'box';
  halfLength: number;
  halfWidth: number;
}

interface Placed extends Pose, Omit<Size, 'shape'> {
  /** Its facing at length 1. */
  ahead: Vec;
  /** No part of it is further than this from its centre. */
  reach: number;
}

export interface Footing extends Placed {
  shape: Size['shape'];
}

export interface Convex extends Placed {
  shape: 'convex';
  /** Clockwise, with the outward direction of the side that starts at each. */
  points: Vec[];
  normals: Vec[];
}

/** A convex shape on the table: a base, a hull, a wall or part of a footprint. */
export type Outline = Footing | Convex;

function reachOf(shape: Size['shape'], halfLength: number, halfWidth: number): number {
  return shape === 'box' ? Math.hypot(halfLength, halfWidth) : Math.max(halfLength, halfWidth);
}

export function outlineAt({ shape, halfLength, halfWidth }: Size, { x, y, facing }: Pose): Footing {
  const reach = reachOf(shape, halfLength, halfWidth);
  return { shape, halfLength, halfWidth, x, y, facing, ahead: atAngle(radians(facing)), reach };
}

/** The same base elsewhere. A copy made by spreading would be a new kind of object, which slows all that measures it. */
export function movedTo(
  { shape, halfLength, halfWidth, facing, ahead, reach }: Footing,
  x: number,
  y: number,
): Footing {
  return { shape, halfLength, halfWidth, x, y, facing, ahead, reach };
}

export function betweenCentres(a: Outline, b: Outline): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

export function convexOutline(points: Vec[]): Convex {
  const { x, y } = centreOf(points);
  const reach = Math.max(...points.map((point) => distance(point, { x, y })));
  const normals = edgesOf(points).map(([from, to]) => direction(perpendicular(minus(from, to))));
  return {
    shape: 'convex',
    halfLength: reach,
    halfWidth: reach,
    x,
    y,
    facing: 0,
    ahead: { x: 1, y: 0 },
    reach,
    points,
    normals,
  };
}

export function pointOutline({ x, y }: Vec): Footing {
  return outlineAt({ shape: 'round', halfLength: 0, halfWidth: 0 }, { x, y, facing: 0 });
}

/** Smaller by `margin` on every side. */
export function shrunk(outline: Outline, margin: number): Outline {
  if (outline.shape === 'convex') {
    const { points, normals } = outline;
    const inward = edgesOf(normals).map(([before, after]) => scaled(direction(plus(before, after)), -margin));
    return convexOutline(points.map((point, index) => plus(point, inward.at(index - 1) ?? point)));
  }
  const { shape, x, y, facing, ahead } = outline;
  const halfLength = outline.halfLength - margin;
  const halfWidth = outline.halfWidth - margin;
  return { shape, halfLength, halfWidth, x, y, facing, ahead, reach: reachOf(shape, halfLength, halfWidth) };
}

/** A table point in the outline's own frame, where it is centred and faces along x. */
export function toLocal({ x, y, ahead }: Outline, point: Vec): Vec {
  const dx = point.x - x;
  const dy = point.y - y;
  return { x: dx * ahead.x + dy * ahead.y, y: dy * ahead.x - dx * ahead.y };
}

export function atPose({ x, y, facing }: Pose, local: Vec): Vec {
  return toTable({ x, y, ahead: atAngle(radians(facing)) }, local);
}

export function toTable({ x, y, ahead }: Vec & { ahead: Vec }, local: Vec): Vec {
  return { x: x + local.x * ahead.x - local.y * ahead.y, y: y + local.x * ahead.y + local.y * ahead.x };
}

/** The outline's furthest point in a direction. */
export function furthest(outline: Outline, { x, y }: Vec): Vec {
  if (outline.shape === 'convex') return furthestOf(outline.points, x, y);
  const { halfLength, halfWidth, ahead } = outline;
  let along = ahead.x * x + ahead.y * y;
  let across = ahead.x * y - ahead.y * x;
  if (outline.shape === 'box') {
    along = along < 0 ? -halfLength : halfLength;
    across = across < 0 ? -halfWidth : halfWidth;
  } else {
    const size = lengthOf(along * halfLength, across * halfWidth) || 1;
    along = (along * halfLength ** 2) / size;
    across = (across * halfWidth ** 2) / size;
  }
  return { x: outline.x + along * ahead.x - across * ahead.y, y: outline.y + along * ahead.y + across * ahead.x };
}

/** Of one point or more. */
export function furthestOf<Point extends Vec>(points: readonly Point[], x: number, y: number): Point {
  let found = points[0]!;
  for (const point of points) if (point.x * x + point.y * y > found.x * x + found.y * y) found = point;
  return found;
}

export function corners(outline: Outline): Vec[] {
  if (outline.shape === 'convex') return outline.points;
  const { halfLength: x, halfWidth: y } = outline;
  return [
    toTable(outline, { x, y }),
    toTable(outline, { x: -x, y }),
    toTable(outline, { x: -x, y: -y }),
    toTable(outline, { x, y: -y }),
  ];
}

/** The outward directions of the sides of a box or a convex shape. */
export function sideNormals(outline: Outline): Vec[] {
  if (outline.shape === 'convex') return outline.normals;
  const { x, y } = outline.ahead;
  return [
    { x, y },
    { x: -y, y: x },
    { x: -x, y: -y },
    { x: y, y: -x },
  ];
}

/** How far a point is outside the line of the side that it is furthest outside. Negative within. */
export function beyondSides({ points, normals }: Convex, x: number, y: number): number {
  let most = -Infinity;
  for (let side = 0; side < normals.length; side++) {
    const corner = points[side]!;
    const normal = normals[side]!;
    most = Math.max(most, (x - corner.x) * normal.x + (y - corner.y) * normal.y);
  }
  return most;
}

export function contains(outline: Outline, point: Vec): boolean {
  if (outline.shape === 'convex') return beyondSides(outline, point.x, point.y) <= 0;
  const local = toLocal(outline, point);
  const x = Math.abs(local.x) / outline.halfLength;
  const y = Math.abs(local.y) / outline.halfWidth;
  return outline.shape === 'box' ? x <= 1 && y <= 1 : x * x + y * y <= 1;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boundsOf(outlines: readonly Outline[]): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const outline of outlines) {
    const { x, y } = outline;
    const halfAcross = furthest(outline, { x: 1, y: 0 }).x - x;
    const halfDown = furthest(outline, { x: 0, y: 1 }).y - y;
    bounds.left = Math.min(bounds.left, x - halfAcross);
    bounds.right = Math.max(bounds.right, x + halfAcross);
    bounds.top = Math.min(bounds.top, y - halfDown);
    bounds.bottom = Math.max(bounds.bottom, y + halfDown);
  }
  return bounds;
}

/** A circle that holds all the outlines, for ruling a whole group out with one test. */
export function circleAround(outlines: readonly Outline[]): Footing {
  const share = 1 / Math.max(1, outlines.length);
  const x = sum(outlines, (outline) => outline.x) * share;
  const y = sum(outlines, (outline) => outline.y) * share;
  let radius = 0;
  for (const outline of outlines) radius = Math.max(radius, lengthOf(outline.x - x, outline.y - y) + outline.reach);
  return outlineAt({ shape: 'round', halfLength: radius, halfWidth: radius }, { x, y, facing: 0 });
}
