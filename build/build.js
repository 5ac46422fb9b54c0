import { runScript } from './processes.js';
import { setUp } from './setup.js';

await runScript(async () => {
  await setUp();
  const { buildApp } = await import('./bundles.js');
  await buildApp(process.argv.slice(2));
});
