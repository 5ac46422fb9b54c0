import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root, toolPath } from '../../build/paths.js';

const importing = (from) => `export { thing } from '${from}';\n`;
const IMPORTS = 'no-restricted-imports';

const breaches = [
  ['src-shared/root.ts', importing('./dice/roll'), IMPORTS],
  ['src-shared/dice/up.ts', importing('../geometry/gap'), IMPORTS],
  ['src-shared/geometry/up.ts', importing('#shared/session/history'), IMPORTS],
  ['src-shared/session/up.ts', importing('../tabletop/game'), IMPORTS],
  ['src-shared/tabletop/army/up.ts', importing('../../hex/map'), IMPORTS],
  ['src-shared/tabletop/attack/edition.ts', importing('../editions/tenth'), IMPORTS],
  ['src-shared/tabletop/army/edition.ts', importing('../editions/tenth'), IMPORTS],
  ['src-shared/tabletop/phases/up.ts', importing('../tactics/reach'), IMPORTS],
  ['src-shared/dice/roundabout.ts', importing('../../src-shared/api/requests'), IMPORTS],
  ['src-shared/dice/late.ts', "export const late = import('../api/requests');\n", IMPORTS],
  ['src-shared/dice/inline.ts', "export type Inline = import('../api/requests').Thing;\n", 'consistent-type-imports'],
  ['src-shared/dice/yin.ts', "export type { Thing } from './yang';\n", 'no-cycle'],
  ['src-shared/dice/yang.ts', "export type { Thing } from './yin';\n", 'no-cycle'],
  ['src-shared/hex/sideways.ts', importing('../tabletop/game'), IMPORTS],
  ['src-shared/starter/up.ts', importing('../formats/roster'), IMPORTS],
  ['src-shared/formats/up.ts', importing('../api/requests'), IMPORTS],
  ['src-shared/api/main.ts', importing('#main/store/open'), IMPORTS],
  ['src-shared/dice/react.ts', importing('react'), IMPORTS],
  ['src-shared/dice/node.ts', importing('node:fs'), 'no-nodejs-modules'],
  ['src-shared/dice/luck.ts', 'export const luck = Math.random();\n', 'no-restricted-properties'],
  ['src-shared/dice/clock.ts', 'export const now = Date.now();\n', 'no-restricted-globals'],
  ['src-shared/dice/egg.ts', importing('./hen'), 'no-cycle'],
  ['src-shared/dice/hen.ts', importing('./egg'), 'no-cycle'],
  ['src-main/backend/shell.ts', importing('electron'), IMPORTS],
  ['src-main/backend/menu.ts', importing('../electron/menu'), IMPORTS],
  ['src-main/electron/page.ts', importing('../../src-renderer/main'), IMPORTS],
  ['src-main/untyped.ts', 'export function one() {\n  return 1;\n}\n', 'explicit-function-return-type'],
  ['src-renderer/app/shell.ts', importing('electron/renderer'), IMPORTS],
  ['src-renderer/app/store.ts', importing('#main/store/open'), IMPORTS],
  ['test/shell.test.ts', importing('electron'), IMPORTS],
];

// A folder that the linter has not been told of would be free to import anything.
for (const entry of readdirSync(join(root, 'src-shared'), { withFileTypes: true }))
  if (entry.isDirectory() && entry.name !== 'api')
    breaches.push([`src-shared/${entry.name}/to-api.ts`, importing('../api/requests'), IMPORTS]);

const allowed = [
  ['src-shared/geometry/down.ts', importing('../dice/roll')],
  ['src-shared/hex/down.ts', importing('../geometry/hex')],
  ['src-shared/api/down.ts', importing('../tabletop/game')],
  ['src-main/electron/entry.ts', importing('electron')],
  ['src-renderer/app/rules.ts', importing('#shared/tabletop/game')],
];

const folder = mkdtempSync(join(tmpdir(), 'halfrange-lint-'));
let diagnostics;
const rulesBrokenBy = (file) =>
  diagnostics.filter(({ filename }) => filename.replaceAll('\\', '/') === file).map(({ code }) => code);

beforeAll(() => {
  copyFileSync(join(root, '.oxlintrc.json'), join(folder, '.oxlintrc.json'));
  for (const [file, text] of [...breaches, ...allowed]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  const lint = spawnSync(process.execPath, [toolPath('oxlint'), '--format=json'], { cwd: folder, encoding: 'utf8' });
  diagnostics = JSON.parse(lint.stdout).diagnostics;
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each(breaches)('the linter refuses %s', (file, _text, rule) => {
  expect(rulesBrokenBy(file).join()).toContain(rule);
});

test.each(allowed)('the linter allows %s', (file) => {
  expect(rulesBrokenBy(file)).toEqual([]);
});
