import { distanceToSegment, inTriangle } from './gap';
import { chord, crosses, silhouette } from './lines';
import { contains, corners, furthest, shrunk, sideNormals, type Outline } from './outline';
import { direction, distance, minus, perpendicular, plus, scaled, type Vec } from './vector';

/** A line that touches a blocker is blocked, so trial lines pass corners and edges by this much. */
const CLEARANCE = 1e-4;

/** The boxes near enough to the way between two outlines to matter. */
function between(a: Outline, b: Outline, boxes: readonly Outline[]): Outline[] {
  const spread = Math.max(a.reach, b.reach);
  return boxes.filter((box) => distanceToSegment(a, b, box) <= box.reach + spread);
}

/** A box that spans a corridor wide enough for both outlines stops every line: the usual case, settled quickly. */
function isWalledOff(a: Outline, b: Outline, boxes: readonly Outline[]): boolean {
  if (distance(a, b) <= a.reach + b.reach) return false;
  const ahead = direction(minus(b, a));
  const aside = scaled(perpendicular(ahead), Math.max(a.reach, b.reach));
  const start = plus(a, scaled(ahead, a.reach));
  const end = minus(b, scaled(ahead, b.reach));
  return boxes.some(
    (box) => crosses(box, plus(start, aside), plus(end, aside)) && crosses(box, minus(start, aside), minus(end, aside)),
  );
}

/** Whether the line through two points meets both outlines, with nothing on the stretch between them. */
function isSightLine(p: Vec, q: Vec, a: Outline, b: Outline, boxes: readonly Outline[]): boolean {
  const inA = chord(a, p, q);
  const inB = inA && chord(b, p, q);
  if (!inA || !inB) return false;
  const start = Math.min(inA[1], inB[1]);
  const end = Math.max(inA[0], inB[0]);
  return boxes.every((box) => {
    const inBox = chord(box, p, q);
    return inBox === null || inBox[0] > end || inBox[1] < start;
  });
}

function clearCorners(boxes: readonly Outline[]): Vec[] {
  return boxes.flatMap((box) => corners(shrunk(box, -CLEARANCE)));
}

/**
 * Whether one straight line joins the two outlines without touching a box. Any clear line can be slid and turned
 * until it grazes two things, so only such lines are tried.
 */
export function hasClearLine(a: Outline, b: Outline, allBoxes: readonly Outline[]): boolean {
  const boxes = between(a, b, allBoxes);
  if (boxes.length === 0 || isSightLine(a, b, a, b, boxes)) return true;
  if (isWalledOff(a, b, boxes)) return false;

  const innerA = shrunk(a, CLEARANCE);
  const innerB = shrunk(b, CLEARANCE);
  const normals = boxes.flatMap(sideNormals);
  // An outline that stands partly in a box looks out from where it sticks out furthest.
  const lookouts = normals.map((normal) => furthest(innerA, normal));
  if (normals.some((normal) => isSightLine(furthest(innerA, normal), furthest(innerB, normal), a, b, boxes)))
    return true;
  const pivots = [...clearCorners(boxes), ...lookouts.filter((point) => boxes.some((box) => isNear(point, a, box)))];
  return pivots.some((pivot, index) =>
    [...(silhouette(innerA, pivot) ?? []), ...(silhouette(innerB, pivot) ?? []), ...pivots.slice(index + 1)].some(
      (other) => isSightLine(pivot, other, a, b, boxes),
    ),
  );
}

function isNear(point: Vec, outline: Outline, box: Outline): boolean {
  return !contains(box, point) && contains(shrunk(box, -outline.reach), outline);
}

function seesAllFrom(eye: Vec, target: Outline, boxes: readonly Outline[]): boolean {
  const edges = silhouette(target, eye);
  if (!edges) return true;
  const [left, right] = edges;
  const isBefore = (corner: Vec): boolean => inTriangle(eye, left, right, corner) && !contains(target, corner);
  return boxes.every((box) => !crosses(box, eye, left) && !crosses(box, eye, right) && !corners(box).some(isBefore));
}

/** VIS-3: whether, from one point of the observer, no box lies before any of the target's facing outline. */
export function hasFullView(observer: Outline, target: Outline, allBoxes: readonly Outline[]): boolean {
  const boxes = between(observer, target, allBoxes);
  if (boxes.length === 0) return true;
  const ahead = minus(target, observer);
  if (seesAllFrom(furthest(observer, ahead), target, boxes)) return true;
  if (isWalledOff(observer, target, boxes)) return false;
  const aside = perpendicular(ahead);
  const eyes = [
    ...[aside, scaled(aside, -1), ...boxes.flatMap(sideNormals)].map((towards) => furthest(observer, towards)),
    ...clearCorners(boxes).flatMap((corner) => silhouette(observer, corner) ?? []),
  ];
  return eyes.some((eye) => seesAllFrom(eye, target, boxes));
}
