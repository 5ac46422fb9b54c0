// Runs a TypeScript file of the checkout. It is bundled first, like the product, so that timings are the product's.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './paths.js';
import { runNode, runScript } from './processes.js';
import { setUp } from './setup.js';

/** @type {import('vite').Plugin} */
const keepSourceLocations = {
  name: 'keep-source-locations',
  transform(code, id) {
    if (id.includes('node_modules') || !code.includes('import.meta.')) return null;
    return code
      .replaceAll('import.meta.url', () => JSON.stringify(pathToFileURL(id).href))
      .replaceAll('import.meta.dirname', () => JSON.stringify(dirname(id)));
  },
};

await runScript(async () => {
  const [entry, ...args] = process.argv.slice(2);
  if (!entry) throw new Error('Usage: node build/run.js FILE.ts [ARGUMENTS]');
  await setUp();
  const { build } = await import('vite');
  const { nodeConfig } = await import('./bundles.js');
  // Under node_modules, the bundle finds the packages that it leaves out.
  const cache = join(root, 'node_modules', '.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'halfrange-run-'));
  try {
    const config = nodeConfig(entry, folder, { entryFileNames: 'main.mjs', chunkFileNames: '[name]-[hash].mjs' });
    await build({ ...config, ssr: {}, plugins: [keepSourceLocations] });
    process.exitCode = await runNode(['--expose-gc', join(folder, 'main.mjs'), ...args]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
