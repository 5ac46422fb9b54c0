import type { Command } from 'commander';
import { randomUUID } from 'node:crypto';
import { planImport, readLibraryFile } from '#shared/api/exchange';
import { changed, combined, KINDS, libraryOf, type Library, type LibraryChange } from '#shared/api/library';
import type { Answers } from '#shared/api/requests';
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
import { dataFolderFor, inputName, printJson, printLine, printNote, printRefusal, printWarning } from './io';

interface ImportOptions {
  json?: boolean;
  save?: boolean;
  library?: string[];
}

/** What an import comes to, given the library that it goes into. */
interface Outcome {
  summary: object;
  lines: string[];
  warnings: string[];
  change: LibraryChange;
  /** What storing it does, to follow the word "Saved". */
  saved: string[];
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('read a roster, a list or community data, and print what was understood')
    .argument('<file>', 'a roster, a list as text, BSData or Wahapedia files (folder or zip), or - for standard input')
    .option(
      '--library <path>',
      'BSData or Wahapedia files (folder or zip) that give a list its stats; may be repeated',
      (path, paths: string[] = []) => [...paths, path],
    )
    .option('--save', 'store what was read; a list may then use the stored datasheets too')
    .option('--json', 'print one JSON value instead of a table')
    .action(runImport);
}

async function readOne(file: string): Promise<Result<Imported>> {
  const files = await readPath(file);
  if (!files.ok) return files;
  const [first, ...others] = readImports(files.value);
  if (first && others.length === 0) return first;
  return refuse('several', `${inputName(file)}: It holds ${others.length + 1} things to import. Name one at a time.`);
}

async function readLibrary(paths: readonly string[]): Promise<Result<ImportedLibrary>> {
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

function updateFrom(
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

function outcomeOf(imported: Imported, library: Library, fileName: string): Result<Outcome> {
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

/** Works an import out against the stored library, and stores all of it or nothing. */
async function save(dataFolder: string, plan: (library: Library) => Result<Outcome>): Promise<Result<Outcome>> {
  const { openBackend } = await import('../backend/backend');
  const opened = openBackend(dataFolder);
  if (!opened.ok) return opened;
  const backend = opened.value;
  try {
    const loaded = backend.handle({ name: 'library.load' }) as Result<Answers['library.load']>;
    if (!loaded.ok) return loaded;
    const outcome = plan(loaded.value.library);
    if (!outcome.ok) return outcome;
    const params = { ...outcome.value.change, base: loaded.value.revision };
    const stored = backend.handle({ name: 'library.change', params });
    return stored.ok ? outcome : stored;
  } finally {
    backend.close();
  }
}

async function runImport(file: string, options: ImportOptions, command: Command): Promise<void> {
  const imported = await readOne(file);
  if (!imported.ok) return printRefusal(imported.refusal);
  const extra = options.library && (await readLibrary(options.library));
  if (extra && !extra.ok) return printRefusal(extra.refusal);

  const plan = (library: Library): Result<Outcome> => {
    const update = extra ? updateFrom(extra.value, library) : { change: {}, saved: [] };
    const outcome = outcomeOf(imported.value, changed(library, update.change), inputName(file));
    if (!outcome.ok) return outcome;
    const { change, saved } = outcome.value;
    return ok({ ...outcome.value, change: combined([update.change, change]), saved: [...update.saved, ...saved] });
  };
  const outcome = options.save ? await save(dataFolderFor(command), plan) : plan(libraryOf(() => []));
  if (!outcome.ok) return printRefusal(outcome.refusal);

  const { summary, lines, warnings, saved } = outcome.value;
  if (options.json) printJson(summary);
  else lines.forEach(printLine);
  warnings.forEach(printWarning);
  if (options.save) for (const what of saved) printNote(`Saved ${what}.`);
}
