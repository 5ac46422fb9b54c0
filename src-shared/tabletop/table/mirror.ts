import { atPose } from '../../geometry/outline';
import { distance, type Vec } from '../../geometry/vector';
import type { Table } from './table';
import type { Terrain } from './terrain';

export type Extent = Pick<Table, 'width' | 'height'>;

/** To a ten-thousandth, which keeps the crumbs of floating point out of stored tables. */
export function tidyNumber(value: number): number {
  return Math.round(value * 10_000) / 10_000 + 0;
}

export function tidy({ x, y }: Vec): Vec {
  return { x: tidyNumber(x), y: tidyNumber(y) };
}

/** The same direction, from 0 up to 360. */
export function tidyFacing(degrees: number): number {
  return tidyNumber(((degrees % 360) + 360) % 360) % 360;
}

/** The point opposite, through the centre of the table. */
export function halfTurn({ width, height }: Extent, { x, y }: Vec): Vec {
  return tidy({ x: width - x, y: height - y });
}

export function twinOf(size: Extent, piece: Terrain): Terrain {
  return { ...piece, ...halfTurn(size, piece), facing: tidyFacing(piece.facing + 180) };
}

export function footprintOf(piece: Terrain): Vec[] {
  return piece.footprint.map((point) => atPose(piece, point));
}

const SAME_PLACE = 0.01;

export function samePoints(a: readonly Vec[], b: readonly Vec[]): boolean {
  const covers = (some: readonly Vec[], others: readonly Vec[]): boolean =>
    some.every((point) => others.some((other) => distance(point, other) < SAME_PLACE));
  return a.length === b.length && covers(a, b) && covers(b, a);
}

/** Whether two pieces are the same to a player: the same ground, walls and floors, however each was drawn. */
export function samePiece(a: Terrain, b: Terrain): boolean {
  if (
    a.type !== b.type ||
    a.footprint.length !== b.footprint.length ||
    a.height !== b.height ||
    !samePoints(footprintOf(a), footprintOf(b))
  )
    return false;
  const parts = (piece: Terrain): { height: number; points: Vec[] }[] =>
    [...piece.walls.map(({ from, to }) => ({ height: -1, outline: [from, to] })), ...piece.floors].map(
      ({ height, outline }) => ({ height, points: outline.map((point) => atPose(piece, point)) }),
    );
  const [ours, theirs] = [parts(a), parts(b)];
  return (
    ours.length === theirs.length &&
    ours.every((part) => theirs.some((other) => part.height === other.height && samePoints(part.points, other.points)))
  );
}

/** The index of the piece that stands opposite, which for one in the very centre may be its own. -1 if there is none. */
export function twinIndex(table: Table, piece: Terrain): number {
  const twin = twinOf(table, piece);
  return table.terrain.findIndex((other) => samePiece(twin, other));
}

export function oppositeObjective(table: Table, at: Vec): number {
  return table.objectives.findIndex((other) => samePoints([halfTurn(table, at)], [other]));
}

export function zonesMatch({ zones: [first, second], ...size }: Table): boolean {
  return samePoints(
    (first ?? []).map((point) => halfTurn(size, point)),
    second ?? [],
  );
}
