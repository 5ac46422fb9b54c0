import { adoptArmy, MAX_ARMY_FILE_BYTES, readArmyFile } from '#shared/formats/army-file';
import { sum } from '#shared/lists';
import { ok } from '#shared/result';
import { modelCount, type Roster } from '#shared/tabletop/army/roster';
import { plural } from '#shared/text';
import { editLibrary, newId } from './library';
import { notify, reported, type Notice } from './notices';

/** Stores the army in a file and says what came of it. `offer` adds what the player might do with it next. */
export async function importArmy(file: File, offer?: (roster: Roster) => Notice['actions']): Promise<Roster | null> {
  // One byte past the limit is enough for the reader to refuse it.
  const buffer = await file
    .slice(0, MAX_ARMY_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!buffer) {
    notify({ tone: 'problem', text: `${file.name}: it cannot be read as a file` });
    return null;
  }
  const army = reported(readArmyFile(file.name, new Uint8Array(buffer)));
  if (!army.ok) return null;

  let roster = army.value.roster;
  const stored = await editLibrary(`import of ${roster.name}`, ({ weapons }) => {
    const adopted = adoptArmy(army.value, weapons, newId);
    roster = adopted.roster;
    return ok({ put: { rosters: [roster], weapons: adopted.newWeapons } });
  });
  if (!reported(stored).ok) return null;
  const size = `${plural(roster.units.length, 'unit')}, ${plural(sum(roster.units, modelCount), 'model')}`;
  notify({
    tone: 'info',
    text: `Imported “${roster.name}”: ${size}`,
    details: army.value.warnings,
    actions: offer?.(roster) ?? [],
  });
  return roster;
}

export function pickFiles(multiple: boolean): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}
