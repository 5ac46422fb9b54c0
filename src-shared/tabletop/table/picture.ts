import { z } from 'zod';
import { numberBetween } from '../../fields';
import { facingSchema, pointSchema } from './terrain';

/** Of the data address. The picture is written again with each edit of its table, so it is kept small. */
export const MAX_PICTURE_LENGTH = 400_000;

const side = numberBetween("A picture's side in inches", 1, 2000);

/** A picture to trace over, with its centre at `x` and `y`. Only the editor shows it. */
export const pictureSchema = z.strictObject({
  image: z
    .string()
    .max(MAX_PICTURE_LENGTH, { error: `A stored picture has at most ${MAX_PICTURE_LENGTH} characters`, abort: true })
    .regex(/^data:image\/(?:webp|png|jpeg);base64,[\w+/]+=*$/, 'A picture is WebP, PNG or JPEG, as a data address'),
  ...pointSchema.shape,
  facing: facingSchema,
  width: side,
  height: side,
});
export type Picture = z.infer<typeof pictureSchema>;
