import { create } from 'zustand';
import type { ArmySource, Imported } from '#shared/formats/any-import';
import { MAX_IMPORT_FILES, TOO_MANY_FILES } from '#shared/formats/import-limits';
import type { ImportedLibrary } from '#shared/formats/community-library';
import { sum } from '#shared/lists';
import { modelCount, type Roster } from '#shared/tabletop/army/roster';
import { plural } from '#shared/text';
import { importLibraryFile } from '../app/exchange';
import { importGameFile } from '../app/game-files';
import { loadLibrary, useLibrary } from '../app/library';
import { notify, reported, type Notice } from '../app/notices';
import { offerToField } from '../play/setup/start-table';
import { announceImport } from './announce';
import { loose } from './pick-files';
import { startReading, type PickedFile } from './reading';

export type Step =
  | { is: 'start'; take?: (roster: Roster) => void; close(): void }
  | { is: 'reading'; name: string; close(): void }
  | { is: 'army'; source: ArmySource; replaces: Roster | undefined; close(stored?: Roster): void }
  | { is: 'community'; library: ImportedLibrary; close(): void };

interface ImportState {
  /** The open dialogs, the topmost last: a library can be fetched in the middle of reviewing a list. */
  steps: (Step & { id: number })[];
  progress: number | null;
  /** A refusal that came while a dialog covered the notices. */
  problem: string | null;
}

export const useImports = create<ImportState>(() => ({ steps: [], progress: null, problem: null }));

/** Most files are read before this, and a dialog would only flash. */
const PATIENCE_MS = 400;

let lastId = 0;

/** Opens a step's dialog and gives the function that takes it away. */
function show(step: Step): () => void {
  const id = ++lastId;
  useImports.setState(({ steps }) => ({ steps: [...steps, { ...step, id }], problem: null }));
  return () => useImports.setState(({ steps }) => ({ steps: steps.filter((open) => open.id !== id), problem: null }));
}

function closeStart(): void {
  for (const step of useImports.getState().steps) if (step.is === 'start') step.close();
}

export function tellProblem(text: string): void {
  if (useImports.getState().steps.length > 0) useImports.setState({ problem: text });
  else notify({ tone: 'problem', text });
}

/** Asks for a list or a file. `take` is for a caller that has its own use for the army. */
export function askForArmy(take?: (roster: Roster) => void): void {
  closeStart();
  const hide = show({ is: 'start', take, close: () => hide() });
}

export function openImport(): void {
  askForArmy();
}

async function read(files: readonly PickedFile[]): Promise<Imported[]> {
  useImports.setState({ progress: null, problem: null });
  const reading = startReading(files, (progress) =>
    useImports.setState({ progress: Math.round(progress * 100) / 100 }),
  );
  const name = files.length === 1 ? (files[0]?.file.name ?? '') : plural(files.length, 'file');
  let hide: (() => void) | undefined;
  const timer = setTimeout(() => (hide = show({ is: 'reading', name, close: reading.cancel })), PATIENCE_MS);
  const results = await reading.results;
  clearTimeout(timer);
  hide?.();
  const imported = results.flatMap((result) => (result.ok ? [result.value] : []));
  const refusals = results.flatMap((result) => (result.ok ? [] : [result.refusal.message]));
  if (imported.length > 0) closeStart();
  if (refusals.length === 1) refusals.forEach(tellProblem);
  if (refusals.length > 1) {
    closeStart();
    notify({ tone: 'problem', text: `${refusals.length} files cannot be imported.`, details: refusals });
  }
  return imported;
}

type Offer = (roster: Roster) => Notice['actions'];

async function review(imported: Imported, offer: Offer, replaces?: Roster): Promise<Roster | undefined> {
  if (imported.is === 'export') return void (await importLibraryFile(imported.file.bytes, imported.file.name));
  if (imported.is === 'game') return void (await importGameFile(imported.file));
  // A large library arrives in pieces, and names are matched against all of it.
  if (!useLibrary.getState().isWhole && !reported(await loadLibrary()).ok) return undefined;
  const roster = await new Promise<Roster | undefined>((resolve) => {
    const close = (stored?: Roster): void => {
      hide();
      resolve(stored);
    };
    const hide = show(
      imported.is === 'community'
        ? { ...imported, close: () => close() }
        : { is: 'army', source: imported, replaces, close },
    );
  });
  if (!roster) return undefined;
  const size = `${plural(roster.units.length, 'unit')}, ${plural(sum(roster.units, modelCount), 'model')}`;
  announceImport(`Imported “${roster.name}”: ${size}`, offer(roster));
  return roster;
}

/** Reads files of any kind, has the player review each thing in them, and gives the rosters that were stored. */
export async function importFiles(files: readonly PickedFile[]): Promise<Roster[]> {
  if (files.length > MAX_IMPORT_FILES) tellProblem(TOO_MANY_FILES.refusal.message);
  if (files.length === 0 || files.length > MAX_IMPORT_FILES) return [];
  const take = useImports.getState().steps.find((step) => step.is === 'start')?.take;
  const rosters: Roster[] = [];
  for (const imported of await read(files)) {
    const taker = rosters.length === 0 ? take : undefined;
    const roster = await review(imported, taker ? () => [] : offerToField);
    if (!roster) continue;
    rosters.push(roster);
    taker?.(roster);
  }
  return rosters;
}

function asFiles(text: string): PickedFile[] {
  return loose([new File([text], 'Pasted text')]);
}

export function importText(text: string): Promise<Roster[]> {
  return importFiles(asFiles(text));
}

/** Reviews the list that a roster was read from once more, against the datasheets that there are now. */
export async function matchAgain(roster: Roster): Promise<void> {
  for (const imported of await read(asFiles(roster.listText ?? ''))) await review(imported, offerToField, roster);
}
