import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(fileURLToPath(new URL('..', import.meta.url)));

/** Where bundles go. `HALFRANGE_DIST` moves it, for builds and for the tests that run them. */
export const dist = resolve(root, process.env.HALFRANGE_DIST || 'dist');

export const cliPath = join(dist, 'cli', 'halfrange.js');
export const mainPath = join(dist, 'main', 'main.cjs');
export const noticesPath = join(dist, 'THIRD-PARTY-NOTICES.txt');

/**
 * The script behind a package's command. Running it with Node needs no shell, so no quoting and no `.cmd` file.
 * @param {string} packageName
 * @param {string} [command]
 * @returns {string}
 */
export function toolPath(packageName, command = packageName) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}
