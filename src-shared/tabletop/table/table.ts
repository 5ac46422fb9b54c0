import { z } from 'zod';
import { idSchema, nameSchema, numberBetween } from '../../fields';
import { MAX_TABLE_SIDE, pointSchema, polygonSchema, terrainSchema } from './terrain';

const side = numberBetween("A table's side in inches", 12, MAX_TABLE_SIDE);

export const tableSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  width: side,
  height: side,
  terrain: z.array(terrainSchema).max(100, 'A table has at most 100 pieces of terrain'),
  /** The centres of the markers. */
  objectives: z.array(pointSchema).max(20, 'A table has at most 20 objectives'),
  /** Where each side deploys: the Defender's first, which the first side takes. */
  zones: z.tuple([polygonSchema.nullable(), polygonSchema.nullable()]),
});
export type Table = z.infer<typeof tableSchema>;
