import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../build/paths.js';

/** Real army files, kept beside the checkout and never in it. Tests that need them skip without them. */
const corpusFolder = join(root, '..', 'shared', 'corpus');
export const hasCorpus = existsSync(corpusFolder);

export function corpusPath(...parts: string[]): string {
  return join(corpusFolder, ...parts);
}

export function corpusFiles(folder: string): { name: string; bytes: Uint8Array }[] {
  return readdirSync(corpusPath(folder)).map((name) => ({ name, bytes: readFileSync(corpusPath(folder, name)) }));
}
