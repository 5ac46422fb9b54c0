import { formatDice, parseDice, type DiceExpression } from '../../dice/expression';
import { validate } from '../../fields';
import { ok, refuse, type Result } from '../../result';
import { clipped } from '../../text';
import { parseAbilities, printAbilities } from '../abilities/parse';
import { weaponProfileSchema, type WeaponProfile } from './weapon';

const MAX_ABILITIES_TEXT = 1000;

export type WeaponField = 'name' | 'range' | 'attacks' | 'skill' | 'strength' | 'ap' | 'damage' | 'abilities';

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

function readNumber(text: string, suffix: RegExp, example: string): Result<number> {
  const digits = text.replace(suffix, '').replace(/^[−–]/, '-').replace(',', '.').trim();
  return /^-?\d+(\.\d+)?$/.test(digits)
    ? ok(Number(digits) + 0)
    : refuse('invalid', `“${clipped(text)}” is not ${example}`);
}

function readDice(text: string): Result<DiceExpression> {
  const unknownDie = /d(?!3\b|6\b)(\d{1,4})\b/i.exec(text);
  return unknownDie ? refuse('dice', `There is no D${unknownDie[1]}: dice are D3 or D6`) : parseDice(text);
}

const READERS: Record<WeaponField, (text: string) => Result<unknown>> = {
  name: (text) => ok(text),
  range: (text) => (/^melee$/i.test(text) ? ok('melee') : readNumber(text, /["”″]$/, 'a range such as 24", or Melee')),
  attacks: readDice,
  skill: (text) => (/^(n\/?a|-)$/i.test(text) ? ok(null) : readNumber(text, /\+$/, 'a roll such as 3+, or N/A')),
  strength: readDice,
  ap: (text) => readNumber(text === '-' ? '0' : text, /$/, 'an AP such as 0 or -2'),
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
  let weapon: Result<WeaponProfile> = ok({ id, ...BLANK });
  for (const [field, text] of Object.entries(fields)) {
    if (weapon.ok) weapon = withWeaponField(weapon.value, field as WeaponField, text);
  }
  return weapon;
}
