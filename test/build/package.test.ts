import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFolderOf } from '../../build/notices.js';
import { packageFaults } from '../../build/package-faults.js';
import { noticesPath } from '../../build/paths.js';

const built = ['main/main.cjs', 'preload/preload.cjs', 'page/index.html', 'page/assets/reader.worker-a1.js'];
const sound = {
  main: 'dist/main/main.cjs',
  sources: ['import/reader.worker.ts'],
  built: [...built, 'cli/halfrange.js'],
  packed: ['package.json', ...built.map((path) => `dist/${path}`), 'node_modules/better-sqlite3/lib/index.js'],
  beside: [
    'LICENSE.txt',
    'THIRD-PARTY-NOTICES.txt',
    'app.asar.unpacked/node_modules/better-sqlite3/prebuilds/linux-x64.node',
  ],
};

test('a package is faulted for each file that it lacks', () => {
  expect(packageFaults(sound)).toEqual([]);
  for (const list of ['packed', 'beside']) {
    for (const path of sound[list].filter((each) => each !== 'package.json')) {
      expect(packageFaults({ ...sound, [list]: sound[list].filter((each) => each !== path) })[0]).toContain(path);
    }
  }
  expect(packageFaults({ ...sound, sources: ['lab.worker.ts'] })).toEqual(['lab.worker has no chunk.']);
});

test.each([
  'src-main/cli/main.ts',
  'test/fixtures/a.json',
  'dist/cli/halfrange.js',
  'dist/page/assets/index.js.map',
  'node_modules/better-sqlite3-node20/lib/index.js',
  'node_modules/better-sqlite3/deps/sqlite3/sqlite3.c',
])('a package is faulted for holding %s', (path) => {
  expect(packageFaults({ ...sound, packed: [...sound.packed, path] })).toEqual([`${path} should be left out.`]);
});

test('a bundled file is traced to its innermost package, on Windows too', () => {
  expect(packageFolderOf('/a b/node_modules/x/node_modules/@s/y/lib/z.js')).toBe(
    '/a b/node_modules/x/node_modules/@s/y',
  );
  expect(packageFolderOf('C:\\é\\node_modules\\x\\z.js')).toBe('C:/é/node_modules/x');
  expect(packageFolderOf('/a/src-main/z.ts')).toBeUndefined();
});

test('the notices name what the page, its workers and the command line hold, and no tool', () => {
  const names = [...readFileSync(noticesPath, 'utf8').matchAll(/^={80}\n(\S+)/gm)].map(([, name]) => name);
  const shipped = ['react', '@fontsource-variable/inter', '@rgrove/parse-xml', 'commander', 'better-sqlite3'];
  expect(names).toEqual(expect.arrayContaining(shipped));
  expect(names.filter((name) => ['vitest', 'prettier', 'electron-builder'].includes(name))).toEqual([]);
});

test('all that is shipped has a licence that lets it be shipped under ours', () => {
  const licences = [...readFileSync(noticesPath, 'utf8').matchAll(/^Licence: (.*)/gm)].map(([, licence]) => licence);
  const permissive = /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BSL-1\.0|OFL-1\.1|Unlicense|CC0-1\.0)$/;
  const isUsable = (licence) =>
    licence
      .replace(/[()]/g, '')
      .split(' OR ')
      .some((choice) => choice.split(' AND ').every((id) => permissive.test(id)));
  expect(licences.length).toBeGreaterThan(10);
  expect(licences.filter((licence) => !isUsable(licence))).toEqual([]);
});
