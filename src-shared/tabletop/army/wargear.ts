import { groupBy } from '../../lists';
import { onceEach } from '../../once-each';
import type { Datasheet } from './datasheet';
import type { CarriedWeapon, Roster } from './roster';
import type { WeaponProfile } from './weapon';

/** Everything that carries weapons. */
export interface Carriers {
  datasheets: Datasheet[];
  rosters: Roster[];
}

function carriedOnSheet({ models }: Datasheet): CarriedWeapon[] {
  return models.flatMap(({ weapons, options }) => [...weapons, ...options]);
}

function carriedInRoster({ units }: Roster): CarriedWeapon[] {
  return units.flatMap(({ models }) => models.flatMap(({ weapons }) => weapons));
}

const choicesIn = onceEach((carrier: Datasheet | Roster): string[][] =>
  ('units' in carrier ? carriedInRoster(carrier) : carriedOnSheet(carrier))
    .map(({ profiles }) => profiles)
    .filter((profiles) => profiles.length > 1),
);

/**
 * For each profile that has alternatives, the ids of all its weapon's profiles. Imported profiles have no `family`,
 * so those that some model carries as one weapon count too.
 */
export function profileFamilies(library: Carriers & { weapons: readonly WeaponProfile[] }): Map<string, string[]> {
  const tied = groupBy(
    library.weapons.filter(({ family }) => family !== undefined),
    ({ family }) => family ?? '',
  ).map((family) => family.map(({ id }) => id));
  const families = new Map<string, string[]>();
  for (const ids of [...tied, ...library.datasheets.flatMap(choicesIn), ...library.rosters.flatMap(choicesIn)]) {
    if (ids.length > 1 && !ids.some((id) => families.has(id))) for (const id of ids) families.set(id, ids);
  }
  return families;
}

/** The datasheets and rosters that carry a profile, with each such weapon's profiles changed. One left with none goes. */
export function rearmed(carriers: Carriers, id: string, change: (profiles: string[]) => string[]): Carriers {
  const isIt = ({ profiles }: CarriedWeapon): boolean => profiles.includes(id);
  const rearm = (weapons: CarriedWeapon[]): CarriedWeapon[] =>
    weapons
      .map((weapon) => (isIt(weapon) ? { ...weapon, profiles: change(weapon.profiles) } : weapon))
      .filter(({ profiles }) => profiles.length > 0);
  return {
    datasheets: carriers.datasheets
      .filter((sheet) => carriedOnSheet(sheet).some(isIt))
      .map((sheet) => ({
        ...sheet,
        models: sheet.models.map((kind) => ({ ...kind, weapons: rearm(kind.weapons), options: rearm(kind.options) })),
      })),
    rosters: carriers.rosters
      .filter((roster) => carriedInRoster(roster).some(isIt))
      .map((roster) => ({
        ...roster,
        units: roster.units.map((unit) => ({
          ...unit,
          models: unit.models.map((kind) => ({ ...kind, weapons: rearm(kind.weapons) })),
        })),
      })),
  };
}

export function disarmed(carriers: Carriers, id: string): Carriers {
  return rearmed(carriers, id, (profiles) => profiles.filter((other) => other !== id));
}

export function isSameWeapon(a: CarriedWeapon, b: CarriedWeapon): boolean {
  return a.profiles.length === b.profiles.length && a.profiles.every((id) => b.profiles.includes(id));
}

/** A weapon that is carried already is carried once more. */
export function withWeapon(weapons: readonly CarriedWeapon[], added: CarriedWeapon): CarriedWeapon[] {
  const held = weapons.find((weapon) => isSameWeapon(weapon, added));
  if (!held) return [...weapons, added];
  return weapons.map((weapon) => (weapon === held ? { ...held, count: held.count + added.count } : weapon));
}

export function withOneFewer(weapons: readonly CarriedWeapon[], taken: CarriedWeapon): CarriedWeapon[] {
  const held = weapons.find((weapon) => isSameWeapon(weapon, taken));
  return weapons
    .map((weapon) => (weapon === held ? { ...held, count: held.count - 1 } : weapon))
    .filter(({ count }) => count > 0);
}

/** "Flare gun – wide" is a profile of the "Flare gun". */
export function nameWithoutProfile(name: string): string {
  return name.replace(/(?: \p{Pd} | \(|, ).*/u, '');
}

export function carriedName({ count, profiles }: CarriedWeapon, known: ReadonlyMap<string, WeaponProfile>): string {
  const names = profiles.flatMap((id) => known.get(id)?.name ?? []);
  const stems = new Set(names.map(nameWithoutProfile));
  const name = names.length > 1 && stems.size === 1 ? [...stems].join('') : names.join(' / ');
  return count > 1 ? `${count} × ${name}` : name;
}
