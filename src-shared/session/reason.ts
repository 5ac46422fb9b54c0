import { z } from 'zod';

export const MAX_REASON_LENGTH = 500;

/** Why the computer gave a command. The text is blank where there is nothing to say. */
export const reasonSchema = z.strictObject({
  side: z.literal([0, 1]),
  text: z.string().max(MAX_REASON_LENGTH, `A reason has at most ${MAX_REASON_LENGTH} characters`),
});
export type Reason = z.infer<typeof reasonSchema>;
