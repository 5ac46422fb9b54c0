import { MAX_NAME_LENGTH } from '../fields';
import { refuse, type Result } from '../result';
import type { ModelKind, Roster } from '../tabletop/army/roster';
import { weaponFingerprint, type WeaponProfile } from '../tabletop/army/weapon';
import { clipped } from '../text';
import { readArmy, type ImportedArmy } from './roster-file/army';
import { readDocument } from './roster-file/document';
import { readTree } from './roster-file/tree';

export { MAX_ARMY_FILE_BYTES } from './roster-file/limits';
export type { ImportedArmy };

/** For a roster that has no name of its own. */
function nameFromFile(fileName: string): string {
  const stem = (fileName.split(/[\\/]/).at(-1) ?? '').replace(/\.\w+$/, '').trim();
  return clipped(stem, MAX_NAME_LENGTH) || 'Imported army';
}

/** Reads a New Recruit or BattleScribe roster: JSON, XML or zipped. A refusal's message starts with the file's name. */
export function readArmyFile(fileName: string, bytes: Uint8Array): Result<ImportedArmy> {
  const document = readDocument(bytes);
  const tree = document.ok ? readTree(document.value) : document;
  const army = tree.ok ? readArmy(tree.value, nameFromFile(fileName)) : tree;
  return army.ok ? army : refuse(army.refusal.code, `${fileName}: ${army.refusal.message}`);
}

/** Gives an army lasting ids. It uses a profile of the library only where the name and every figure match. */
export function adoptArmy(
  army: ImportedArmy,
  existing: readonly WeaponProfile[],
  newId: () => string,
): { roster: Roster; newWeapons: WeaponProfile[] } {
  const library = new Map(existing.toReversed().map((weapon) => [weaponFingerprint(weapon), weapon.id]));
  const newWeapons: WeaponProfile[] = [];
  const lastingIds = new Map<string, string>();
  for (const weapon of army.weapons) {
    const known = library.get(weaponFingerprint(weapon));
    const id = known ?? newId();
    if (known === undefined) newWeapons.push({ ...weapon, id });
    lastingIds.set(weapon.id, id);
  }

  const rearmed = (kind: ModelKind): ModelKind => ({
    ...kind,
    weapons: kind.weapons.map(({ count, profiles }) => ({
      count,
      profiles: profiles.map((id) => lastingIds.get(id) ?? id),
    })),
  });
  const units = army.roster.units.map((unit) => ({ ...unit, id: newId(), models: unit.models.map(rearmed) }));
  return { roster: { ...army.roster, id: newId(), units }, newWeapons };
}
