import { z } from 'zod';
import { idSchema, MAX_NAME_LENGTH, nameSchema } from '../../fields';
import { stratagemsSchema } from './roster';

/** The stratagems that community data lists for a detachment. A roster takes copies of them. */
export const detachmentSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  faction: z.string().max(MAX_NAME_LENGTH),
  edition: z.enum(['10th', '11th']),
  stratagems: stratagemsSchema,
});
export type Detachment = z.infer<typeof detachmentSchema>;
