// Builds this system's installers into release/. Arguments go to electron-builder.
import { relative } from 'node:path';
import { dist, root, toolPath } from './paths.js';
import { runNode, runScript } from './processes.js';
import { installDependencies } from './setup.js';

await runScript(async () => {
  if (relative(root, dist) !== 'dist') throw new Error('Installers are made from dist, so unset HALFRANGE_DIST.');
  await installDependencies();
  const { buildApp } = await import('./bundles.js');
  await buildApp();
  const args = ['--config', 'electron.config.ts', '--publish', 'never', ...process.argv.slice(2)];
  if ((await runNode([toolPath('electron-builder'), ...args])) === 0) return;
  throw new Error('The installers could not be built. That needs the internet, for Electron and the packaging tools.');
});
