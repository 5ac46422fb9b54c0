import { z } from 'zod';
import { idSchema, nameSchema, numberBetween } from '../../fields';
import { pictureSchema } from './picture';
import { MAX_TABLE_SIDE, pointSchema, polygonSchema, terrainSchema } from './terrain';

export const MAX_TERRAIN = 100;
export const MAX_OBJECTIVES = 20;

const side = numberBetween("A table's side in inches", 12, MAX_TABLE_SIDE);

export const tableSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  width: side,
  height: side,
  terrain: z.array(terrainSchema).max(MAX_TERRAIN, `A table has at most ${MAX_TERRAIN} pieces of terrain`),
  /** The centres of the markers. */
  objectives: z.array(pointSchema).max(MAX_OBJECTIVES, `A table has at most ${MAX_OBJECTIVES} objectives`),
  /** Where each side deploys: the Defender's first, which the first side takes. */
  zones: z.tuple([polygonSchema.nullable(), polygonSchema.nullable()]),
  picture: pictureSchema.optional(),
});
export type Table = z.infer<typeof tableSchema>;
