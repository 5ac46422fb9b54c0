// Packs the app for Linux around a stand-in for Electron's binary, which needs no download, and looks inside.
// This checks the configuration and the contents. It cannot check that the app launches.
import { listPackage } from '@electron/asar';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { packageFaults } from './package-faults.js';
import { dist, root, toolPath } from './paths.js';
import { runNode, runScript } from './processes.js';

/** In Electron's binary this marks the fuses. A version and a count follow it, and then a digit for each. */
const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';
/** Run as Node, cookie encryption, NODE_OPTIONS, inspector, asar integrity, asar only, snapshot, file: privileges. */
const FUSES = { stock: '10110001', released: '00001100' };

/**
 * @param {string} folder
 * @returns {Promise<string>} The packed app's folder.
 */
async function packStandIn(folder) {
  const electronDist = join(folder, 'electron');
  mkdirSync(electronDist);
  writeFileSync(join(electronDist, 'electron'), FUSE_MARK + FUSES.stock);
  const args = [
    ...'--config electron.config.ts --linux --x64 --dir --publish never'.split(' '),
    `--config.electronDist=${electronDist}`,
    `--config.directories.output=${join(folder, 'release')}`,
  ];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1' };
  if ((await runNode([toolPath('electron-builder'), ...args], { env })) !== 0) throw new Error('Packing failed.');
  return join(folder, 'release', 'linux-unpacked');
}

/**
 * @param {string} folder
 * @returns {string[]} The files inside, at any depth.
 */
function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => statSync(join(folder, name)).isFile()).map(slashed);
}

/**
 * @param {string} app
 * @returns {string[]}
 */
function faultsIn(app) {
  const resources = join(app, 'resources');
  const fuses = readFileSync(join(app, 'halfrange-desktop'), 'utf8').slice(FUSE_MARK.length);
  const faults = packageFaults({
    main: JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).main,
    sources: ['src-main', 'src-renderer'].flatMap((folder) => filesIn(join(root, folder))),
    built: filesIn(dist),
    packed: listPackage(join(resources, 'app.asar'), { isPack: false }).map((path) => slashed(path).slice(1)),
    beside: filesIn(resources),
  });
  return fuses === FUSES.released ? faults : [...faults, `The fuses are ${fuses}, not ${FUSES.released}.`];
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
    console.log(
      'The package holds the shell, the preload, the page, the workers, SQLite and the notices, and nothing stray. Its fuses are set.',
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
