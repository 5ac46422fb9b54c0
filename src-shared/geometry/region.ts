import earcut from 'earcut';
import { times } from '../lists';
import { areWithin, overlap } from './gap';
import { convexOutline, furthest, pointOutline, type Outline } from './outline';
import { edgesOf, isInPolygon, signedArea } from './polygon';
import { atAngle, cross, minus, type Vec } from './vector';

/** A piece of ground of any shape that does not cross itself: a footprint or a deployment zone. */
export interface Region {
  points: Vec[];
  /** Convex pieces that together cover it, and its sides, each as an outline of no width. */
  parts: Outline[];
  sides: Outline[];
}

function isConvex(points: readonly Vec[]): boolean {
  const steps = edgesOf(points).map(([from, to]) => minus(to, from));
  return edgesOf(steps).every(([step, next]) => cross(step, next) >= -1e-9);
}

function triangles(points: readonly Vec[]): Vec[][] {
  const indices = earcut(points.flatMap(({ x, y }) => [x, y]));
  return times(indices.length / 3, (triangle) =>
    indices.slice(3 * triangle, 3 * triangle + 3).flatMap((index) => points[index] ?? []),
  );
}

function clockwise(points: readonly Vec[]): Vec[] {
  return signedArea(points) < 0 ? points.toReversed() : [...points];
}

export function regionOf(corners: readonly Vec[]): Region {
  const points = clockwise(corners);
  const parts = isConvex(points) ? [points] : triangles(points).map(clockwise);
  return { points, parts: parts.map(convexOutline), sides: edgesOf(points).map(convexOutline) };
}

/** MEAS-5. A base that only touches the edge from outside is not in. */
export function isPartlyIn(outline: Outline, { parts }: Region): boolean {
  return parts.some((part) => overlap(outline, part));
}

export function isWhollyIn(outline: Outline, { points, sides }: Region): boolean {
  return isInPolygon(points, outline) && !sides.some((side) => overlap(outline, side));
}

const RIM_DIRECTIONS = times(32, (index) => atAngle((index * Math.PI) / 16));

/** Whether all of an outline is within `range` of a region, judged at points round its rim. */
export function isWhollyNear(outline: Outline, { parts }: Pick<Region, 'parts'>, range: number): boolean {
  if (!parts.some((part) => areWithin(outline, part, range))) return false;
  return RIM_DIRECTIONS.every((towards) => {
    const point = pointOutline(furthest(outline, towards));
    return parts.some((part) => areWithin(point, part, range));
  });
}
