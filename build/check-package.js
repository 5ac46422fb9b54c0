// Packs the app for Linux around a stand-in for Electron's binary, which needs no download, and looks inside.
// This checks the configuration and the contents. It cannot check that the app launches.
import { listPackage } from '@electron/asar';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { packageFaults } from './package-faults.js';
import { dist, root, toolPath } from './paths.js';
import { runNode, runScript } from './processes.js';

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
 * @param {string} folder
 * @returns {string[]} The files inside, at any depth.
 */
function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => statSync(join(folder, name)).isFile()).map(slashed);
}

/**
 * @param {string} resources
 * @returns {string[]}
 */
function faultsIn(resources) {
  return packageFaults({
    main: JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).main,
    sources: ['src-main', 'src-renderer'].flatMap((folder) => filesIn(join(root, folder))),
    built: filesIn(dist),
    packed: listPackage(join(resources, 'app.asar'), { isPack: false }).map((path) => slashed(path).slice(1)),
    beside: filesIn(resources),
  });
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
      'The package holds the shell, the preload, the page, the workers, SQLite and the notices, and nothing stray.',
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
