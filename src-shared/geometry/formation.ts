import { sum } from '../lists';
import type { Pose, Size } from './outline';
import { atAngle, centreOf, minus, perpendicular, plus, radians, scaled, type Vec } from './vector';

const ELBOW_ROOM = 0.3;

/** Ranks and files centred on `at`, all facing its way. Deeper bases go to the back, where they leave no gaps. */
export function block(sizes: readonly Size[], at: Pose): Pose[] {
  const files = sizes.length <= 3 ? sizes.length : Math.ceil(Math.sqrt(sizes.length * 1.5));
  const ahead = atAngle(radians(at.facing));
  const waiting = sizes.map((size, place) => ({ ...size, place })).toSorted((a, b) => a.halfLength - b.halfLength);
  const spots: Vec[] = [];
  let front = 0;
  while (waiting.length > 0) {
    // A rank of one would have too few neighbours (COH-1).
    const rank = waiting.splice(0, waiting.length === files + 1 && sizes.length > 4 ? files - 1 : files);
    // So would a small base at the end of a rank of large ones.
    const [end, next] = rank;
    if (end && next && end.halfLength < next.halfLength) rank.splice(0, 2, next, end);
    let along = -sum(rank, ({ halfWidth }) => halfWidth + ELBOW_ROOM / 2);
    for (const { halfLength, halfWidth, place } of rank) {
      along += halfWidth + ELBOW_ROOM / 2;
      spots[place] = plus(scaled(perpendicular(ahead), along), scaled(ahead, -front - halfLength));
      along += halfWidth + ELBOW_ROOM / 2;
    }
    front += 2 * Math.max(...rank.map(({ halfLength }) => halfLength)) + ELBOW_ROOM;
  }
  const shift = minus(at, centreOf(spots));
  return spots.map((spot) => ({ x: spot.x + shift.x, y: spot.y + shift.y, facing: at.facing }));
}

/** Points an inch apart on widening circles, for finding the nearest place where something fits. */
export function* outwardFrom(centre: Vec, limit: number): Generator<Vec> {
  const { x, y } = centre;
  yield centre;
  for (let radius = 1; radius <= limit; radius++) {
    const count = Math.ceil(2 * Math.PI * radius);
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * index) / count;
      yield { x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius };
    }
  }
}

/** COH-1: each member has enough neighbours, and all form one connected group. */
export function isCoherent<T>(members: readonly T[], areNear: (a: T, b: T) => boolean, needed: number): boolean {
  const reached = new Set(members.slice(0, 1));
  for (const member of reached) {
    const neighbours = members.filter((other) => other !== member && areNear(member, other));
    if (neighbours.length < needed) return false;
    for (const neighbour of neighbours) reached.add(neighbour);
  }
  return reached.size === members.length;
}
