import { z } from 'zod';
import { highestOf, lowestOf, parseDice, type DiceExpression } from '../dice/expression';
import { MAX_NAME_LENGTH, nameSchema, numberBetween, wholeNumber } from '../fields';
import { parseAbilities } from '../tabletop/abilities/parse';
import { MAX_MODELS_IN_UNIT } from '../tabletop/army/roster';
import { MAX_ABILITIES, MAX_RANGE } from '../tabletop/army/weapon';
import { MAX_ATTACKING_UNITS, MAX_MEAN_ATTACKS, MAX_WOUNDS_IN_UNIT } from '../tabletop/attack/limits';
import { COVER_OPTIONS, EDITION_IDS } from '../tabletop/rules/edition';
import { REROLLS } from '../tabletop/rules/modifier';

export const MAX_KEYWORDS = 100;

function fields<Shape extends z.ZodRawShape>(what: string, shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: ({ code }) =>
      code === 'unrecognized_keys'
        ? `${what} has no such field. Its fields are ${Object.keys(shape).join(', ')}`
        : `${what} is an object, written in braces`,
  });
}

function listOf<Item extends z.ZodType>(
  what: string,
  item: Item,
  most: number,
): z.ZodType<z.output<Item>[], z.input<Item>[]> {
  // The length comes first, so that a huge list is refused without being read.
  return z
    .custom<z.input<Item>[]>(Array.isArray, `${what} are a list, written in square brackets`)
    .refine((list) => list.length <= most, `${what} are limited to ${most}`)
    .pipe(z.array(item) as z.ZodType<z.output<Item>[], z.input<Item>[]>);
}

function oneOf<const Words extends readonly string[]>(
  what: string,
  words: Words,
): z.ZodEnum<{ [W in Words[number]]: W }> {
  return z.enum(words, `${what} is one of ${words.map((word) => `"${word}"`).join(', ')}`);
}

function dice(what: string, most: number): z.ZodType<DiceExpression, string | number> {
  const expected = `${what} is a whole number from 1 to ${most}, or dice such as "D6" or "2D3+1"`;
  return z
    .union([z.string().max(MAX_NAME_LENGTH, expected), z.int(expected).min(1, expected).max(most, expected)], expected)
    .transform((value, context) => {
      const read = parseDice(`${value}`);
      if (read.ok && lowestOf(read.value) >= 1 && highestOf(read.value) <= most) return read.value;
      context.issues.push({ code: 'custom', input: value, message: read.ok ? expected : read.refusal.message });
      return z.NEVER;
    });
}

const flag = z.boolean('It is true or false').default(false);
const reroll = oneOf('A re-roll', REROLLS).default('none');
const RANGE_ERROR = `Range is from 1 to ${MAX_RANGE} inches, or "Melee"`;

const modifiersSchema = fields('`modifiers`', {
  hit: wholeNumber('A modifier to hit', -99, 99).default(0),
  wound: wholeNumber('A modifier to wound', -99, 99).default(0),
  rerollHits: reroll,
  rerollWounds: reroll,
  /** The Damage dice are rolled again when they total less than this. */
  rerollDamageBelow: wholeNumber('The total below which Damage is re-rolled', 0, 100).default(0),
  criticalHit: wholeNumber('The roll for a critical hit', 2, 6).default(6),
  criticalWound: wholeNumber('The roll for a critical wound', 2, 6).default(6),
  lethal: oneOf('The choice for Lethal Hits', ['take', 'decline', 'best']).optional(),
});

const abilityText = z
  .string('An ability is text, such as "Melta 2"')
  .max(MAX_NAME_LENGTH, `An ability has at most ${MAX_NAME_LENGTH} characters`);

const entrySchema = fields('An attack', {
  name: nameSchema.optional(),
  count: wholeNumber('The number of weapons', 0, MAX_MEAN_ATTACKS).default(1),
  range: z.union(
    [
      z.number().min(1, RANGE_ERROR).max(MAX_RANGE, RANGE_ERROR),
      z
        .string()
        .regex(/^melee$/i, RANGE_ERROR)
        .transform(() => 'melee' as const),
    ],
    RANGE_ERROR,
  ),
  distance: numberBetween('Distance', 0, 10 * MAX_RANGE).nullish(),
  attacks: dice('Attacks', MAX_MEAN_ATTACKS),
  skill: wholeNumber('Skill (null with Torrent)', 2, 6).nullable(),
  strength: dice('Strength', 100),
  ap: wholeNumber('AP', -10, 0),
  damage: dice('Damage', 100),
  abilities: listOf('Abilities', abilityText, MAX_ABILITIES)
    .transform((texts) => parseAbilities(texts))
    .prefault([]),
  modifiers: modifiersSchema.prefault({}),
});
export type MatchupEntry = z.output<typeof entrySchema>;

const mortalWoundsSchema = fields('A source of mortal wounds', {
  name: nameSchema.default('Mortal wounds'),
  count: dice('The number of mortal wounds', MAX_MEAN_ATTACKS),
  /** The roll that each needs, as for a grenade; 1 for none. */
  on: wholeNumber('The roll for a mortal wound', 1, 6).default(1),
  precision: flag,
});

const unitFields = {
  name: nameSchema.optional(),
  attacks: listOf('Attacks', entrySchema, MAX_MEAN_ATTACKS),
  mortalWounds: listOf('Mortal wounds', mortalWoundsSchema, MAX_ABILITIES).default([]),
  situation: fields('`situation`', {
    stationary: flag,
    charged: flag,
    cover: flag,
    /** No model of the unit sees the target, so only Indirect Fire reaches it. */
    unseen: flag,
    /** Another unit of its army sees that target. */
    spotted: flag,
    moved: numberBetween('The distance moved', 0, MAX_RANGE).nullish(),
  }).prefault({}),
};
const unitSchema = fields('A unit', unitFields);
export type MatchupUnit = z.output<typeof unitSchema>;

function optionalRoll(what: string): z.ZodDefault<z.ZodNullable<z.ZodNumber>> {
  return wholeNumber(`${what} (7 or null for none)`, 2, 7).nullable().default(null);
}

const defenceFields = {
  name: nameSchema.optional(),
  wounds: wholeNumber('Wounds', 1, MAX_WOUNDS_IN_UNIT),
  save: wholeNumber('Save (7 for none)', 2, 7),
  invulnerable: optionalRoll('An invulnerable save'),
  feelNoPain: optionalRoll('Feel No Pain'),
  feelNoPainMortal: optionalRoll('Feel No Pain against mortal wounds'),
};
const leaderSchema = fields('A leader', { ...defenceFields, toughness: wholeNumber('Toughness', 1, 100).optional() });
export type MatchupDefence = z.output<typeof leaderSchema>;

const targetSchema = fields('The target', {
  models: wholeNumber('The number of models', 1, MAX_MODELS_IN_UNIT),
  toughness: wholeNumber('Toughness', 1, 100),
  ...defenceFields,
  keywords: listOf('Keywords', z.string('A keyword is text').trim().pipe(nameSchema), MAX_KEYWORDS).default([]),
  stealth: flag,
  damageReduction: wholeNumber('Damage reduction', 0, 100).default(0),
  halveDamage: flag,
  woundsAlreadyLost: wholeNumber('The number of wounds already lost', 0, MAX_WOUNDS_IN_UNIT).default(0),
  leaders: listOf('Leaders', leaderSchema, MAX_MODELS_IN_UNIT).default([]),
});

export const matchupSchema = fields('A matchup', {
  ruleset: z.enum(EDITION_IDS, 'The ruleset is "11th", "10th" or "hex"').default('10th'),
  options: fields('`options`', { cover: oneOf('The cover option', COVER_OPTIONS).optional() }).prefault({}),
  ...unitFields,
  /** Further units, which attack the same target in order once the first has finished. */
  moreUnits: listOf('Further units', unitSchema, MAX_ATTACKING_UNITS).default([]),
  target: targetSchema,
});

/** As it is written in a file or a form. */
export type MatchupInput = z.input<typeof matchupSchema>;
/** With defaults filled in, and dice and abilities read. */
export type Matchup = z.output<typeof matchupSchema>;
