import { joined } from '../lists';
import { onceEach } from '../once-each';
import { inTriangle, offSegment, overlap } from './gap';
import { crosses, findChord, silhouette, type Chord } from './lines';
import { betweenCentres, contains, corners, furthest, shrunk, sideNormals, type Outline } from './outline';
import { perpendicular, scaled, type Vec } from './vector';

/** A line that touches a blocker is blocked, so trial lines pass corners and edges by this much. */
const CLEARANCE = 1e-4;

/** A quick test for leaving out blockers that are too far from the way between two outlines to matter. */
export function liesBetween(a: Outline, b: Outline, blocker: Outline): boolean {
  const { x, y } = blocker;
  const reach = blocker.reach + Math.max(a.reach, b.reach);
  if (a.x < x - reach ? b.x < x - reach : a.x > x + reach && b.x > x + reach) return false;
  if (a.y < y - reach ? b.y < y - reach : a.y > y + reach && b.y > y + reach) return false;
  return offSegment(b.x - a.x, b.y - a.y, x - a.x, y - a.y) <= reach;
}

/** A blocker that spans a corridor wide enough for both outlines stops every line: the usual case, settled quickly. */
function isWalledOff(a: Outline, b: Outline, blockers: readonly Outline[]): boolean {
  const apart = betweenCentres(a, b);
  if (apart <= a.reach + b.reach) return false;
  const x = (b.x - a.x) / apart;
  const y = (b.y - a.y) / apart;
  const half = Math.max(a.reach, b.reach);
  const cuts = (blocker: Outline, aside: number): boolean =>
    crosses(
      blocker,
      { x: a.x + x * a.reach - y * aside, y: a.y + y * a.reach + x * aside },
      { x: b.x - x * b.reach - y * aside, y: b.y - y * b.reach + x * aside },
    );
  return blockers.some((blocker) => cuts(blocker, half) && cuts(blocker, -half));
}

const inside: Chord = { enters: -Infinity, leaves: Infinity };

/** Whether the line through two points meets both outlines, with nothing on the stretch between them. */
function isSightLine({ x, y }: Vec, to: Vec, a: Outline, b: Outline, blockers: readonly Outline[]): boolean {
  const { x: toX, y: toY } = to;
  if (!findChord(inside, a, x, y, toX, toY)) return false;
  const { enters, leaves } = inside;
  if (!findChord(inside, b, x, y, toX, toY)) return false;
  const start = Math.min(leaves, inside.leaves);
  const end = Math.max(enters, inside.enters);
  for (const blocker of blockers)
    if (findChord(inside, blocker, x, y, toX, toY) && inside.enters <= end && inside.leaves >= start) return false;
  return true;
}

const clearCornersOf = onceEach((blocker: Outline) => corners(shrunk(blocker, -CLEARANCE)));

/**
 * Whether one straight line joins the two outlines without touching a blocker. Any clear line can be slid and turned
 * until it grazes two things, so only such lines are tried.
 */
export function hasClearLine(a: Outline, b: Outline, blockers: readonly Outline[]): boolean {
  if (blockers.length === 0 || isSightLine(a, b, a, b, blockers)) return true;
  if (isWalledOff(a, b, blockers)) return false;

  const innerA = shrunk(a, CLEARANCE);
  const innerB = shrunk(b, CLEARANCE);
  const pivots = joined(blockers.map(clearCornersOf));
  for (const blocker of blockers) {
    const isStoodIn = overlap(a, blocker);
    for (const normal of sideNormals(blocker)) {
      const edge = furthest(innerA, normal);
      if (isSightLine(edge, furthest(innerB, normal), a, b, blockers)) return true;
      // An outline that stands partly in a blocker looks out from where it sticks out furthest.
      if (isStoodIn) pivots.push(edge);
    }
  }
  return pivots.some((pivot, index) => {
    const isSeenBy = (other: Vec): boolean => isSightLine(pivot, other, a, b, blockers);
    if (silhouette(innerA, pivot)?.some(isSeenBy) || silhouette(innerB, pivot)?.some(isSeenBy)) return true;
    for (let other = index + 1; other < pivots.length; other++) if (isSeenBy(pivots[other]!)) return true;
    return false;
  });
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
  const ahead = { x: target.x - observer.x, y: target.y - observer.y };
  if (seesAllFrom(furthest(observer, ahead), target, blockers)) return true;
  if (isWalledOff(observer, target, blockers)) return false;
  const seesFrom = (eye: Vec): boolean => seesAllFrom(eye, target, blockers);
  const seesFromSide = (towards: Vec): boolean => seesFrom(furthest(observer, towards));
  const aside = perpendicular(ahead);
  return (
    seesFromSide(aside) ||
    seesFromSide(scaled(aside, -1)) ||
    blockers.some(
      (blocker) =>
        sideNormals(blocker).some(seesFromSide) ||
        clearCornersOf(blocker).some((corner) => silhouette(observer, corner)?.some(seesFrom)),
    )
  );
}
