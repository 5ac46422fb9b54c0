import { atPose, type Bounds, type Pose } from '../../geometry/outline';
import { minus, type Vec } from '../../geometry/vector';
import { samePoints, tidy } from './mirror';
import type { Terrain, TerrainPiece, TerrainType } from './terrain';

export type PieceShape = Omit<TerrainPiece, 'id' | 'name'>;

export const TERRAIN_NAMES: Record<TerrainType, string> = {
  ruin: 'Ruin',
  woods: 'Woods',
  crater: 'Crater',
  barricade: 'Barricade',
  debris: 'Debris',
  hill: 'Hill',
};

const USUAL_HEIGHTS: Record<TerrainType, number> = {
  ruin: 5,
  woods: 5,
  crater: 0.5,
  barricade: 1.5,
  debris: 2,
  hill: 2,
};

export function boundsAround(points: readonly Vec[]): Bounds {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function middleOf(points: readonly Vec[]): Vec {
  const { left, top, right, bottom } = boundsAround(points);
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Across and down. */
export function spanOf(points: readonly Vec[]): Vec {
  const { left, top, right, bottom } = boundsAround(points);
  return { x: right - left, y: bottom - top };
}

/** The rectangle that just holds some points. */
export function boxAround(points: readonly Vec[]): Vec[] {
  const { left, top, right, bottom } = boundsAround(points);
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function isRectangle({ footprint }: PieceShape): boolean {
  return samePoints(footprint, boxAround(footprint));
}

/** The reverse of `atPose`. */
export function fromPose(pose: Pose, point: Vec): Vec {
  return tidy(atPose({ x: 0, y: 0, facing: -pose.facing }, minus(point, pose)));
}

export function shapeOf({ type, height, footprint, walls, floors }: PieceShape): PieceShape {
  return { type, height, footprint, walls, floors };
}

function mapped(piece: Terrain, change: (point: Vec) => Vec): Terrain {
  const moved = (point: Vec): Vec => tidy(change(point));
  return {
    ...piece,
    footprint: piece.footprint.map(moved),
    walls: piece.walls.map(({ from, to }) => ({ from: moved(from), to: moved(to) })),
    floors: piece.floors.map(({ height, outline }) => ({ height, outline: outline.map(moved) })),
  };
}

/** The same piece with its origin, which it turns about and is placed by, in its middle. */
export function recentred(piece: Terrain): Terrain {
  const middle = middleOf(piece.footprint);
  return { ...mapped(piece, (point) => minus(point, middle)), ...tidy(atPose(piece, middle)) };
}

/** Stretched along its own axes, walls and floors too. `fixed` stays where it is. */
export function stretched(piece: Terrain, by: Vec, fixed: Vec = middleOf(piece.footprint)): Terrain {
  return recentred(
    mapped(piece, ({ x, y }) => ({ x: fixed.x + (x - fixed.x) * by.x, y: fixed.y + (y - fixed.y) * by.y })),
  );
}

/** A rectangle with one corner pulled to a point of the table, and the opposite corner left alone. */
export function pulled(piece: Terrain, corner: number, to: Vec): Terrain {
  const [held = to, fixed = to] = [piece.footprint[corner], piece.footprint[(corner + 2) % 4]];
  const [before, after] = [minus(held, fixed), minus(fromPose(piece, to), fixed)];
  return stretched(piece, { x: after.x / before.x, y: after.y / before.y }, fixed);
}

/** A height that was never changed follows the type. */
export function retyped(piece: Terrain, type: TerrainType): Terrain {
  return { ...piece, type, height: piece.height === USUAL_HEIGHTS[piece.type] ? USUAL_HEIGHTS[type] : piece.height };
}

export function drawnPiece(type: TerrainType, footprint: Vec[]): Terrain {
  return recentred({ type, height: USUAL_HEIGHTS[type], footprint, walls: [], floors: [], x: 0, y: 0, facing: 0 });
}
