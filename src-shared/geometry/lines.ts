import { contains, corners, toLocal, toTable, type Convex, type Outline } from './outline';
import { cross, dot, minus, type Vec } from './vector';

function slab(start: number, step: number, half: number): [number, number] {
  if (step === 0) return Math.abs(start) <= half ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const first = (-half - start) / step;
  const second = (half - start) / step;
  return first < second ? [first, second] : [second, first];
}

function convexChord({ points, normals }: Convex, from: Vec, to: Vec): [number, number] | null {
  let enters = -Infinity;
  let leaves = Infinity;
  for (let side = 0; side < normals.length; side++) {
    const normal = normals[side] ?? from;
    const start = dot(from, normal);
    const outside = start - dot(points[side] ?? from, normal);
    const step = dot(to, normal) - start;
    if (step < 0) enters = Math.max(enters, -outside / step);
    else if (step > 0) leaves = Math.min(leaves, -outside / step);
    else if (outside > 0) return null;
  }
  return enters <= leaves ? [enters, leaves] : null;
}

/** Where the endless line through two points enters and leaves an outline, with `from` at 0 and `to` at 1. */
export function chord(outline: Outline, from: Vec, to: Vec): [number, number] | null {
  if (outline.shape === 'convex') return convexChord(outline, from, to);
  const start = toLocal(outline, from);
  const step = minus(toLocal(outline, to), start);
  if (outline.shape === 'box') {
    const along = slab(start.x, step.x, outline.halfLength);
    const across = slab(start.y, step.y, outline.halfWidth);
    const enters = Math.max(along[0], across[0]);
    const leaves = Math.min(along[1], across[1]);
    return enters <= leaves ? [enters, leaves] : null;
  }
  // Squashed to a circle of radius 1, an oval keeps its crossings.
  const x = start.x / outline.halfLength;
  const y = start.y / outline.halfWidth;
  const dx = step.x / outline.halfLength;
  const dy = step.y / outline.halfWidth;
  const square = dx * dx + dy * dy;
  const middle = -(x * dx + y * dy) / square;
  const spread = middle * middle - (x * x + y * y - 1) / square;
  return spread >= 0 ? [middle - Math.sqrt(spread), middle + Math.sqrt(spread)] : null;
}

/** Whether the segment has any point in the outline. Touching counts. */
export function crosses(outline: Outline, from: Vec, to: Vec): boolean {
  const inside = chord(outline, from, to);
  return inside !== null && inside[0] <= 1 && inside[1] >= 0;
}

/** The two edges of an outline as seen from a point, or null from inside it. */
export function silhouette(outline: Outline, eye: Vec): [Vec, Vec] | null {
  const local = toLocal(outline, eye);
  const x = local.x / outline.halfLength;
  const y = local.y / outline.halfWidth;
  if (outline.shape === 'box' || outline.shape === 'convex') {
    if (contains(outline, eye)) return null;
    const outermost = (side: number): Vec =>
      corners(outline).reduce((found, corner) =>
        side * cross(minus(found, eye), minus(corner, eye)) > 0 ? corner : found,
      );
    return [outermost(1), outermost(-1)];
  }
  const square = x * x + y * y;
  if (square <= 1) return null;
  const aside = Math.sqrt(square - 1);
  const edge = (side: number): Vec =>
    toTable(outline, {
      x: ((x - side * y * aside) / square) * outline.halfLength,
      y: ((y + side * x * aside) / square) * outline.halfWidth,
    });
  return [edge(1), edge(-1)];
}
