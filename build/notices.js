// The notices are written from what the bundler put in the bundles, so they cannot fall behind package.json.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from './paths.js';

/** Shipped beside the bundles, and not in them. */
const UNBUNDLED = [join(root, 'node_modules', 'better-sqlite3')];

const PREFACE = `Third-party notices

Halfrange includes the packages below, each under its own licence. SQLite, inside better-sqlite3, is in the public
domain. The desktop app also includes Electron and Chromium, whose notices are in LICENSE.electron.txt and
LICENSES.chromium.html.`;

/**
 * @param {string} path
 * @returns {string | undefined} The folder of the innermost package that holds the file.
 */
export function packageFolderOf(path) {
  return /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*(?=\/)/.exec(path.replaceAll('\\', '/'))?.[0];
}

/**
 * Adds to `folders` each package that has code, a style sheet or an asset in a bundle.
 * @param {Set<string>} folders
 * @returns {import('vite').Plugin}
 */
export function notePackages(folders) {
  let base = root;
  return {
    name: 'note-packages',
    configResolved: (config) => void (base = config.root),
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames.map((name) => resolve(base, name)),
      );
      for (const folder of sources.map(packageFolderOf)) if (folder) folders.add(folder);
    },
  };
}

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  const credit = `The package has no licence file. Its author is ${author?.name ?? author ?? 'not named'}.`;
  return [`${name} ${version}\nLicence: ${license ?? 'see below'}`, ...(texts.length > 0 ? texts : [credit])].join(
    '\n\n',
  );
}

/**
 * @param {Iterable<string>} folders
 * @returns {string}
 */
export function noticesFor(folders) {
  const notices = [...new Set([...folders, ...UNBUNDLED].map(noticeOf))].sort();
  return `${[PREFACE, ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
