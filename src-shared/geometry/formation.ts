import { times } from '../lists';
import { areWithin } from './gap';
import type { Outline, Pose, Size } from './outline';
import { atAngle, centreOf, minus, perpendicular, plus, radians, scaled, type Vec } from './vector';

const ELBOW_ROOM = 0.3;

/** Ranks and files centred on `at`, first model at the front, all facing its way. */
export function block(sizes: readonly Size[], at: Pose): Pose[] {
  const files = sizes.length <= 3 ? sizes.length : Math.ceil(Math.sqrt(sizes.length * 1.5));
  const ahead = atAngle(radians(at.facing));
  const spots: Vec[] = [];
  let back = 0;
  for (let first = 0; first < sizes.length; first += files) {
    const rank = sizes.slice(first, first + files);
    const halfDepth = Math.max(...rank.map((size) => size.halfLength)) + ELBOW_ROOM / 2;
    let along = -rank.reduce((width, size) => width + size.halfWidth + ELBOW_ROOM / 2, 0);
    for (const { halfWidth } of rank) {
      along += halfWidth + ELBOW_ROOM / 2;
      spots.push(plus(scaled(perpendicular(ahead), along), scaled(ahead, -back - halfDepth)));
      along += halfWidth + ELBOW_ROOM / 2;
    }
    back += 2 * halfDepth;
  }
  const shift = minus(at, centreOf(spots));
  return spots.map((spot) => ({ ...plus(spot, shift), facing: at.facing }));
}

/** Points an inch apart on widening circles, for finding the nearest place where something fits. */
export function* outwardFrom(centre: Vec, limit: number): Generator<Vec> {
  yield centre;
  for (let radius = 1; radius <= limit; radius++) {
    const count = Math.ceil(2 * Math.PI * radius);
    yield* times(count, (index) => plus(centre, scaled(atAngle((2 * Math.PI * index) / count), radius)));
  }
}

/** COH-1: each outline has enough neighbours within `range`, and all form one connected group. */
export function isCoherent(outlines: readonly Outline[], range: number, neighboursNeeded: number): boolean {
  const reached = new Set(outlines.slice(0, 1));
  for (const outline of reached) {
    const neighbours = outlines.filter((other) => other !== outline && areWithin(outline, other, range));
    if (neighbours.length < neighboursNeeded) return false;
    for (const neighbour of neighbours) reached.add(neighbour);
  }
  return reached.size === outlines.length;
}
