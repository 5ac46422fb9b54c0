import { z } from 'zod';
import { diceExpressionSchema, highestOf, lowestOf, type DiceExpression } from '../../dice/expression';
import { idSchema, nameSchema, wholeNumber } from '../../fields';
import { abilitySchema } from '../abilities/ability';
import { readAgain } from '../abilities/parse';
import { effectsSchema } from './effect';

export const MAX_RANGE = 1000;
export const MAX_ABILITIES = 20;

function diceUpTo(what: string, limit: number): z.ZodType<DiceExpression> {
  return diceExpressionSchema
    .refine((dice) => lowestOf(dice) >= 1, `${what} is at least 1`)
    .refine((dice) => highestOf(dice) <= limit, `${what} is at most ${limit}, on the highest roll`);
}

const RANGE_ERROR = `Range is from 1 to ${MAX_RANGE} inches, or Melee`;

export const weaponProfileSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  range: z.union([z.number().min(1, RANGE_ERROR).max(MAX_RANGE, RANGE_ERROR), z.literal('melee')], RANGE_ERROR),
  attacks: diceUpTo('Attacks', 200),
  /** 3 for 3+. Null where the weapon makes no Hit roll. */
  skill: wholeNumber('Skill', 2, 6).nullable(),
  strength: diceUpTo('Strength', 100),
  ap: wholeNumber('AP', -10, 0),
  damage: diceUpTo('Damage', 100),
  abilities: z
    .array(abilitySchema)
    .max(MAX_ABILITIES, `A weapon has at most ${MAX_ABILITIES} abilities`)
    .overwrite((all) => all.map(readAgain)),
  effects: effectsSchema.optional(),
  /** Shared by the profiles of one weapon, so that editors offer them together. The rules go by what a model carries. */
  family: idSchema.optional(),
});
export type WeaponProfile = z.infer<typeof weaponProfileSchema>;

/** Equal for two profiles exactly when the name and every figure match. */
export function weaponFingerprint(weapon: Omit<WeaponProfile, 'id'>): string {
  const { name, range, attacks, skill, strength, ap, damage, abilities } = weapon;
  const dice = [attacks, strength, damage].map(({ count, sides, bonus }) => [count, sides, bonus]);
  const rules = abilities.map((ability) => JSON.stringify(abilitySchema.parse(ability))).toSorted();
  const effects = (weapon.effects ?? []).map((effect) => ({ ...effect, id: '' }));
  return JSON.stringify([name, range, skill, ap, dice, rules, effects]);
}

export type RangedProfile = WeaponProfile & { range: number };

export function isRanged<Weapon extends WeaponProfile>(weapon: Weapon): weapon is Weapon & RangedProfile {
  return weapon.range !== 'melee';
}
