import { parseDice, type DiceExpression } from '../../dice/expression';
import { validate } from '../../fields';
import { onceEach } from '../../once-each';
import { ok, refuse, type Result } from '../../result';
import { parseAbilities } from '../../tabletop/abilities/parse';
import { statsSchema, type Stats } from '../../tabletop/army/roster';
import { weaponProfileSchema, type WeaponProfile } from '../../tabletop/army/weapon';
import { clipped } from '../../text';
import { characteristic, type Profile } from './tree';

export type Warn = (message: string) => void;
export type Weapon = Omit<WeaponProfile, 'id'>;

/** The arrow before each profile of a weapon that has several. */
export const CHOICE_MARK = /^[➤➢►▶>] ?/;

const NOTHING = /^(?:\p{Pd}|n\/a)$/iu;
const INCHES = /^(\d+(?:\.\d+)?) ?(?:["”″“]|''|in)?$/;
const ROLL = /^(\d+) ?\+?$/;
const WHOLE = /^(\d+)$/;
const weaponSchema = weaponProfileSchema.omit({ id: true });

/** NaN where the text is something else, which the schemas then turn down. */
function numberIn(text: string, pattern: RegExp): number {
  return Number(pattern.exec(text)?.[1]);
}

function quoted(text: string): string {
  return text === '' ? 'missing' : `“${clipped(text)}”`;
}

export function weaponName(profile: Profile): string {
  return profile.name.replace(CHOICE_MARK, '') || 'Unnamed';
}

export function isMelee(profile: Profile): boolean {
  const range = characteristic(profile, 'RANGE') ?? '';
  return /^melee$/i.test(range) || (/^melee/i.test(profile.typeName) && !INCHES.test(range));
}

/** A weapon with a figure that is no number, such as `*`, is refused rather than given an invented one. */
export function readWeapon(profile: Profile, warn: Warn): Result<Weapon> {
  const { weapon, warnings } = weaponReading(profile);
  for (const warning of warnings) warn(warning);
  return weapon;
}

const weaponReading = onceEach((profile: Profile) => {
  const warnings: string[] = [];
  return { weapon: weaponIn(profile, (warning) => void warnings.push(warning)), warnings };
});

function weaponIn(profile: Profile, warn: Warn): Result<Weapon> {
  const name = weaponName(profile);
  const printed = (...names: string[]): string => clipped(characteristic(profile, ...names) ?? '');
  const columns: Record<string, [label: string, text: string]> = {
    range: ['Range', printed('RANGE')],
    attacks: ['Attacks', printed('A')],
    skill: ['skill', printed('BS', 'WS', 'BS/WS')],
    strength: ['Strength', printed('S')],
    ap: ['AP', printed('AP')],
    damage: ['Damage', printed('D')],
  };
  const guesses: string[] = [];

  const dice = (label: string, text: string): DiceExpression | undefined => {
    const bare = text.replace(/(?<=\d)[+*]$/, '');
    if (bare !== text) guesses.push(`${label} ${quoted(text)}, read as ${bare}`);
    const parsed = parseDice(bare);
    return parsed.ok ? parsed.value : undefined;
  };
  const apText = printed('AP');
  const penetration = NOTHING.test(apText) ? 0 : numberIn(apText, /^[\p{Pd}−]? ?(\d+)$/u);
  if (penetration > 0 && WHOLE.test(apText)) guesses.push(`AP ${quoted(apText)}, read as -${penetration}`);
  const abilities = parseAbilities(clipped(characteristic(profile, 'KEYWORDS', 'ABILITIES') ?? '', 2000));
  const skill = printed('BS', 'WS', 'BS/WS');
  const isTorrent = abilities.some((ability) => ability.id === 'torrent');
  if (NOTHING.test(skill) && !isTorrent) guesses.push(`skill ${quoted(skill)} without Torrent, read as no Hit roll`);

  const weapon = validate(weaponSchema, {
    name,
    range: isMelee(profile) ? 'melee' : numberIn(printed('RANGE'), INCHES),
    attacks: dice('Attacks', printed('A')),
    skill: NOTHING.test(skill) || (skill === '' && isTorrent) ? null : numberIn(skill, ROLL),
    strength: dice('Strength', printed('S')),
    ap: 0 - penetration,
    damage: dice('Damage', printed('D')),
    abilities,
  });
  if (!weapon.ok) {
    const column = columns[weapon.refusal.field ?? ''];
    return refuse('figure', column ? `its ${column[0]} is ${quoted(column[1])}` : weapon.refusal.message);
  }
  for (const guess of guesses) warn(`${name} has ${guess}.`);
  for (const ability of abilities) {
    if (ability.id === 'unrecognised') warn(`${name} has the ability ${quoted(ability.text)}, which is not applied.`);
  }
  return ok(weapon.value);
}

/** Null, with a warning, where Toughness, Save or Wounds cannot be read. */
export function readStats(profile: Profile, warn: Warn): Stats | null {
  const read = (field: keyof Stats, label: string, text: string, pattern: RegExp, loss: string): number | null => {
    // A star points to an ability, which is kept as a reminder. On a save it marks a condition.
    const { data } = statsSchema.shape[field].safeParse(
      numberIn(field === 'invulnerable' ? text : text.replace(/\*$/, ''), pattern),
    );
    if (data !== undefined && text.endsWith('*'))
      warn(`the ${label} of ${profile.name} is ${quoted(text)}, read as ${data}.`);
    if (data === undefined) warn(`the ${label} of ${profile.name} is ${quoted(text)}, so ${loss}.`);
    return data ?? null;
  };
  const printed = (name: string): string => clipped(characteristic(profile, name) ?? '');
  const needed = (field: keyof Stats, label: string, text: string, pattern: RegExp): number | null =>
    read(field, label, text, pattern, 'its stat line is left out');
  const optional = (field: keyof Stats, label: string, text: string, pattern: RegExp): number | null =>
    NOTHING.test(text) ? null : read(field, label, text, pattern, 'it has none here');

  const toughness = needed('toughness', 'Toughness', printed('T'), WHOLE);
  const save = NOTHING.test(printed('SV')) ? 7 : needed('save', 'Save', printed('SV'), ROLL);
  const wounds = needed('wounds', 'Wounds', printed('W'), WHOLE);
  if (toughness === null || save === null || wounds === null) return null;

  const move = optional('move', 'Move', printed('M').replace(/\+(?=\D?$)/, ''), INCHES);
  if (move !== null && printed('M').includes('+')) {
    warn(`the Move of ${profile.name} is ${quoted(printed('M'))}, read as ${move}" with no minimum move.`);
  }
  const leadership = optional('leadership', 'Leadership', printed('LD'), ROLL);
  const control = optional('control', 'Objective Control', printed('OC'), WHOLE);
  const invulnerable = optional('invulnerable', 'invulnerable save', printed('INSV') || '-', /^(\d)\+{0,2}$/);
  return { move, toughness, save, wounds, leadership, control, invulnerable, feelNoPain: null };
}
