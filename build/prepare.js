// npm runs this before it packs, and when it installs from a git URL. Building needs no SQLite, so none is compiled.
import { runScript } from './processes.js';
import { installDependencies } from './setup.js';

await runScript(async () => {
  await installDependencies();
  const { buildApp } = await import('./bundles.js');
  await buildApp();
});
