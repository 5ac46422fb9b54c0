import { z } from 'zod';
import { diceExpressionSchema, formatDice } from '../../dice/expression';
import { nameSchema, wholeNumber } from '../../fields';
import { effectsSchema, remindersSchema } from './effect';

const flag = z.literal(true).optional();

/** The core abilities that every model of a unit has. One that it lacks is left out. */
export const coreSchema = z.strictObject({
  stealth: flag,
  loneOperative: flag,
  deepStrike: flag,
  infiltrators: flag,
  fightsFirst: flag,
  hover: flag,
  scouts: wholeNumber('Scouts', 1, 36).optional(),
  firingDeck: wholeNumber('Firing Deck', 1, 100).optional(),
  deadlyDemise: diceExpressionSchema.optional(),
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
};

/** The core abilities that the engine applies. The others are reminders. */
const APPLIED_CORE: readonly string[] = ['stealth', 'loneOperative'] satisfies (keyof Core)[];

export function coreAbilities(core: Core): { name: string; isApplied: boolean }[] {
  return Object.entries(CORE_NAMES).flatMap(([key, name]) => {
    const value = core[key as keyof Core];
    if (value === undefined) return [];
    const figure =
      value === true ? '' : ` ${typeof value === 'number' ? value : formatDice(value)}${key === 'scouts' ? '"' : ''}`;
    return [{ name: name + figure, isApplied: APPLIED_CORE.includes(key) }];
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

export const NO_RULES: UnitRules = { keywords: [], core: {}, leads: [], transport: null, effects: [], reminders: [] };
