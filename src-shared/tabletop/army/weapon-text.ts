import { formatDice, parseDice, type DiceExpression } from '../../dice/expression';
import { validate } from '../../fields';
import { ok, refuse, type Result } from '../../result';
import { parseAbilities, printAbilities } from '../abilities/parse';
import { INCH_MARK, meansNone, plainFigure, PLUS_MARK, readNumber } from './typed-figure';
import { weaponProfileSchema, type WeaponProfile } from './weapon';

const MAX_ABILITIES_TEXT = 1000;

export type WeaponField = 'name' | 'range' | 'attacks' | 'skill' | 'strength' | 'ap' | 'damage' | 'abilities';

/** In the order of a datasheet's columns. */
export const WEAPON_FIELD_NAMES: Record<WeaponField, string> = {
  name: 'Name',
  range: 'Range',
  attacks: 'Attacks',
  skill: 'Skill',
  strength: 'Strength',
  ap: 'AP',
  damage: 'Damage',
  abilities: 'Abilities',
};
export const WEAPON_FIELDS = Object.keys(WEAPON_FIELD_NAMES) as WeaponField[];

/** A profile as a player types and reads it. */
export function weaponText(weapon: WeaponProfile): Record<WeaponField, string> {
  return {
    name: weapon.name,
    range: weapon.range === 'melee' ? 'Melee' : `${weapon.range}"`,
    attacks: formatDice(weapon.attacks),
    skill: weapon.skill === null ? 'N/A' : `${weapon.skill}+`,
    strength: formatDice(weapon.strength),
    ap: `${weapon.ap}`,
    damage: formatDice(weapon.damage),
    abilities: printAbilities(weapon.abilities),
  };
}

export function readDice(typed: string): Result<DiceExpression> {
  // A spreadsheet may print the number 4 as 4.0.
  const text = plainFigure(typed).replace(/(?<=^\d{1,9})[.,]0{1,2}$/, '');
  if (text === '') return refuse('dice', 'This needs a number or dice, such as 2 or D6');
  const unknownDie = /d(?!3\b|6\b)(\d{1,4})\b/i.exec(text);
  return unknownDie ? refuse('dice', `There is no D${unknownDie[1]}: dice are D3 or D6`) : parseDice(text);
}

/** Its figures on one line: `12" · A1 · 3+ · S9 · AP-4 · D D6 · Melta 2`. */
export function weaponLine(weapon: WeaponProfile): string {
  const { range, attacks, skill, strength, ap, damage, abilities } = weaponText(weapon);
  const dice = (letter: string, text: string): string => letter + (text.includes('D') ? ` ${text}` : text);
  return [range, dice('A', attacks), skill, dice('S', strength), `AP${ap}`, dice('D', damage), abilities]
    .filter(Boolean)
    .join(' · ');
}

const READERS: Record<WeaponField, (text: string) => Result<unknown>> = {
  name: (text) => ok(text),
  range: (text) => (/^melee$/i.test(text) ? ok('melee') : readNumber(text, 'a range such as 24", or Melee', INCH_MARK)),
  attacks: readDice,
  skill: (text) => (meansNone(text) ? ok(null) : readNumber(text, 'a roll such as 3+, or N/A', PLUS_MARK)),
  strength: readDice,
  ap: (text) => (meansNone(text) ? ok(0) : readNumber(text, 'an AP such as 0 or -2')),
  damage: readDice,
  abilities: (text) =>
    text.length > MAX_ABILITIES_TEXT
      ? refuse('invalid', `Abilities take at most ${MAX_ABILITIES_TEXT} characters`)
      : ok(parseAbilities(text)),
};

/** The profile with one field read from what was typed, or why that cannot be. */
export function withWeaponField(weapon: WeaponProfile, field: WeaponField, text: string): Result<WeaponProfile> {
  const value = READERS[field](text.trim());
  return value.ok ? validate(weaponProfileSchema, { ...weapon, [field]: value.value }) : value;
}

const BLANK: Omit<WeaponProfile, 'id'> = {
  name: 'New weapon',
  range: 24,
  attacks: { count: 0, sides: 6, bonus: 1 },
  skill: 3,
  strength: { count: 0, sides: 6, bonus: 4 },
  ap: 0,
  damage: { count: 0, sides: 6, bonus: 1 },
  abilities: [],
};

/** A plain rifle, changed by whichever fields are given as text. */
export function weaponFromText(id: string, fields: Partial<Record<WeaponField, string>>): Result<WeaponProfile> {
  const weapon: Record<string, unknown> = { id, ...BLANK };
  for (const [field, text] of Object.entries(fields)) {
    const value = READERS[field as WeaponField](text.trim());
    if (!value.ok) {
      // The fault that is named is the first.
      const soFar = validate(weaponProfileSchema, weapon);
      return soFar.ok ? value : soFar;
    }
    weapon[field] = value.value;
  }
  return validate(weaponProfileSchema, weapon);
}
