import { z } from 'zod';
import { diceExpressionSchema, formatDice } from '../../dice/expression';
import { nameSchema, wholeNumber } from '../../fields';
import { effectsSchema, remindersSchema } from './effect';

const flag = z.literal(true).optional();

/** The core abilities that every model of a unit has. One that it lacks is left out. */
export const coreSchema = z.strictObject({
  stealth: flag,
  /** 11-ABL-LONE: a number is the distance that its datasheet prints. */
  loneOperative: z.union([z.literal(true), wholeNumber('Lone Operative', 1, 60)]).optional(),
  deepStrike: flag,
  infiltrators: flag,
  fightsFirst: flag,
  hover: flag,
  scouts: wholeNumber('Scouts', 1, 36).optional(),
  firingDeck: wholeNumber('Firing Deck', 1, 100).optional(),
  deadlyDemise: diceExpressionSchema.optional(),
  /** 11-ABL-SUPPORT: it joins the units in `leads` as their Support, beside any Leader. */
  support: flag,
  superHeavyWalker: flag,
  /** 11-ABL-DAMAGED: the wounds left at which it starts to miss. */
  damaged: wholeNumber('Damaged', 1, 200).optional(),
});
export type Core = z.infer<typeof coreSchema>;

export const CORE_NAMES: Record<keyof Core, string> = {
  stealth: 'Stealth',
  loneOperative: 'Lone Operative',
  deepStrike: 'Deep Strike',
  infiltrators: 'Infiltrators',
  fightsFirst: 'Fights First',
  hover: 'Hover',
  scouts: 'Scouts',
  firingDeck: 'Firing Deck',
  deadlyDemise: 'Deadly Demise',
  support: 'Support',
  superHeavyWalker: 'Super-heavy Walker',
  damaged: 'Damaged',
};

export const ELEVENTH_CORE = ['support', 'superHeavyWalker', 'damaged'] as const satisfies (keyof Core)[];

export function isDistance(ability: string): boolean {
  return ability === 'scouts' || ability === 'loneOperative';
}

export function coreAbilities(core: Core): { name: string; isApplied: boolean }[] {
  return Object.entries(CORE_NAMES).flatMap(([key, name]) => {
    const value = core[key as keyof Core];
    if (value === undefined) return [];
    const figure =
      value === true ? '' : ` ${typeof value === 'number' ? value : formatDice(value)}${isDistance(key) ? '"' : ''}`;
    return [{ name: name + figure, isApplied: true }];
  });
}

const keywordsSchema = z.array(nameSchema).max(100, 'A unit has at most 100 keywords');

const transportSchema = z.strictObject({
  capacity: wholeNumber('Transport capacity', 1, 200),
  /** A passenger has all of `keywords` and none of `barred`. */
  keywords: keywordsSchema,
  barred: keywordsSchema,
  /** Models that take more than one place. */
  bulky: z.array(z.strictObject({ keyword: nameSchema, places: wholeNumber('Places taken', 2, 50) })).max(20),
});
export type Transport = z.infer<typeof transportSchema>;

/** What a datasheet says of a whole unit, and a roster's unit keeps a copy of. */
export const unitRulesSchema = z.strictObject({
  keywords: keywordsSchema,
  core: coreSchema,
  /** The datasheets that it may lead, by name, as that is all that a roster file gives. */
  leads: z.array(nameSchema).max(200, 'A leader names at most 200 units'),
  transport: transportSchema.nullable(),
  effects: effectsSchema,
  reminders: remindersSchema,
});
export type UnitRules = z.infer<typeof unitRulesSchema>;

/** The name under which a datasheet keeps how it may be armed, where its source says so in prose. */
export const WARGEAR_OPTIONS = 'Wargear options';

/** Those that are rules of play, and not advice for writing a list. */
export function remindersInPlay({ reminders }: Pick<UnitRules, 'reminders'>): UnitRules['reminders'] {
  return reminders.filter(({ name }) => name !== WARGEAR_OPTIONS);
}

export const NO_RULES: UnitRules = { keywords: [], core: {}, leads: [], transport: null, effects: [], reminders: [] };
