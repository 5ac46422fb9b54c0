import { z } from 'zod';
import { diceExpressionSchema } from '../../dice/expression';

/** Weakest first. `oneFailed` is a single die; `nonCritical` fishes for criticals. */
export const REROLLS = ['none', 'oneFailed', 'ones', 'failed', 'nonCritical'] as const;
export type Reroll = (typeof REROLLS)[number];

const origin = {
  /** Shown beside the change: "Heavy", "Cover", "By hand". */
  source: z.string(),
  /** The line that the dice log prints when this applied. */
  log: z.string().optional(),
  /** Set on a change that is owed to being within half range. */
  byHalfRange: z.literal(true).optional(),
};

/** Every rule that changes an attack says so in this one shape: what, which operation, how much, from which source. */
export const modifierSchema = z.union([
  z.object({
    ...origin,
    what: z.enum(['skill', 'strength', 'ap', 'damage']),
    op: z.enum(['set', 'divide', 'multiply', 'add']),
    value: z.number(),
  }),
  z.object({
    ...origin,
    what: z.enum(['hit-roll', 'wound-roll', 'save-roll']),
    op: z.literal('add'),
    value: z.number(),
  }),
  z.object({
    ...origin,
    what: z.enum(['attacks', 'extra-hits', 'damage-dice']),
    op: z.literal('add'),
    value: diceExpressionSchema,
  }),
  z.object({
    ...origin,
    // Each is a natural roll; Damage is re-rolled when the dice total less than the value.
    what: z.enum(['critical-hit', 'critical-if-hit', 'critical-wound', 'lowest-hit', 'damage-reroll']),
    op: z.literal('set'),
    value: z.number(),
  }),
  z.object({ ...origin, what: z.enum(['hit-reroll', 'wound-reroll']), op: z.literal('grant'), value: z.enum(REROLLS) }),
  z.object({
    ...origin,
    what: z.enum([
      'auto-hit',
      'lethal',
      'devastating',
      'precision',
      'cover',
      'no-cover',
      'no-hit-reroll',
      'no-hit-penalty',
      'no-critical-hit',
      'no-lethal',
    ]),
    op: z.literal('grant'),
    value: z.literal(true),
  }),
]);
export type Modifier = z.infer<typeof modifierSchema>;
export type Subject = Modifier['what'];

type Having<M, S> = M extends { what: infer W } ? (S extends W ? M : never) : never;
export type ModifierOf<S extends Subject> = Having<Modifier, S>;

/** A modifier before it is signed with its source. */
export type Change = Modifier extends infer M ? (M extends Modifier ? Omit<M, 'source'> : never) : never;

export function modifiersOf<S extends Subject>(modifiers: readonly Modifier[], what: S): ModifierOf<S>[] {
  return modifiers.filter((modifier): modifier is ModifierOf<S> => modifier.what === what);
}

export function grants(modifiers: readonly Modifier[], what: ModifierOf<'cover'>['what']): boolean {
  return modifiers.some((modifier) => modifier.what === what);
}
