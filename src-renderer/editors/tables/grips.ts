import { atPose } from '#shared/geometry/outline';
import { edgesOf, signedArea } from '#shared/geometry/polygon';
import { centreOf, distance, pathLength, type Vec } from '#shared/geometry/vector';
import { best } from '#shared/lists';
import { partAt, partsOfPiece, pointsOf, smallestAt, type Part } from '#shared/tabletop/table/parts';
import { boundsAround } from '#shared/tabletop/table/piece-shape';
import type { Table } from '#shared/tabletop/table/table';

export const REACH_PIXELS = 7;
const STALK_PIXELS = 22;
const LEAST_SIDE_PIXELS = 36;

/** A `side` handle makes a new corner after the one numbered `corner`. */
export interface Handle {
  type: 'corner' | 'side' | 'turn';
  part: Part;
  corner: number;
  at: Vec;
}

/** What a press landed on. */
export type Grip = Handle | { type: 'body'; part: Part };

/** Only a part that is selected alone has handles. */
export function handlesOf(table: Table, [part, ...others]: readonly Part[], pixel: number): Handle[] {
  if (!part || others.length > 0 || part.kind === 'objective') return [];
  const points = pointsOf(table, part);
  const handles = points.map((at, corner): Handle => ({ type: 'corner', part, corner, at }));
  if (part.kind === 'wall') return handles;
  // On a thin shape they would leave nowhere to take hold of it.
  const isThin = Math.abs(signedArea(points)) / pathLength(points) < REACH_PIXELS * pixel;
  edgesOf(isThin ? [] : points).forEach((side, corner) => {
    if (distance(...side) >= LEAST_SIDE_PIXELS * pixel)
      handles.push({ type: 'side', part, corner, at: centreOf(side) });
  });
  const piece = part.kind === 'piece' && table.terrain[part.index];
  if (piece) {
    const at = atPose(piece, { x: 0, y: boundsAround(piece.footprint).top - STALK_PIXELS * pixel });
    handles.push({ type: 'turn', part, corner: 0, at });
  }
  return handles;
}

export function gripAt(table: Table, selection: readonly Part[], at: Vec, pixel: number): Grip | null {
  const reach = REACH_PIXELS * pixel;
  const near = handlesOf(table, selection, pixel).filter((handle) => distance(handle.at, at) <= reach);
  const handle = best(near, (each) => -distance(each.at, at));
  if (handle) return handle;
  const part = partAt(table, at, reach);
  return part ? { type: 'body', part } : null;
}

/** A click on a piece that is selected already goes one level in, to the wall or floor under it. */
export function innerPartAt(table: Table, index: number, at: Vec, pixel: number): Part | undefined {
  return smallestAt(table, partsOfPiece(table, index), at, (REACH_PIXELS * pixel) / 2);
}
