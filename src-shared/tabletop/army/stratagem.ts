import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../fields';
import { effectSchema, MAX_RULE_LENGTH } from './effect';

export const MAX_STRATAGEMS = 100;
const STRATAGEM_TURNS = ['own', 'enemy', 'either'] as const;
export const STRATAGEM_PHASES = ['command', 'movement', 'shooting', 'charge', 'fight'] as const;

/** A stratagem of one army, used on one of its own units. */
export const armyStratagemSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  cost: wholeNumber('A cost in Command points', 0, 10),
  text: z.string().max(MAX_RULE_LENGTH, `A rule has at most ${MAX_RULE_LENGTH} characters`),
  turn: z.enum(STRATAGEM_TURNS),
  phases: z.array(z.enum(STRATAGEM_PHASES)).min(1, 'A stratagem is used in at least one phase').max(5),
  /** The unit needs one of them. Empty for any unit. */
  keywords: z.array(nameSchema).max(20, 'Name at most 20 keywords'),
  /** Holds for the unit until its switch says, or else for the phase. With none, the text is a reminder. */
  effect: effectSchema.nullable(),
});
export type ArmyStratagem = z.infer<typeof armyStratagemSchema>;
