import type { Library } from '#shared/api/library';
import { unique } from '#shared/lists';
import { onceEach } from '#shared/once-each';
import type { Datasheet } from '#shared/tabletop/army/datasheet';
import { RULE_KEYWORDS } from '#shared/tabletop/army/legality';
import { profileFamilies } from '#shared/tabletop/army/wargear';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { byName, useLibrary } from '../../app/library';

const indexOfWeapons = onceEach((items: WeaponProfile[]) => new Map(items.map((item) => [item.id, item])));
export const indexOfSheets = onceEach((items: Datasheet[]) => new Map(items.map((item) => [item.id, item])));
export const familiesIn = onceEach<Library, Map<string, string[]>>(profileFamilies);
export const weaponsByName = onceEach<WeaponProfile[], WeaponProfile[]>(byName);
export const sheetsByName = onceEach<Datasheet[], Datasheet[]>(byName);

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
