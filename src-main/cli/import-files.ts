import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { GivenFile } from '#shared/formats/any-import';
import { MAX_IMPORT_BYTES, MAX_IMPORT_FILES, TOO_MANY_BYTES, TOO_MANY_FILES } from '#shared/formats/import-limits';
import { sum } from '#shared/lists';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import { causeOf } from '../system-error';
import { inputName, readBytes } from './io';

function about(path: string, { refusal }: Refused): Refused {
  return refuse(refusal.code, `${inputName(path)}: ${refusal.message}`);
}

/** Hidden entries are passed over, and links to folders are not followed, so a loop cannot form. */
async function pathsUnder(folder: string): Promise<Result<string[]>> {
  const [folders, paths] = [[folder], [] as string[]];
  for (const parent of folders) {
    for (const entry of await readdir(parent, { withFileTypes: true })) {
      const path = join(parent, entry.name);
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) folders.push(path);
      else if ((await stat(path).catch(() => null))?.isFile()) paths.push(path);
      if (folders.length + paths.length > MAX_IMPORT_FILES) return TOO_MANY_FILES;
    }
  }
  return ok(paths.toSorted());
}

async function gather(path: string): Promise<Result<GivenFile[]>> {
  const isFromFolder = path !== '-' && (await stat(path)).isDirectory();
  const paths = isFromFolder ? await pathsUnder(path) : ok([path]);
  if (!paths.ok) return about(path, paths);
  const found = path === '-' ? [] : await Promise.all(paths.value.map((each) => stat(each)));
  if (sum(found, ({ size }) => size) > MAX_IMPORT_BYTES) return about(path, TOO_MANY_BYTES);
  const files: GivenFile[] = [];
  for (const each of paths.value) {
    const bytes = await readBytes(each, MAX_IMPORT_BYTES);
    if (!bytes.ok) return about(each, bytes);
    files.push({ name: inputName(each), bytes: bytes.value, isFromFolder });
  }
  return ok(files);
}

/** A file, standard input, or all the files under a folder. A refusal's message starts with the path. */
export async function readPath(path: string): Promise<Result<GivenFile[]>> {
  return gather(path).catch((error) => about(path, refuse('unreadable', `It cannot be read: ${causeOf(error)}.`)));
}
