import { distanceToSegment, inTriangle, overlap } from './gap';
import { chord, crosses, silhouette } from './lines';
import { contains, corners, furthest, shrunk, sideNormals, type Outline } from './outline';
import { direction, distance, minus, perpendicular, plus, scaled, type Vec } from './vector';

/** A line that touches a blocker is blocked, so trial lines pass corners and edges by this much. */
const CLEARANCE = 1e-4;

/** A quick test for leaving out blockers that are too far from the way between two outlines to matter. */
export function liesBetween(a: Outline, b: Outline, blocker: Outline): boolean {
  const { x, y } = blocker;
  const reach = blocker.reach + Math.max(a.reach, b.reach);
  if (a.x < x - reach ? b.x < x - reach : a.x > x + reach && b.x > x + reach) return false;
  if (a.y < y - reach ? b.y < y - reach : a.y > y + reach && b.y > y + reach) return false;
  return distanceToSegment(a, b, blocker) <= reach;
}

/** A blocker that spans a corridor wide enough for both outlines stops every line: the usual case, settled quickly. */
function isWalledOff(a: Outline, b: Outline, blockers: readonly Outline[]): boolean {
  if (distance(a, b) <= a.reach + b.reach) return false;
  const ahead = direction(minus(b, a));
  const aside = scaled(perpendicular(ahead), Math.max(a.reach, b.reach));
  const start = plus(a, scaled(ahead, a.reach));
  const end = minus(b, scaled(ahead, b.reach));
  return blockers.some(
    (blocker) =>
      crosses(blocker, plus(start, aside), plus(end, aside)) &&
      crosses(blocker, minus(start, aside), minus(end, aside)),
  );
}

/** Whether the line through two points meets both outlines, with nothing on the stretch between them. */
function isSightLine(p: Vec, q: Vec, a: Outline, b: Outline, blockers: readonly Outline[]): boolean {
  const inA = chord(a, p, q);
  const inB = inA && chord(b, p, q);
  if (!inA || !inB) return false;
  const start = Math.min(inA[1], inB[1]);
  const end = Math.max(inA[0], inB[0]);
  return blockers.every((blocker) => {
    const inBlocker = chord(blocker, p, q);
    return inBlocker === null || inBlocker[0] > end || inBlocker[1] < start;
  });
}

function clearCorners(blockers: readonly Outline[]): Vec[] {
  return blockers.flatMap((blocker) => corners(shrunk(blocker, -CLEARANCE)));
}

/**
 * Whether one straight line joins the two outlines without touching a blocker. Any clear line can be slid and turned
 * until it grazes two things, so only such lines are tried.
 */
export function hasClearLine(a: Outline, b: Outline, blockers: readonly Outline[]): boolean {
  if (blockers.length === 0 || isSightLine(a, b, a, b, blockers)) return true;
  if (isWalledOff(a, b, blockers)) return false;

  const innerA = shrunk(a, CLEARANCE);
  const innerB = shrunk(b, CLEARANCE);
  const normals = blockers.flatMap(sideNormals);
  if (normals.some((normal) => isSightLine(furthest(innerA, normal), furthest(innerB, normal), a, b, blockers)))
    return true;
  // An outline that stands partly in a blocker looks out from where it sticks out furthest.
  const lookouts = blockers
    .filter((blocker) => overlap(a, blocker))
    .flatMap(sideNormals)
    .map((normal) => furthest(innerA, normal));
  const pivots = [...clearCorners(blockers), ...lookouts];
  return pivots.some((pivot, index) =>
    [...(silhouette(innerA, pivot) ?? []), ...(silhouette(innerB, pivot) ?? []), ...pivots.slice(index + 1)].some(
      (other) => isSightLine(pivot, other, a, b, blockers),
    ),
  );
}

function seesAllFrom(eye: Vec, target: Outline, blockers: readonly Outline[]): boolean {
  const edges = silhouette(target, eye);
  if (!edges) return true;
  const [left, right] = edges;
  const isBefore = (corner: Vec): boolean => inTriangle(eye, left, right, corner) && !contains(target, corner);
  return blockers.every(
    (blocker) => !crosses(blocker, eye, left) && !crosses(blocker, eye, right) && !corners(blocker).some(isBefore),
  );
}

/** VIS-3: whether, from one point of the observer, no blocker lies before any of the target's facing outline. */
export function hasFullView(observer: Outline, target: Outline, blockers: readonly Outline[]): boolean {
  if (blockers.length === 0) return true;
  const ahead = minus(target, observer);
  if (seesAllFrom(furthest(observer, ahead), target, blockers)) return true;
  if (isWalledOff(observer, target, blockers)) return false;
  const aside = perpendicular(ahead);
  const eyes = [
    ...[aside, scaled(aside, -1), ...blockers.flatMap(sideNormals)].map((towards) => furthest(observer, towards)),
    ...clearCorners(blockers).flatMap((corner) => silhouette(observer, corner) ?? []),
  ];
  return eyes.some((eye) => seesAllFrom(eye, target, blockers));
}
