import { excerptOf, planImport, readLibraryFile, type ImportPlan } from '#shared/api/exchange';
import { KINDS, type Kind, type Library } from '#shared/api/library';
import { MAX_LIBRARY_FILE_MEGABYTES, writeLibraryFile } from '#shared/formats/library-file';
import { sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { clipped, plural } from '#shared/text';
import { download } from '../ui/download';
import { editLibrary, loadLibrary, newId, useLibrary } from './library';
import { notify, reported } from './notices';

export { isLibraryFile, MAX_LIBRARY_FILE_BYTES } from '#shared/formats/library-file';

const MOST_NAMESAKES_LISTED = 50;

function countOf(library: Library): number {
  return sum(KINDS, (kind) => library[kind].length);
}

/** Keeps letters of any script, and nothing that a file system reads as a path or a device. */
export function fileNameFor(name: string, extension = 'json'): string {
  const stem = (name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-');
  return `halfrange-${[...stem].slice(0, 50).join('') || 'export'}.${extension}`;
}

/** `megabytes` is the most that can be imported again. */
export function saveFile(name: string, json: string, megabytes: number, extension?: string): void {
  const file = new Blob([json], { type: 'application/json' });
  download(fileNameFor(name, extension), file);
  if (file.size <= megabytes * 1024 * 1024) return;
  notify({
    tone: 'problem',
    text: `This file is over the ${megabytes} MB that can be imported at once. To move everything, copy a backup instead.`,
  });
}

function saveItems(name: string, items: Library): void {
  saveFile(name, writeLibraryFile(items), MAX_LIBRARY_FILE_MEGABYTES);
}

/** Saves a file with one item, or several of a kind, and all that they need. */
export function exportItems(kind: Kind, id: string | readonly string[]): void {
  const ids = [id].flat();
  const excerpt = excerptOf(useLibrary.getState().library, kind, ids);
  const [first] = excerpt[kind];
  if (first) saveItems(ids.length === 1 ? first.name : kind, excerpt);
  else notify({ tone: 'problem', text: 'There is nothing to export: it is no longer in the library' });
}

export async function exportEverything(): Promise<void> {
  // What the page holds can still be rescued once the backend has stopped.
  const loaded = await loadLibrary();
  const { library, isWhole } = useLibrary.getState();
  if (isWhole) saveItems('library', library);
  else reported(loaded);
}

function announce(fileName: string, { added, known, namesakes }: ImportPlan): void {
  const count = countOf(added);
  const had = known > 0 ? `; ${known} ${known === 1 ? 'was' : 'were'} in the library already` : '';
  const details = [...new Set(namesakes.map(({ name }) => name))].map(
    (name) => `“${clipped(name)}” differs from the one you had. Both are kept.`,
  );
  const unlisted = details.splice(MOST_NAMESAKES_LISTED).length;
  notify({
    tone: 'info',
    text: count > 0 ? `Imported ${plural(count, 'item')} from ${fileName}${had}` : `Nothing new in ${fileName}${had}`,
    details: unlisted > 0 ? [...details, `And ${unlisted} more.`] : details,
  });
}

/** Adds what an exported file holds, as one undoable edit. It tells the player what came of it, refusals included. */
export async function importLibraryFile(bytes: Uint8Array, fileName: string): Promise<Result<ImportPlan>> {
  const incoming = reported(readLibraryFile(bytes, fileName));
  if (!incoming.ok) return incoming;
  let plan: ImportPlan = { added: incoming.value, known: 0, namesakes: [] };
  const stored = await editLibrary(`import of ${fileName}`, (library) => {
    plan = planImport(library, incoming.value, newId);
    return ok({ put: plan.added });
  });
  if (!stored.ok) return reported(refuse(stored.refusal.code, `${fileName}: ${stored.refusal.message}`));
  announce(fileName, plan);
  return ok(plan);
}
