import type { Command } from 'commander';
import { changed, combined, libraryOf, type Library } from '#shared/api/library';
import type { Answers } from '#shared/api/requests';
import { ok, type Result } from '#shared/result';
import { outcomeOf, readLibrary, readOne, updateFrom, type Outcome } from './import-outcome';
import { dataFolderFor, inputName, printJson, printLine, printNote, printRefusal, printWarning } from './io';

export interface ImportOptions {
  json?: boolean;
  save?: boolean;
  library?: string[];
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

export async function runImport(file: string, options: ImportOptions, command: Command): Promise<void> {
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
