// Packs the app for Linux around a stand-in for Electron's binary, which needs no download, and looks inside.
// This checks the configuration and the contents. It cannot check that the app launches.
import { listPackage } from '@electron/asar';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { dist, root, toolPath } from './paths.js';
import { runNode, runScript } from './processes.js';

const SQLITE_BINARY = 'node_modules/better-sqlite3/prebuilds/linux-x64.node';

/**
 * @param {string} folder
 * @returns {Promise<string>} The packed app's resources folder.
 */
async function packStandIn(folder) {
  const electronDist = join(folder, 'electron');
  mkdirSync(electronDist);
  writeFileSync(join(electronDist, 'electron'), '');
  // Fuses are flipped inside the real binary, so the stand-in goes without.
  const config = join(folder, 'stand-in.ts');
  const changes = { electronDist, electronFuses: null, directories: { output: join(folder, 'release') } };
  const imported = JSON.stringify(join(root, 'electron.config.ts'));
  writeFileSync(config, `import real from ${imported};\nexport default { ...real, ...${JSON.stringify(changes)} };\n`);
  const args = ['--config', config, '--linux', '--x64', '--dir', '--publish', 'never'];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1' };
  if ((await runNode([toolPath('electron-builder'), ...args], { env })) !== 0) throw new Error('Packing failed.');
  return join(folder, 'release', 'linux-unpacked', 'resources');
}

/**
 * @param {string} resources
 * @returns {string[]}
 */
function faultsIn(resources) {
  const packed = listPackage(join(resources, 'app.asar'), { isPack: false }).map((path) => slashed(path).slice(1));
  const { main } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const pageFiles = readdirSync(join(dist, 'page'), { recursive: true, encoding: 'utf8' });
  const wanted = [
    main,
    'dist/preload/preload.cjs',
    'dist/page/index.html',
    ...pageFiles.map((name) => `dist/page/${slashed(name)}`),
    'node_modules/better-sqlite3/lib/index.js',
  ];
  const unwanted = /^(src-|test\/|dist\/cli|node_modules\/(?!better-sqlite3(\/|$)))/;
  return [
    ...wanted.filter((path) => !packed.includes(path)).map((path) => `${path} is missing.`),
    ...packed.filter((path) => unwanted.test(path)).map((path) => `${path} should be left out.`),
    ...(existsSync(join(resources, 'app.asar.unpacked', SQLITE_BINARY)) ? [] : [`${SQLITE_BINARY} is not unpacked.`]),
  ];
}

/**
 * @param {string} path
 * @returns {string}
 */
function slashed(path) {
  return path.replaceAll('\\', '/');
}

await runScript(async () => {
  if (relative(root, dist) !== 'dist') throw new Error('The package is made from dist, so unset HALFRANGE_DIST.');
  const folder = mkdtempSync(join(tmpdir(), 'halfrange-package-'));
  try {
    const faults = faultsIn(await packStandIn(folder));
    if (faults.length > 0) throw new Error(faults.join('\n'));
    console.log('The package holds the shell, the preload, the page and SQLite, and nothing stray.');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
