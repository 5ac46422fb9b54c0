import type { Library } from '#shared/api/library';
import { MAX_NAME_LENGTH } from '#shared/fields';
import { unseenWeapons } from '#shared/formats/weapon-rows';
import { ok, refuse } from '#shared/result';
import { nameWithoutProfile, rearmed } from '#shared/tabletop/army/wargear';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { plural } from '#shared/text';
import { editLibrary, newId } from '../../app/library';
import { notify, reported } from '../../app/notices';
import { familiesIn } from '../form/known';
import type { Part } from '../form/part';
import { editItem, freeName, offerUndo } from '../item-edits';
import { revealItem } from '../selection';

const MOST_PROFILES = 12;

export function weaponPart(value: WeaponProfile): Part<WeaponProfile> {
  return { value, path: '', update: (edit, field) => editItem('weapons', value.id, edit, field) };
}

export function profilesOf(library: Library, weapon: WeaponProfile): WeaponProfile[] {
  const ids = familiesIn(library).get(weapon.id);
  return ids ? library.weapons.filter(({ id }) => ids.includes(id)) : [weapon];
}

/** A further profile of the same weapon, which every model that carries the weapon gains. */
export async function addProfile(source: WeaponProfile): Promise<boolean> {
  const id = newId();
  const added = await editLibrary(`profile of ${source.name}`, (library) => {
    const profiles = profilesOf(library, source);
    if (profiles.length >= MOST_PROFILES) return refuse('too-many', `A weapon has at most ${MOST_PROFILES} profiles`);
    const family = source.family ?? newId();
    const stem = nameWithoutProfile(source.name).slice(0, MAX_NAME_LENGTH - 20);
    const name = freeName(`${stem} – profile ${profiles.length + 1}`, profiles);
    const weapons = [...profiles, { ...source, id, name }].map((profile) => ({ ...profile, family }));
    return ok({ put: { weapons, ...rearmed(library, source.id, (ids) => [...ids, id]) } });
  });
  if (reported(added).ok) revealItem('weapons', id);
  return added.ok;
}

/** Adds, as one edit, those of the weapons that the library lacks. It says whether they are all there now. */
export async function addWeapons(weapons: readonly WeaponProfile[]): Promise<boolean> {
  let fresh: WeaponProfile[] = [];
  const added = await editLibrary('pasted weapons', (library) => {
    fresh = unseenWeapons(weapons, library.weapons);
    return fresh.length > 0
      ? ok({ put: { weapons: fresh } })
      : refuse('nothing-new', 'Nothing new: the library has that already');
  });
  if (!added.ok) {
    const isKnown = added.refusal.code === 'nothing-new';
    notify({ tone: isKnown ? 'info' : 'problem', text: added.refusal.message });
    return isKnown;
  }
  const known = weapons.length - fresh.length;
  offerUndo(`Added ${plural(fresh.length, 'weapon')}${known > 0 ? `; the library had ${known} already` : ''}`);
  if (fresh[0]) revealItem('weapons', fresh[0].id);
  return true;
}
