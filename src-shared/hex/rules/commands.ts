import { z } from 'zod';
import { hexSchema } from '../library/parts';
import { actorIdSchema as actor } from './state';

export const commandSchema = z.discriminatedUnion('type', [
  /** By the cheapest path. An actor may move again while it has points left and has not acted. */
  z.strictObject({ type: z.literal('move'), actor, to: hexSchema }),
  z.strictObject({ type: z.literal('attack'), actor, target: actor }),
  z.strictObject({ type: z.literal('brace'), actor }),
  z.strictObject({ type: z.literal('reload'), actor }),
  /** With `braceIdle`, each actor that has not acted braces first. */
  z.strictObject({ type: z.literal('end-turn'), braceIdle: z.boolean().optional() }),
]);
export type HexCommand = z.infer<typeof commandSchema>;
