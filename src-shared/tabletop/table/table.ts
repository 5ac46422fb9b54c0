import { z } from 'zod';
import { idSchema, nameSchema, numberBetween } from '../../fields';
import { outlineAt, toTable, type Outline } from '../../geometry/outline';
import { centreOf, distance } from '../../geometry/vector';

export const MAX_TABLE_SIDE = 240;
const WALL_THICKNESS = 0.3;

const coordinate = numberBetween('A position in inches', -MAX_TABLE_SIDE, 2 * MAX_TABLE_SIDE);
export const pointSchema = z.strictObject({ x: coordinate, y: coordinate });
export const facingSchema = numberBetween('A facing in degrees', -360, 360);

const ruinSchema = z.strictObject({
  type: z.literal('ruin'),
  /** The centre of its footprint, whose length runs along its facing. */
  x: coordinate,
  y: coordinate,
  facing: facingSchema,
  length: numberBetween('A footprint in inches', 0.5, MAX_TABLE_SIDE),
  width: numberBetween('A footprint in inches', 0.5, MAX_TABLE_SIDE),
  /** Measured from the footprint's centre, before it is turned. */
  walls: z.array(z.strictObject({ from: pointSchema, to: pointSchema })).max(20),
});
export type Terrain = z.infer<typeof ruinSchema>;

export const tableSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  width: numberBetween("A table's side in inches", 12, MAX_TABLE_SIDE),
  height: numberBetween("A table's side in inches", 12, MAX_TABLE_SIDE),
  terrain: z.array(ruinSchema).max(100),
});
export type Table = z.infer<typeof tableSchema>;

/** A table as the geometry sees it. */
export interface Ground {
  edge: Outline;
  ruins: Outline[];
  walls: Outline[];
}

function footprintOf(piece: Terrain): Outline {
  return outlineAt({ shape: 'box', halfLength: piece.length / 2, halfWidth: piece.width / 2 }, piece);
}

function wallsOf(piece: Terrain): Outline[] {
  return piece.walls.map(({ from, to }) => {
    const centre = toTable(footprintOf(piece), centreOf([from, to]));
    const facing = piece.facing + (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const halfLength = (distance(from, to) + WALL_THICKNESS) / 2;
    return outlineAt({ shape: 'box', halfLength, halfWidth: WALL_THICKNESS / 2 }, { ...centre, facing });
  });
}

export function groundOf({ width, height, terrain }: Table): Ground {
  const [x, y] = [width / 2, height / 2];
  return {
    edge: outlineAt({ shape: 'box', halfLength: x, halfWidth: y }, { x, y, facing: 0 }),
    ruins: terrain.map(footprintOf),
    walls: terrain.flatMap(wallsOf),
  };
}
