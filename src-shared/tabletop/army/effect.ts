import { z } from 'zod';
import { idSchema, nameSchema, numberBetween, wholeNumber } from '../../fields';
import { abilitySchema } from '../abilities/ability';

export const MAX_RULE_LENGTH = 5000;
export const MAX_EFFECTS = 100;

const keywords = z.array(nameSchema).min(1, 'Name at least one keyword').max(10, 'Name at most 10 keywords');
const roll = z.enum(['hit', 'wound']);
const needed = wholeNumber('The roll needed', 2, 6);

function step(limit: number): z.ZodNumber {
  return wholeNumber('The change', -limit, limit).refine((by) => by !== 0, 'A change of 0 does nothing');
}

export const UNIT_STATES = [
  'stationary',
  'advanced',
  'charged',
  'leading',
  'on-objective',
  'below-strength',
  'below-half',
] as const;
export type UnitState = (typeof UNIT_STATES)[number];

const MODEL_STATS = ['move', 'toughness', 'save', 'control', 'leadership'] as const;
export type ModelStat = (typeof MODEL_STATS)[number];

/** `own` is the unit that the effect is for, and `foe` the other unit in the attack, whichever of them makes it. */
const whose = z.enum(['own', 'foe']);

const conditionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('state'), whose, state: z.enum(UNIT_STATES) }),
  // Any one of the keywords is enough. With `not`, the unit must have none of them.
  z.strictObject({ type: z.literal('keyword'), whose, keywords, not: z.boolean() }),
  z.strictObject({ type: z.literal('foe-within'), range: numberBetween('A range in inches', 1, 200) }),
]);
export type Condition = z.infer<typeof conditionSchema>;

/** Wherever a characteristic changes `by` some amount, more is better: an AP of -1 improved by 1 is -2. */
const effectChangeSchema = z.discriminatedUnion('type', [
  // To the attacks that it makes.
  z.strictObject({ type: z.literal('roll'), roll, by: step(3) }),
  z.strictObject({ type: z.literal('reroll'), roll, which: z.enum(['oneFailed', 'ones', 'failed', 'nonCritical']) }),
  z.strictObject({ type: z.literal('reroll-damage'), below: wholeNumber('The Damage roll to keep', 2, 12) }),
  z.strictObject({ type: z.literal('critical'), roll, on: needed }),
  z.strictObject({ type: z.literal('extra-attacks'), by: wholeNumber('Extra attacks', 1, 20) }),
  z.strictObject({ type: z.literal('weapon'), stat: z.enum(['skill', 'strength', 'ap', 'damage']), by: step(10) }),
  z.strictObject({ type: z.literal('ability'), ability: abilitySchema }),
  // To the attacks made against it.
  z.strictObject({ type: z.literal('incoming-roll'), roll, by: step(3) }),
  z.strictObject({
    type: z.literal('worsen-incoming'),
    stat: z.enum(['ap', 'damage']),
    by: wholeNumber('The change', 1, 10),
  }),
  z.strictObject({ type: z.literal('halve-damage') }),
  z.strictObject({ type: z.literal('invulnerable'), on: needed }),
  z.strictObject({ type: z.literal('feel-no-pain'), on: needed, mortalOnly: z.boolean() }),
  z.strictObject({ type: z.literal('stealth') }),
  z.strictObject({ type: z.literal('cover') }),
  // To its models.
  z.strictObject({ type: z.literal('model'), stat: z.enum(MODEL_STATS), by: step(12) }),
]);
export type EffectChange = z.infer<typeof effectChangeSchema>;

/**
 * `bearer` is the models of the datasheet, enhancement or weapon that has the effect; `unit` takes in those they
 * lead or are led by. An army's effect is borne by each of its units. An aura reaches its own unit too (MOD-6).
 */
const whoSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['bearer', 'unit']) }),
  z.strictObject({
    type: z.literal('aura'),
    side: z.enum(['friendly', 'enemy']),
    range: numberBetween('An aura in inches', 1, 100),
  }),
]);

export const DURATIONS = ['phase', 'turn', 'round', 'switched-off'] as const;

/** A rule as data: when, for whom, what changes and until when. On a weapon, it changes that weapon's attacks only. */
export const effectSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** The wording that it was read from, if it was imported. */
  text: z.string().max(MAX_RULE_LENGTH),
  /** All must hold. */
  when: z.array(conditionSchema).max(10, 'An effect has at most 10 conditions'),
  who: whoSchema,
  attacks: z.enum(['all', 'ranged', 'melee']),
  changes: z
    .array(effectChangeSchema)
    .min(1, 'An effect changes at least one thing')
    .max(10, 'An effect has at most 10 changes'),
  /** Null for one that is on whenever its conditions hold. Otherwise the player turns it on. */
  switch: z.strictObject({ until: z.enum(DURATIONS), onceABattle: z.boolean() }).nullable(),
});
export type Effect = z.infer<typeof effectSchema>;

export const effectsSchema = z.array(effectSchema).max(MAX_EFFECTS, `At most ${MAX_EFFECTS} effects fit on one thing`);

/** Rules that the engine does not apply, shown to the player instead. */
export const remindersSchema = z
  .array(
    z.strictObject({
      name: nameSchema,
      text: z.string().max(MAX_RULE_LENGTH, `A rule has at most ${MAX_RULE_LENGTH} characters`),
    }),
  )
  .max(100, 'At most 100 rules fit on one thing');
