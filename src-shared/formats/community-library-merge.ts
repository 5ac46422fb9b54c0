import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { groupBy, unique } from '../lists';
import type { Datasheet, Origin, SheetKind } from '../tabletop/army/datasheet';
import type { CarriedWeapon, Stats } from '../tabletop/army/roster';
import { baseText } from '../tabletop/army/roster-text';
import { coreAbilities } from '../tabletop/army/unit-rules';
import { clipped } from '../text';
import { distinctNames } from './rule-text/leaders';

/** The same for equal values, whatever the order of their fields. Empty for nothing. */
export function digest(value: unknown): string {
  if (value === undefined) return '';
  const text = JSON.stringify(value, (_, inner: unknown) =>
    typeof inner === 'object' && inner !== null && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
  return text.length <= 12 ? text : bytesToHex(sha256(utf8ToBytes(text))).slice(0, 13);
}

export interface Merged {
  sheet: Datasheet;
  /** What the release says of each part. */
  parts: Origin['parts'];
  supplied: Origin['supplied'];
  differences: string[];
  keptEdits: string[];
}

const STAT_NAMES: Record<keyof Stats, string> = {
  move: 'Move',
  toughness: 'Toughness',
  save: 'Save',
  wounds: 'Wounds',
  leadership: 'Leadership',
  control: 'Objective Control',
  invulnerable: 'invulnerable save',
  feelNoPain: 'Feel No Pain',
};

function listText(items: readonly string[]): string {
  return clipped(items.join(', '), 300) || 'none';
}

/**
 * Merges a release into the library's datasheet, part by part. A part that still is what the last import made it
 * takes the release's value. Any other is the player's, and stays.
 */
export function mergeSheet(mine: Datasheet, theirs: Datasheet, weaponName: (id: string) => string): Merged {
  const before = mine.origin?.parts ?? {};
  const merged: Merged = {
    sheet: mine,
    parts: {},
    supplied: { ...mine.origin?.supplied },
    differences: [],
    keptEdits: [],
  };

  function part<T>(path: string, label: string, own: T, released: T, show?: (value: T) => string): T {
    const [was, now, next] = [before[path] ?? '', digest(own), digest(released)];
    if (next !== '') merged.parts[path] = next;
    if (now === next || was === next) return own;
    const change = own === undefined ? 'added' : released === undefined ? 'removed' : 'changed';
    const isTold = show !== undefined && show(own) !== show(released);
    if (now === was) merged.differences.push(`${label}: ${isTold ? `${show(own)} → ${show(released)}` : change}`);
    else if (now !== merged.supplied[path])
      merged.keptEdits.push(
        `${label}: ${isTold ? `${show(own)} is kept, and the release has ${show(released)}` : 'your version is kept'}`,
      );
    return now === was ? released : own;
  }

  function items<T extends { name: string }>(
    own: readonly T[],
    released: readonly T[],
    keyOf: (item: T) => string,
    merge: (key: string, label: string, own?: T, released?: T) => T | undefined,
  ): T[] {
    const keyed = (list: readonly T[]): Map<string, T> =>
      new Map(
        groupBy(list, keyOf).flatMap((same) =>
          same.map((item, index) => [`${keyOf(item)}${index || ''}`, item] as const),
        ),
      );
    const [owned, offered] = [keyed(own), keyed(released)];
    return unique([...owned.keys(), ...offered.keys()]).flatMap((key) => {
      const label = (offered.get(key) ?? owned.get(key))?.name ?? '';
      return merge(key, label, owned.get(key), offered.get(key)) ?? [];
    });
  }

  const weaponsText = (weapons: readonly CarriedWeapon[]): string =>
    listText(
      weapons.map(({ count, profiles }) => `${count > 1 ? `${count} × ` : ''}${profiles.map(weaponName).join(' or ')}`),
    );

  function kind(id: string, label: string, own?: SheetKind, released?: SheetKind): SheetKind | undefined {
    const isKept = part<true | undefined>(`model:${id}`, label, own && true, released && true);
    if (!released) return isKept && own;
    const from = own ?? released;
    const field = <K extends keyof SheetKind>(
      key: K,
      name: string,
      show: (value: SheetKind[K]) => string,
    ): SheetKind[K] => part(`${id}:${key}`, `${label}, ${name}`, from[key], released[key], show);
    const stats = Object.entries(STAT_NAMES).map(([key, name]) => {
      const stat = key as keyof Stats;
      return [
        stat,
        part(
          `${id}:${stat}`,
          `${label}, ${name}`,
          from.stats[stat],
          released.stats[stat],
          (value) => `${value ?? 'none'}`,
        ),
      ];
    });
    const [min = 0, max = 1] = part(
      `${id}:count`,
      `${label}, models`,
      [from.min, from.max],
      [released.min, released.max],
      (range) => range.join(' to '),
    );
    const name = field('name', 'name', String);
    const [base, weapons, options] = [
      field('base', 'base', baseText),
      field('weapons', 'weapons', weaponsText),
      field('options', 'options', weaponsText),
    ];
    return isKept && { ...from, name, stats: Object.fromEntries(stats) as Stats, base, min, max, weapons, options };
  }

  const field = <K extends keyof Datasheet>(
    key: K,
    label: string,
    show: (value: Datasheet[K]) => string,
  ): Datasheet[K] => part(key, label, mine[key], theirs[key], show);
  let leads = field('leads', 'Leads', listText);
  // A second source added to the list, which is no reason to miss what the release adds.
  if (digest(mine.leads) === merged.supplied['leads'] && before['leads'] !== merged.parts['leads']) {
    leads = distinctNames([...leads, ...theirs.leads]);
    merged.supplied['leads'] = digest(leads);
    if (leads.length > mine.leads.length)
      merged.differences.push(`Leads: ${listText(mine.leads)} → ${listText(leads)}`);
  }
  merged.sheet = {
    ...mine,
    name: field('name', 'Name', String),
    faction: field('faction', 'Faction', String),
    keywords: field('keywords', 'Keywords', listText),
    core: field('core', 'Core abilities', (core) => listText(coreAbilities(core).map(({ name }) => name))),
    leads,
    transport: field('transport', 'Transport', (transport) => `${transport?.capacity ?? 'none'}`),
    sizes: field('sizes', 'Points', (sizes) => listText(sizes.map(({ models, points }) => `${points} for ${models}`))),
    effects: items(
      mine.effects,
      theirs.effects,
      ({ id }) => id,
      (key, label, own, released) => part(`effect:${key}`, label, own, released),
    ),
    reminders: items(
      mine.reminders,
      theirs.reminders,
      ({ name }) => name,
      (key, label, own, released) => part(`rule:${key}`, label, own, released),
    ),
    models: items(mine.models, theirs.models, ({ id }) => id, kind),
  };
  return merged;
}
