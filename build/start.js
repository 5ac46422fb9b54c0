import { pathToFileURL } from 'node:url';
import { fetchElectron } from './fetch-electron.js';
import { cliPath } from './paths.js';
import { runScript } from './processes.js';
import { setUp } from './setup.js';

await runScript(async () => {
  await setUp();
  const { buildApp } = await import('./bundles.js');
  await Promise.all([buildApp(), fetchElectron()]);
  // The command line runs in this process, so it gets the arguments and any signal directly.
  await import(pathToFileURL(cliPath).href);
});
