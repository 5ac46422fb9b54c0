import react from '@vitejs/plugin-react';
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'vite';
import { notePackages, noticesFor } from './notices.js';
import { cliPath, dist, noticesPath, root } from './paths.js';

/** @typedef {import('vite').InlineConfig} Config */

/** @type {import('vite').Plugin} */
const tabIcon = {
  name: 'tab-icon',
  transformIndexHtml() {
    const href = `data:image/svg+xml;base64,${readFileSync(join(root, 'build', 'icon.svg'), 'base64')}`;
    return [{ tag: 'link', attrs: { rel: 'icon', href }, injectTo: 'head' }];
  },
};

/** @type {Set<string>} */
const bundledPackages = new Set();

// Unless told before its first schema is made, zod tries `new Function`, which breaks the content policy.
const withoutEval = { output: { intro: 'globalThis.__zod_globalConfig ??= { jitless: true };' } };

/** @type {Config} */
export const pageConfig = {
  configFile: false,
  logLevel: 'warn',
  root: join(root, 'src-renderer'),
  cacheDir: join(root, 'node_modules', '.vite'),
  plugins: [react(), tabIcon, notePackages(bundledPackages)],
  // Boards paint with Konva's core alone, so its shapes and filters stay out.
  resolve: { alias: [{ find: /^react-konva$/, replacement: 'react-konva/es/ReactKonvaCore.js' }] },
  worker: { format: 'es', plugins: () => [notePackages(bundledPackages)], rolldownOptions: withoutEval },
  build: {
    outDir: join(dist, 'page'),
    emptyOutDir: true,
    // The content policy allows no font or script from a data: address.
    assetsInlineLimit: 0,
    // One sheet, so that a screen looks the same whichever others have been loaded.
    cssCodeSplit: false,
    // The first script's size is held to its target by the benchmark.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    rolldownOptions: withoutEval,
  },
};

/**
 * A bundle for Node or Electron that holds all its dependencies except the native ones.
 * @param {string} entry
 * @param {string} outDir
 * @param {import('vite').Rolldown.OutputOptions} output
 * @returns {Config}
 */
export function nodeConfig(entry, outDir, output) {
  return {
    configFile: false,
    logLevel: 'warn',
    root,
    publicDir: false,
    plugins: [notePackages(bundledPackages)],
    ssr: { noExternal: true },
    build: {
      ssr: join(root, entry),
      outDir,
      emptyOutDir: true,
      target: 'node20',
      rolldownOptions: { external: ['electron', 'better-sqlite3', 'better-sqlite3-node20'], output },
    },
  };
}

export const cliConfig = nodeConfig('src-main/cli/main.ts', join(dist, 'cli'), {
  entryFileNames: 'halfrange.js',
  // Chunks stay beside the entry, so that each finds the page at ../page.
  chunkFileNames: '[name]-[hash].js',
});

/** @returns {Promise<void>} */
async function buildPage() {
  await build(pageConfig);
}

/** @returns {Promise<void>} */
async function buildCli() {
  await build(cliConfig);
  chmodSync(cliPath, 0o755);
}

/** @returns {Promise<void>} */
async function buildElectron() {
  for (const name of ['main', 'preload']) {
    const output = { format: /** @type {const} */ ('cjs'), entryFileNames: `${name}.cjs`, codeSplitting: false };
    await build(nodeConfig(`src-main/electron/${name}.ts`, join(dist, name), output));
  }
}

/** @type {Record<string, () => Promise<void>>} */
const BUILDERS = { page: buildPage, cli: buildCli, electron: buildElectron };

/**
 * Bundles outside the checkout have no package.json or node_modules above them, and need both.
 * @returns {void}
 */
function prepareDist() {
  if (dist.startsWith(root + sep)) return;
  mkdirSync(dist, { recursive: true });
  const [manifest, modules] = [join(dist, 'package.json'), join(dist, 'node_modules')];
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "type": "module" }\n');
  if (!existsSync(modules)) symlinkSync(join(root, 'node_modules'), modules, 'junction');
}

/**
 * @param {string[]} [parts] Some of `page`, `cli` and `electron`. None means all, and the third-party notices.
 * @returns {Promise<void>}
 */
export async function buildApp(parts = []) {
  prepareDist();
  for (const part of parts.length > 0 ? parts : Object.keys(BUILDERS)) {
    const builder = BUILDERS[part];
    if (!builder) throw new Error(`There is no part "${part}". Choose from: ${Object.keys(BUILDERS).join(', ')}.`);
    await builder();
  }
  if (parts.length === 0) writeFileSync(noticesPath, noticesFor(bundledPackages));
}
