import { groupBy } from '../../lists';
import { onceEach } from '../../once-each';
import { CHOICE_MARK, isMelee, weaponName, type Warn } from './figures';
import type { Holder, Wargear } from './models';
import { mentions, nameKey } from './names';
import { hasWeaponType, isWeapon, type Profile, type Selection } from './tree';

/** One weapon, counted over all the models of a selection. Several profiles are alternatives. */
export interface HeldWeapon {
  profiles: Profile[];
  total: number;
}

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const MAY_HOLD_COUNT = new RegExp(`\\d|${NUMBER_WORDS.join('|')}`, 'i');

/** The weapon that a profile belongs to: "Flare gun - wide" and "1-2 Flare gun - tight" are both a flare gun's. */
const weaponKey = onceEach((profile: Profile): string =>
  nameKey(
    weaponName(profile)
      .replace(/^\d-\d /, '')
      .replace(/ \p{Pd}.*|\p{Pd} .*/u, ''),
  ),
);

function isMarked(profile: Profile): boolean {
  return CHOICE_MARK.test(profile.name) || !hasWeaponType(profile);
}

/** Sorts one selection's profiles into weapons. The ranged and melee sides of one weapon count as two. */
function weaponsAmong(profiles: readonly Profile[]): Profile[][] {
  const weapons = profiles.filter(isWeapon);
  if (weapons.length < 2) return weapons.map((weapon) => [weapon]);
  const distinct = groupBy(weapons, (profile) => JSON.stringify(profile)).map(([first]) => first);
  return groupBy(distinct, (profile) => `${isMelee(profile)}`).flatMap((side) => {
    const byName = groupBy(side, weaponKey);
    // A marked profile is never alone, so one with no namesake is an alternative to the other marked ones.
    const hasStray = byName.some((group) => group.length === 1 && isMarked(group[0]));
    return hasStray ? groupBy(side, (profile) => (isMarked(profile) ? '➤' : weaponKey(profile))) : byName;
  });
}

/** The number that starts a weapon's part of a name, as in "2 Flare guns and a spike". */
function countInName(name: string, weapon: Profile, isWholeSelection: boolean): number {
  if (!MAY_HOLD_COUNT.test(name)) return 1;
  const key = weaponKey(weapon);
  const parts = name.toLowerCase().split(/, | (?:and|&|with|w\/) /);
  const own = parts.find((text) => mentions(nameKey(text), key));
  const part = own ?? (isWholeSelection ? parts[0] : undefined) ?? '';
  const [word = '', ...rest] = part.split(' ');
  const isPartOfWeaponName = key.startsWith(`${nameKey(word)} `) && nameKey(rest.join(' ')) !== key;
  if (isPartOfWeaponName) return 1;
  return Number(/^([1-9])x?$/.exec(word)?.[1]) || NUMBER_WORDS.indexOf(word) + 1 || 1;
}

function weaponsOfItem({ selection, parent }: Wargear, holder: Selection, warn: Warn): HeldWeapon[] {
  const weapons = weaponsAmong(selection.profiles);
  if (weapons.length === 0) return [];
  const below = weaponKeysIn(selection.selections);
  const isAloneInBundle = parent !== holder && parent.selections.length === 1 && selection.number === parent.number;
  return weapons.flatMap((profiles) => {
    const [first] = profiles;
    if (!first || below.has(identityOf(first))) return [];
    if (profiles.length > 1 && !hasWeaponType(first)) {
      warn(`${selection.name} is read as one weapon with a choice of ${profiles.length} profiles.`);
    }
    const own = countInName(selection.name, first, weapons.length === 1);
    const [source, named] =
      own === 1 && isAloneInBundle ? [parent, countInName(parent.name, first, false)] : [selection, own];
    if (named === 1 || selection.number > holder.number) return [{ profiles, total: selection.number }];
    warn(`“${source.name}” is read as ${named} of that weapon, a count that only its name gives.`);
    return [{ profiles, total: selection.number * named }];
  });
}

const identityOf = onceEach((profile: Profile): string => `${isMelee(profile)} ${nameKey(profile.name)}`);

function weaponKeysIn(selections: readonly Selection[]): Set<string> {
  return new Set(selections.flatMap((selection) => selection.profiles.filter(isWeapon).map(identityOf)));
}

/** The weapons of a holder's wargear. A weapon that lacks its profile borrows that of a namesake in the unit. */
export function weaponsInWargear(holder: Holder, armoury: ReadonlyMap<string, Profile[]>, warn: Warn): HeldWeapon[] {
  return holder.wargear.flatMap((item) => {
    const { name, profiles, selections } = item.selection;
    if (profiles.length > 0 || selections.length > 0) return weaponsOfItem(item, holder.selection, warn);
    const borrowed = armoury.get(nameKey(name));
    if (borrowed) {
      warn(`${name} has no profile on ${holder.selection.name}, so it uses the one that others in the unit have.`);
      return weaponsOfItem({ ...item, selection: { ...item.selection, profiles: borrowed } }, holder.selection, warn);
    }
    if (!/^warlord$/i.test(name)) warn(`the file gives no profile for ${name}, so it has no effect.`);
    return [];
  });
}

/** Profiles written on a model or unit itself, less those that its wargear repeats. */
export function weaponsOnSelection(selection: Selection, inner: readonly Selection[]): Profile[][] {
  if (!selection.profiles.some(isWeapon)) return [];
  const repeated = weaponKeysIn(inner);
  return weaponsAmong(selection.profiles.filter((profile) => !repeated.has(identityOf(profile))));
}

/** The weapon profiles of a unit's wargear, by the name of the selection that holds them. */
export function armouryOf(holders: readonly Holder[]): Map<string, Profile[]> {
  const armed = holders.flatMap((holder) => holder.wargear).filter((item) => item.selection.profiles.some(isWeapon));
  return new Map(armed.toReversed().map(({ selection }) => [nameKey(selection.name), selection.profiles]));
}
