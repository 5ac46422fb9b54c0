import { z } from 'zod';
import { idSchema, nameSchema, numberBetween } from '../../fields';
import { polygonFault } from '../../geometry/polygon';

export const MAX_TABLE_SIDE = 240;
export const MAX_CORNERS = 64;

const coordinate = numberBetween('A position in inches', -MAX_TABLE_SIDE, 2 * MAX_TABLE_SIDE);
export const pointSchema = z.strictObject({ x: coordinate, y: coordinate });
export const facingSchema = numberBetween('A facing in degrees', -360, 360);

export const polygonSchema = z
  .array(pointSchema)
  .max(MAX_CORNERS, { error: `A shape has at most ${MAX_CORNERS} corners`, abort: true })
  .superRefine((points, context) => {
    const message = polygonFault(points);
    if (message) context.addIssue({ code: 'custom', message });
  });

export const TERRAIN_TYPES = ['ruin', 'woods', 'crater', 'barricade', 'debris', 'hill'] as const;
export type TerrainType = (typeof TERRAIN_TYPES)[number];

const height = numberBetween('A height in inches', 0, 60);

/** A piece's shape, measured from its own origin before it is turned. */
const shapeFields = {
  type: z.enum(TERRAIN_TYPES),
  height,
  footprint: polygonSchema,
  walls: z.array(z.strictObject({ from: pointSchema, to: pointSchema })).max(40, 'A piece has at most 40 walls'),
  floors: z.array(z.strictObject({ height, outline: polygonSchema })).max(10, 'A piece has at most 10 floors'),
};

/** A piece kept in the library. A table holds copies. */
export const terrainPieceSchema = z.strictObject({ id: idSchema, name: nameSchema, ...shapeFields });
export type TerrainPiece = z.infer<typeof terrainPieceSchema>;

/** A piece on a table, with its origin at `x` and `y`. */
export const terrainSchema = z.strictObject({ ...shapeFields, x: coordinate, y: coordinate, facing: facingSchema });
export type Terrain = z.infer<typeof terrainSchema>;
