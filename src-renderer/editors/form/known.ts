import type { Library } from '#shared/api/library';
import { unique } from '#shared/lists';
import type { Datasheet } from '#shared/tabletop/army/datasheet';
import { RULE_KEYWORDS } from '#shared/tabletop/army/legality';
import { profileFamilies } from '#shared/tabletop/army/wargear';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { byName, useLibrary } from '../../app/library';

/** Works a value out once for each version of the library, or of one of its lists. */
function remembered<List extends object, T>(make: (list: List) => T): (list: List) => T {
  const made = new WeakMap<List, T>();
  return (list) => {
    const value = made.get(list) ?? make(list);
    made.set(list, value);
    return value;
  };
}

const indexOfWeapons = remembered((items: WeaponProfile[]) => new Map(items.map((item) => [item.id, item])));
export const indexOfSheets = remembered((items: Datasheet[]) => new Map(items.map((item) => [item.id, item])));
export const familiesIn = remembered<Library, Map<string, string[]>>(profileFamilies);
export const weaponsByName = remembered<WeaponProfile[], WeaponProfile[]>(byName);
export const sheetsByName = remembered<Datasheet[], Datasheet[]>(byName);

export function useProfiles(): ReadonlyMap<string, WeaponProfile> {
  return useLibrary((state) => indexOfWeapons(state.library.weapons));
}

export function useSheets(): ReadonlyMap<string, Datasheet> {
  return useLibrary((state) => indexOfSheets(state.library.datasheets));
}

function unitsAndSheets(): { name: string; keywords: string[] }[] {
  const { datasheets, rosters } = useLibrary.getState().library;
  return [...sheetsByName(datasheets), ...rosters.flatMap(({ units }) => units)];
}

/** Those that the rules know, then those in the library. */
export function knownKeywords(): string[] {
  return unique([...RULE_KEYWORDS, ...unitsAndSheets().flatMap(({ keywords }) => keywords)]);
}

export function knownUnitNames(): string[] {
  return unique(unitsAndSheets().map(({ name }) => name));
}
