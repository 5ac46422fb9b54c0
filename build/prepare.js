// npm runs this before it packs, and when it installs from a git URL. Building needs no SQLite, so none is compiled.
import { runScript } from './processes.js';
import { installDependencies } from './setup.js';

// For a global install from git, npm links its temporary clone into place, deletes the clone and reports success.
const { _PACOTE_NO_PREPARE_: gitSource, npm_config_global: global, npm_config_install_links: copies } = process.env;
const wouldBeLost = gitSource && global === 'true' && copies !== 'true';

await runScript(async () => {
  if (wouldBeLost) throw new Error('To install Halfrange globally from git, add --install-links to the npm command.');
  await installDependencies();
  const { buildApp } = await import('./bundles.js');
  await buildApp();
});
