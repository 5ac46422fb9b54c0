// Datasheets that a player types for a list's unknown units, a line for each kind of model and each weapon.
import { validate } from '../../fields';
import { groupBy, sum, unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import type { Datasheet, SheetKind } from '../../tabletop/army/datasheet';
import { defaultBase } from '../../tabletop/army/default-base';
import { statsSchema, type CarriedWeapon, type Stats } from '../../tabletop/army/roster';
import { INCH_MARK, meansNone, PLUS_MARK, readNumber } from '../../tabletop/army/typed-figure';
import { NO_RULES } from '../../tabletop/army/unit-rules';
import type { WeaponProfile } from '../../tabletop/army/weapon';
import { weaponFromText } from '../../tabletop/army/weapon-text';
import type { Draft } from './draft';
import { keyOf } from './names';

/** A name from the list, and the figures typed beside it. */
export interface TypedLine {
  name: string;
  text: string;
}

export interface TypedSheet {
  /** The datasheet as far as the list describes it. */
  sheet: Omit<Datasheet, 'models'>;
  kinds: (Pick<SheetKind, 'min' | 'max'> & { carries: { name: string; count: number }[] })[];
  keywords: string;
  /** One for each of `kinds`. One that is left empty is as the first. */
  models: TypedLine[];
  /** One that is left empty is wargear. */
  weapons: TypedLine[];
}

const MAX_PROFILES = 12;

function figuresIn(text: string): string[] {
  return text.trim().split(/[\s|·]+/);
}

/** M, T, Sv, W, Ld and OC as a datasheet has them, and then any invulnerable save. */
export function readStatLine(text: string): Result<Stats> {
  const figures = figuresIn(text);
  if (figures.length < 6 || figures.length > 7)
    return refuse('invalid', 'Type M, T, Sv, W, Ld and OC with spaces between, and then any invulnerable save');
  const read: (number | null)[] = [];
  for (const [place, figure] of figures.entries()) {
    const number = meansNone(figure) ? ok(null) : readNumber(figure, 'a number', place === 0 ? INCH_MARK : PLUS_MARK);
    if (!number.ok) return number;
    read.push(number.value);
  }
  const [move, toughness, save, wounds, leadership, control, invulnerable = null] = read;
  const stats = { move, toughness, save: save ?? 7, wounds, leadership, control, invulnerable, feelNoPain: null };
  return validate(statsSchema, stats);
}

/** Range, A, skill, S, AP and D, and then any abilities. Profiles that are alternatives have "or" between them. */
export function readWeaponLine({ name, text }: TypedLine, id: string): Result<WeaponProfile[]> {
  const lines = text.split(/\sor\s/i);
  if (lines.length > MAX_PROFILES) return refuse('invalid', `A weapon has at most ${MAX_PROFILES} profiles`);
  const profiles: WeaponProfile[] = [];
  for (const [place, line] of lines.entries()) {
    const [range = '', attacks = '', skill = '', strength = '', ap = '', damage, ...abilities] = figuresIn(line);
    if (damage === undefined)
      return refuse('invalid', 'Type Range, A, skill, S, AP and D with spaces between, and then any abilities');
    const profile = weaponFromText(`${id}-${place}`, {
      name: lines.length > 1 ? `${name} - profile ${place + 1}` : name,
      range,
      attacks,
      skill,
      strength,
      ap,
      damage,
      abilities: abilities.join(' '),
    });
    if (!profile.ok) return profile;
    profiles.push(profile.value);
  }
  return ok(profiles);
}

/** An empty form for all the units of one name. A weapon that has been typed for another unit starts as it is there. */
export function blankSheet(name: string, id: string, list: Draft, others: readonly TypedSheet[]): TypedSheet {
  const { roster, units: all } = list;
  const drafts = all.filter(({ question }) => keyOf(question.name) === keyOf(name));
  const rows = drafts.flatMap(({ unit, gear }) => unit.models.map((kind) => ({ kind, gear: gear[kind.id] ?? [] })));
  const kinds = groupBy(rows, ({ kind }) => keyOf(kind.name));
  const led = drafts.flatMap(({ unit }) => all.find((other) => other.unit.id === unit.attachedTo)?.unit.name ?? []);
  const isCharacter = led.length > 0 || drafts.some(({ unit }) => unit.isWarlord);
  const typed = others.flatMap(({ weapons }) => weapons).filter(({ text }) => text.trim() !== '');
  const core = drafts[0]?.unit.core ?? {};
  return {
    sheet: { ...NO_RULES, id, name, faction: '', core, leads: unique(led), sizes: [] },
    kinds: kinds.map(([{ kind, gear }]) => {
      const counts = drafts.map(({ unit }) =>
        sum(unit.models, (other) => (keyOf(other.name) === keyOf(kind.name) ? other.count : 0)),
      );
      return { min: Math.min(...counts), max: Math.max(...counts), carries: gear };
    }),
    keywords: ['Infantry', isCharacter && 'Character', roster.faction].filter(Boolean).join(', '),
    models: kinds.map(([{ kind }]) => ({ name: kind.name, text: '' })),
    weapons: groupBy(
      rows.flatMap(({ gear }) => gear),
      (item) => keyOf(item.name),
    ).map(([item]) => ({
      name: item.name,
      text: typed.findLast((line) => keyOf(line.name) === keyOf(item.name))?.text ?? '',
    })),
  };
}

export function keywordsIn(text: string): string[] {
  return unique(text.split(',').flatMap((word) => word.trim() || []));
}

export interface TypedLibrary {
  datasheets: Datasheet[];
  weapons: WeaponProfile[];
}

/** The forms that have their first stat line, as datasheets. A weapon that is typed twice alike is one weapon. */
export function libraryOfTyped(forms: readonly TypedSheet[]): TypedLibrary {
  const known = new Map<string, WeaponProfile[]>();
  const datasheets = forms.flatMap(({ sheet, kinds, models, weapons, ...form }) => {
    const usual = readStatLine(models[0]?.text ?? '');
    if (!usual.ok) return [];
    const keywords = keywordsIn(form.keywords);
    const arms = weapons.flatMap((line, place) => {
      const read = readWeaponLine(line, `${sheet.id}-${place}`);
      if (!read.ok) return [];
      const key = JSON.stringify(read.value.map(({ id: _id, ...figures }) => figures));
      const profiles = known.get(key) ?? read.value;
      known.set(key, profiles);
      return { key: keyOf(line.name), profiles: profiles.map(({ id }) => id) };
    });
    const sheetKinds = kinds.map(({ min, max, carries }, place): SheetKind => {
      const { name = '', text = '' } = models[place] ?? {};
      const own = readStatLine(text);
      const stats = own.ok ? own.value : usual.value;
      const held = arms.map(({ key, profiles }): CarriedWeapon => {
        return { profiles, count: sum(carries, (item) => (keyOf(item.name) === key ? item.count : 0)) };
      });
      return {
        id: `model-${place + 1}`,
        name,
        stats,
        min,
        max,
        base: defaultBase(keywords, stats.wounds, stats.toughness),
        weapons: held.filter(({ count }) => count > 0),
        options: held.filter(({ count }) => count === 0).map((weapon) => ({ ...weapon, count: 1 })),
      };
    });
    return { ...sheet, keywords, models: sheetKinds };
  });
  return { datasheets, weapons: [...known.values()].flat() };
}
