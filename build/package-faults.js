const SQLITE = 'node_modules/better-sqlite3';
const BESIDE = ['LICENSE.txt', 'THIRD-PARTY-NOTICES.txt', `app.asar.unpacked/${SQLITE}/prebuilds/linux-x64.node`];
const ALLOWED =
  /^(package\.json|dist|node_modules)$|^dist\/(main|preload|page)(\/|$)|^node_modules\/better-sqlite3(\/|$)/;
const SOURCE = /\.(tsx?|map|c|cpp|h|hpp)$|\.(test|spec)\.|\/tests?\//;

/**
 * What is wrong with a packed app. All paths have forward slashes.
 * @param {object} found
 * @param {string} found.main The main script that package.json names.
 * @param {string[]} found.sources
 * @param {string[]} found.built The files under dist.
 * @param {string[]} found.packed The files and folders in the archive.
 * @param {string[]} found.beside The files in the folder that holds the archive.
 * @returns {string[]}
 */
export function packageFaults({ main, sources, built, packed, beside }) {
  const bundles = built.filter((path) => path.includes('/') && !path.startsWith('cli/')).map((path) => `dist/${path}`);
  const wanted = new Set([
    main,
    'dist/preload/preload.cjs',
    'dist/page/index.html',
    `${SQLITE}/lib/index.js`,
    ...bundles,
  ]);
  const workers = sources.flatMap((path) => /([^/]+\.worker)\.ts$/.exec(path)?.[1] ?? []);
  const hasChunk = (/** @type {string} */ worker) => packed.some((path) => path.includes(`/${worker}`));
  return [
    ...[...wanted].filter((path) => !packed.includes(path)).map((path) => `${path} is missing.`),
    ...workers.filter((worker) => !hasChunk(worker)).map((worker) => `${worker} has no chunk.`),
    ...packed.filter((path) => !ALLOWED.test(path) || SOURCE.test(path)).map((path) => `${path} should be left out.`),
    ...BESIDE.filter((path) => !beside.includes(path)).map((path) => `${path} is not beside the archive.`),
  ];
}
