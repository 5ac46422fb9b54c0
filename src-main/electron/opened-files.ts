import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import type { Errand } from '#shared/api/desktop';
import { megabytes, readLimited } from '../read-limited';
import { causeOf } from '../system-error';
import { OPENED_EXTENSIONS } from './file-types';

/** For the files that are opened at once. They cross to the page as text, which a dropped file need not. */
export const MAX_OPENED_BYTES = 64 * 1024 * 1024;

/** What a second instance hands to the first. */
export const handoverSchema = z.object({ files: z.array(z.string()) }).catch({ files: [] });

/** Linux launchers pass `file:` addresses. */
function pathsOf(argument: string, workingFolder: string): string[] {
  try {
    return [argument.startsWith('file:') ? fileURLToPath(argument) : resolve(workingFolder, argument)];
  } catch {
    return [];
  }
}

/** Electron adds and reorders switches, so files are told by their extension and not by their place. */
export function filesAmong(argv: readonly string[], workingFolder: string): string[] {
  return argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .flatMap((argument) => pathsOf(argument, workingFolder))
    .filter((path) => OPENED_EXTENSIONS.includes(extname(path).slice(1).toLowerCase()));
}

async function readWithin(path: string, limitBytes: number): Promise<Buffer> {
  if (!(await stat(path)).isFile()) throw new Error('it is not a file');
  const stream = createReadStream(path);
  const bytes = await readLimited(stream, limitBytes).finally(() => stream.destroy());
  if (bytes) return bytes;
  throw new Error(`at most ${megabytes(MAX_OPENED_BYTES)} can be opened this way. Drop it on the window instead`);
}

/** One import of all that could be read, and a problem for each file that could not. */
export async function errandsToOpen(paths: readonly string[]): Promise<Errand[]> {
  const files: { name: string; base64: string }[] = [];
  const problems: Errand[] = [];
  let room = MAX_OPENED_BYTES;
  for (const path of paths) {
    const name = basename(path);
    try {
      const bytes = await readWithin(path, room);
      room -= bytes.length;
      files.push({ name, base64: bytes.toString('base64') });
    } catch (error) {
      problems.push({ is: 'problem', text: `${name} cannot be opened: ${causeOf(error)}.` });
    }
  }
  return files.length > 0 ? [...problems, { is: 'files', files }] : problems;
}
