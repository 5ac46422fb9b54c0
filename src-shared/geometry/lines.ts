import { contains, corners, toLocal, toTable, type Outline } from './outline';
import type { Vec } from './vector';

/** The part of an endless line that is in an outline, with the line's `from` at 0 and its `to` at 1. */
export interface Chord {
  enters: number;
  leaves: number;
}

/** Keeps what lies behind one side, where the line starts `outside` it and moves out by `step`. */
function clip(inside: Chord, outside: number, step: number): void {
  if (step < 0) inside.enters = Math.max(inside.enters, -outside / step);
  else if (step > 0) inside.leaves = Math.min(inside.leaves, -outside / step);
  else if (outside > 0) inside.enters = Infinity;
}

/** Writes into `inside`, since sight tries thousands of lines, and says whether the line meets the outline. */
export function findChord(
  inside: Chord,
  outline: Outline,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): boolean {
  inside.enters = -Infinity;
  inside.leaves = Infinity;
  if (outline.shape === 'convex') {
    const { points, normals } = outline;
    for (let side = 0; side < normals.length; side++) {
      const { x, y } = normals[side]!;
      const corner = points[side]!;
      const start = fromX * x + fromY * y;
      clip(inside, start - (corner.x * x + corner.y * y), toX * x + toY * y - start);
    }
    return inside.enters <= inside.leaves && inside.enters < Infinity;
  }
  const { ahead, halfLength, halfWidth } = outline;
  const along = (fromX - outline.x) * ahead.x + (fromY - outline.y) * ahead.y;
  const across = (fromY - outline.y) * ahead.x - (fromX - outline.x) * ahead.y;
  const stepAlong = (toX - outline.x) * ahead.x + (toY - outline.y) * ahead.y - along;
  const stepAcross = (toY - outline.y) * ahead.x - (toX - outline.x) * ahead.y - across;
  if (outline.shape === 'box') {
    clip(inside, along - halfLength, stepAlong);
    clip(inside, -along - halfLength, -stepAlong);
    clip(inside, across - halfWidth, stepAcross);
    clip(inside, -across - halfWidth, -stepAcross);
    return inside.enters <= inside.leaves && inside.enters < Infinity;
  }
  // Squashed to a circle of radius 1, an oval keeps its crossings.
  const x = along / halfLength;
  const y = across / halfWidth;
  const dx = stepAlong / halfLength;
  const dy = stepAcross / halfWidth;
  const square = dx * dx + dy * dy;
  const middle = -(x * dx + y * dy) / square;
  const spread = middle * middle - (x * x + y * y - 1) / square;
  inside.enters = middle - Math.sqrt(spread);
  inside.leaves = middle + Math.sqrt(spread);
  return spread >= 0;
}

const found: Chord = { enters: -Infinity, leaves: Infinity };

/** Where the endless line through two points enters and leaves an outline, with `from` at 0 and `to` at 1. */
export function chord(outline: Outline, from: Vec, to: Vec): [number, number] | null {
  return findChord(found, outline, from.x, from.y, to.x, to.y) ? [found.enters, found.leaves] : null;
}

/** Whether the segment has any point in the outline. Touching counts. */
export function crosses(outline: Outline, from: Vec, to: Vec): boolean {
  return findChord(found, outline, from.x, from.y, to.x, to.y) && found.enters <= 1 && found.leaves >= 0;
}

/** The two edges of an outline as seen from a point, or null from inside it. */
export function silhouette(outline: Outline, eye: Vec): [Vec, Vec] | null {
  const local = toLocal(outline, eye);
  const x = local.x / outline.halfLength;
  const y = local.y / outline.halfWidth;
  if (outline.shape === 'box' || outline.shape === 'convex') {
    if (contains(outline, eye)) return null;
    const points = corners(outline);
    const outermost = (side: number): Vec =>
      points.reduce((a, b) => (side * ((a.x - eye.x) * (b.y - eye.y) - (a.y - eye.y) * (b.x - eye.x)) > 0 ? b : a));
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
