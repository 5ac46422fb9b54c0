import { randomUUID } from 'node:crypto';
import { planImport, readLibraryFile } from '#shared/api/exchange';
import { changed, KINDS, libraryOf, type Library, type LibraryChange } from '#shared/api/library';
import { readImports, type ArmySource, type Imported } from '#shared/formats/any-import';
import { adoptRoster, draftOf, rosterOf, warningsOf } from '#shared/formats/any-import-draft';
import { summariseArmy, summariseLibrary } from '#shared/formats/army-file-summary';
import {
  planLibraryUpdate,
  readCommunityLibrary,
  type ImportedLibrary,
  type NamedFile,
} from '#shared/formats/community-library';
import { recallFrom, shelve } from '#shared/formats/list-text/shelf';
import { sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { plural } from '#shared/text';
import { readPath } from './import-files';
import { armyLines, libraryLines } from './import-table';
import { inputName } from './io';

/** What an import comes to, given the library that it goes into. */
export interface Outcome {
  summary: object;
  lines: string[];
  warnings: string[];
  change: LibraryChange;
  /** What storing it does, to follow the word "Saved". */
  saved: string[];
}

export async function readOne(file: string): Promise<Result<Imported>> {
  const files = await readPath(file);
  if (!files.ok) return files;
  const [first, ...others] = readImports(files.value);
  if (first && others.length === 0) return first;
  return refuse('several', `${inputName(file)}: It holds ${others.length + 1} things to import. Name one at a time.`);
}

export async function readLibrary(paths: readonly string[]): Promise<Result<ImportedLibrary>> {
  const files: NamedFile[] = [];
  for (const path of paths) {
    const read = await readPath(path);
    if (!read.ok) return read;
    files.push(...read.value);
  }
  return readCommunityLibrary(files);
}

function importArmy(
  source: ArmySource,
  library: Library,
  fileName: string,
  newId: () => string = randomUUID,
): Result<Outcome> {
  const shelf = shelve(library);
  const draft = draftOf(source, shelf, recallFrom(library.nameAnswers));
  const roster = rosterOf(draft);
  if (!roster.ok) return refuse(roster.refusal.code, `${fileName}: ${roster.refusal.message}`);
  const brought = source.is === 'roster' ? source.army.weapons : [];
  const warnings = warningsOf(source, draft, shelf);
  const summary = summariseArmy(
    { roster: roster.value, weapons: [...library.weapons, ...brought], warnings },
    draft.units,
  );
  const adopted = adoptRoster(roster.value, brought, library.weapons, newId);
  return ok({
    summary,
    lines: armyLines(summary),
    warnings,
    change: { put: { rosters: [adopted.roster], weapons: adopted.newWeapons } },
    saved: [`“${summary.name}” with ${plural(adopted.newWeapons.length, 'new weapon profile')}`],
  });
}

export function updateFrom(
  imported: ImportedLibrary,
  library: Library,
  newId: () => string = randomUUID,
): Pick<Outcome, 'change' | 'saved'> {
  const { put, added, changed, keptEdits } = planLibraryUpdate(imported, library, newId);
  const counts = `${added.length} added, ${changed.length} changed, ${keptEdits.length} with your edits kept`;
  return { change: { put }, saved: [`the datasheets of ${imported.source}: ${counts}`] };
}

function importExport({ name, bytes }: NamedFile, library: Library): Result<Outcome> {
  const incoming = readLibraryFile(bytes, name);
  if (!incoming.ok) return incoming;
  const { added } = planImport(library, incoming.value, randomUUID);
  const counts = KINDS.map((kind) => [kind, incoming.value[kind].length] as const).filter(([, count]) => count > 0);
  const addedCount = sum(KINDS, (kind) => added[kind].length);
  return ok({
    summary: { source: 'Halfrange', items: Object.fromEntries(counts), warnings: [] },
    lines: ['A Halfrange export', ...counts.map(([kind, count]) => `  ${kind}: ${count}`)],
    warnings: [],
    change: { put: added },
    saved: [plural(addedCount, 'new item')],
  });
}

export function outcomeOf(imported: Imported, library: Library, fileName: string): Result<Outcome> {
  if (imported.is === 'export') return importExport(imported.file, library);
  if (imported.is === 'game') return refuse('game-file', `${fileName} is a saved game: drop it on the app's window`);
  if (imported.is !== 'community') return importArmy(imported, library, fileName);
  const summary = summariseLibrary(imported.library);
  const { warnings } = summary;
  return ok({ summary, lines: libraryLines(summary), warnings, ...updateFrom(imported.library, library) });
}

/** Armies as `import` reads them, in the order given and stored nowhere. Their ids are the same on every run. */
export async function readArmies(
  files: readonly string[],
  libraryPaths: readonly string[] | undefined,
): Promise<Result<Pick<Library, 'rosters' | 'weapons'> & { warnings: string[] }>> {
  let count = 0;
  const newId = (): string => `id-${++count}`;
  let library = libraryOf(() => []);
  const extra = libraryPaths && (await readLibrary(libraryPaths));
  if (extra && !extra.ok) return extra;
  if (extra) library = changed(library, updateFrom(extra.value, library, newId).change);

  const rosters: Library['rosters'] = [];
  const warnings: string[] = [];
  for (const file of files) {
    const imported = await readOne(file);
    if (!imported.ok) return imported;
    const source = imported.value;
    if (source.is === 'export' || source.is === 'game' || source.is === 'community')
      return refuse('no-army', `${inputName(file)}: It is not a roster or an army list.`);
    const outcome = importArmy(source, library, inputName(file), newId);
    if (!outcome.ok) return outcome;
    library = changed(library, outcome.value.change);
    rosters.push(...(outcome.value.change.put?.rosters ?? []));
    warnings.push(...outcome.value.warnings.map((warning) => `${inputName(file)}: ${warning}`));
  }
  return ok({ rosters, weapons: library.weapons, warnings });
}
