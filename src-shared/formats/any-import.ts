import { MAX_NAME_LENGTH } from '../fields';
import { ok, refuse, type Result } from '../result';
import { clipped } from '../text';
import { MAX_ARMY_FILE_BYTES, readArmyFile, type ImportedArmy } from './army-file';
import { isCommunityFile, readCommunityLibrary, type ImportedLibrary, type NamedFile } from './community-library';
import { isLibraryFile } from './library-file';
import { readList } from './list-text/read-list';
import type { WrittenList } from './list-text/written';
import { GAME_FILE, isOwnFile } from './own-file';
import { decodeText } from './roster-file/decode';
import { withoutWrapping } from './roster-file/document';

export type ArmySource =
  { is: 'roster'; army: ImportedArmy } | { is: 'list'; list: WrittenList; text: string; fallbackName: string };

export type Imported =
  | ArmySource
  | { is: 'community'; library: ImportedLibrary }
  | { is: 'export'; file: NamedFile }
  | { is: 'game'; file: NamedFile };

export interface GivenFile extends NamedFile {
  /** A folder of community data also holds files that are nothing to import, and those are passed over. */
  isFromFolder: boolean;
}

export function readListText(text: string, fallbackName: string): Result<Extract<ArmySource, { is: 'list' }>> {
  const list = readList(text);
  return list.ok ? ok({ is: 'list', list: list.value, text, fallbackName }) : list;
}

/** Null for what is plainly not text, whose refusal the reader of roster files words. */
function textOf(bytes: Uint8Array): string | null {
  if (bytes.length > MAX_ARMY_FILE_BYTES) return null;
  const start = decodeText(bytes.subarray(0, 1024));
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return /^(?:PK\p{Cc}|%PDF|.PNG|GIF8|RIFF|\{\\rtf)/u.test(start) || controls > start.length / 20
    ? null
    : decodeText(bytes);
}

/** A roster file or a list, told apart by content. A refusal's message starts with the file's name. */
export function readArmySource({ name, bytes }: NamedFile): Result<ArmySource> {
  const army = readArmyFile(name, bytes);
  if (army.ok) return ok({ is: 'roster', army: army.value });
  // A list's own name may start with a bracket, and so pass for broken JSON or XML.
  const text = ['not-a-roster', 'damaged'].includes(army.refusal.code) ? textOf(bytes) : null;
  if (text === null || /^[\s`\w]{0,20}(?:\{\s*"|<\?xml|<roster|<!doctype|<html)/i.test(withoutWrapping(text.trim())))
    return army;
  const stem = (name.split(/[\\/]/).at(-1) ?? '').replace(/\.\w+$/, '').trim();
  const list = readListText(text, clipped(stem, MAX_NAME_LENGTH) || 'Imported army');
  if (list.ok) return list;
  const isMarkup = list.refusal.code === 'not-a-roster' && /^[<{[]/.test(text.trimStart());
  return isMarkup ? army : refuse(list.refusal.code, `${name}: ${list.refusal.message}`);
}

/** Halfrange's own files are only recognised here, and are read where they are stored. */
function ownFileOf(file: NamedFile): Imported | null {
  if (isLibraryFile(file.bytes)) return { is: 'export', file };
  return isOwnFile(file.bytes, GAME_FILE) ? { is: 'game', file } : null;
}

/** Reads whatever was dropped, picked or pasted. All community data makes one library, which comes first. */
export function readImports(
  files: readonly GivenFile[],
  onProgress?: (done: number, total: number) => void,
): Result<Imported>[] {
  const community = files.filter((file) => !ownFileOf(file) && isCommunityFile(file.name, file.bytes));
  const results: Result<Imported>[] = [];
  if (community.length > 0) {
    const library = readCommunityLibrary(community, onProgress);
    results.push(library.ok ? ok({ is: 'community', library: library.value }) : library);
  }
  const others = files.filter((file) => !community.includes(file));
  for (const [index, file] of others.entries()) {
    if (community.length === 0 && index > 0) onProgress?.(index, others.length);
    const own = ownFileOf(file);
    const read = own ? ok(own) : readArmySource(file);
    const isBystander = !read.ok && file.isFromFolder && (community.length > 0 || read.refusal.code === 'not-a-roster');
    if (!isBystander) results.push(read);
  }
  return results.length > 0 ? results : [refuse('empty', 'The folder holds no roster, list or community data.')];
}
