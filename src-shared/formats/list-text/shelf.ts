import { groupBy } from '../../lists';
import { hasTrait } from '../../tabletop/abilities/ability';
import type { Datasheet, SheetKind } from '../../tabletop/army/datasheet';
import type { Detachment } from '../../tabletop/army/detachment';
import type { WeaponProfile } from '../../tabletop/army/weapon';
import { questionKey, type Meaning, type NameAnswer, type Question } from './answers';
import { keyOf, words } from './names';
import { factionKey } from './vocabulary';

/** The part of a library that names are looked up in. */
export interface Reference {
  datasheets: readonly Datasheet[];
  weapons: readonly WeaponProfile[];
  detachments?: readonly Detachment[];
  nameAnswers: readonly NameAnswer[];
}

export interface ShelvedSheet {
  sheet: Datasheet;
  words: string[];
  key: string;
  faction: string;
}

/** A weapon that a datasheet offers. Several profiles are alternatives. */
export interface Arm {
  name: string;
  words: string[];
  key: string;
  profiles: string[];
  profileKeys: string[];
  /** A model that takes one weapon of a sort seldom takes another. */
  sort: 'melee' | 'pistol' | 'gun';
  kind: SheetKind;
  isDefault: boolean;
}

/** A library, indexed for matching. */
export interface Shelf {
  sheets: readonly ShelvedSheet[];
  weapons: ReadonlyMap<string, WeaponProfile>;
  detachments: readonly Detachment[];
  named(name: string): readonly ShelvedSheet[];
  armsOf(sheet: Datasheet): Arm[];
  /** A weapon of that name on any datasheet of a faction. */
  borrowed(name: string, faction: string): { arm: Arm; sheet: Datasheet } | undefined;
}

/** "Kiln gun - focused" is a profile of the Kiln gun. */
export function weaponName(profiles: readonly WeaponProfile[]): string {
  const name = profiles[0]?.name ?? '';
  return profiles.length > 1 ? name.replace(/ ?\p{Pd} .*| \(.*/u, '') : name;
}

export function sortOf(weapon: WeaponProfile): Arm['sort'] {
  if (weapon.range === 'melee') return 'melee';
  return hasTrait(weapon.abilities, 'sidearm') ? 'pistol' : 'gun';
}

export function shelve({ datasheets, weapons: profiles, detachments = [] }: Omit<Reference, 'nameAnswers'>): Shelf {
  const weapons = new Map(profiles.map((weapon) => [weapon.id, weapon]));
  const sheets = datasheets.map((sheet) => {
    return { sheet, words: words(sheet.name), key: keyOf(sheet.name), faction: factionKey(sheet.faction) };
  });
  const byKey = new Map(groupBy(sheets, ({ key }) => key).map((group) => [group[0].key, group]));
  const arms = new Map<Datasheet, Arm[]>();
  const armsOn = (kind: SheetKind): Arm[] =>
    [...kind.weapons, ...kind.options].flatMap(({ profiles }, index) => {
      const found = profiles.flatMap((id) => weapons.get(id) ?? []);
      if (!found[0]) return [];
      const name = weaponName(found);
      const profileKeys = found.map((profile) => keyOf(profile.name));
      const isDefault = index < kind.weapons.length;
      return [
        { name, words: words(name), key: keyOf(name), profiles, profileKeys, sort: sortOf(found[0]), kind, isDefault },
      ];
    });
  function armsOf(sheet: Datasheet): Arm[] {
    if (!arms.has(sheet)) arms.set(sheet, sheet.models.flatMap(armsOn));
    return arms.get(sheet) ?? [];
  }
  const armouries = new Map<string, Map<string, { arm: Arm; sheet: Datasheet }>>();
  return {
    sheets,
    weapons,
    detachments,
    named: (name) => byKey.get(keyOf(name)) ?? [],
    armsOf,
    borrowed(name, faction) {
      if (!armouries.has(faction)) {
        const own = datasheets.filter((sheet) => sheet.faction === faction).toReversed();
        armouries.set(faction, new Map(own.flatMap((sheet) => armsOf(sheet).map((arm) => [arm.key, { arm, sheet }]))));
      }
      return armouries.get(faction)?.get(keyOf(name));
    },
  };
}

export type Recall = (question: Question) => Meaning | undefined;

/** Of two answers to one question, the later holds. */
export function recallFrom(answers: readonly Omit<NameAnswer, 'id'>[]): Recall {
  const meanings = new Map(answers.map((answer) => [questionKey(answer), answer.meaning]));
  return (question) => meanings.get(questionKey(question));
}
