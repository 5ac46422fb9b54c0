import { zipSync } from 'fflate';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openBackend } from '#main/backend/backend';
import type { Library } from '#shared/api/library';
import { runCli } from '#test/support/cli';
import { bsData } from '#test/support/community-files';
import { asJson, asXml, model, roster, saltPatrol } from '#test/support/roster-files';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

let folder: string;
let data: string;
beforeEach(() => {
  folder = makeTempFolder();
  data = join(folder, 'data');
});
afterEach(() => removeFolder(folder));

function fileOf(name: string, content: Uint8Array | string) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('--json prints the army with weapons counted over each unit, and stores nothing', () => {
  const { status, stdout, stderr } = runCli([
    'import',
    fileOf('army.txt', asXml(saltPatrol)),
    '--json',
    '--data',
    data,
  ]);
  expect([status, stderr, existsSync(data)]).toEqual([0, '', false]);
  const army = JSON.parse(stdout);
  expect(army).toMatchObject({ name: 'Salt patrol', edition: '10th', points: 220, warnings: [] });
  expect(army.units[0]).toMatchObject({ name: 'Brine Guard', points: 90, models: 5 });
  expect(army.units[0].profiles[0]).toMatchObject({ name: 'Brine Guard', count: 4, toughness: 4, invulnerable: 5 });
  const figures = { range: 24, attacks: '2', skill: 3, strength: 4, ap: -1 };
  expect(army.units[0].weapons).toEqual([
    { name: 'Salt rifle', count: 4, ...figures, damage: '1', abilities: [] },
    { name: 'Kiln gun', count: 1, ...figures, damage: 'D6', abilities: ['Heavy', 'Melta 2'] },
  ]);
  expect(army.units[1].weapons[1]).toMatchObject({ name: 'Rake', range: 'Melee' });
});

test('the table lines up models and weapons, from standard input too', () => {
  const { stdout } = runCli(['import', '-'], { input: asJson(saltPatrol) });
  expect(stdout.split('\n').slice(0, 11)).toEqual([
    'Salt patrol',
    'Salt Wardens, 10th edition, 220 points, 2 units, 6 models',
    '',
    'Brine Guard (5 models, 90 points)',
    '  Model               M   T  Sv  W  Ld  OC  Inv  FNP  Base',
    '  4 × Brine Guard     6"  4  3+  2  6+  1   5+   -    32 mm',
    '  1 × Maître d’armes  6"  4  3+  2  6+  1   5+   -    32 mm',
    '  Weapon          Range  A  Skill  S  AP  D   Abilities',
    '  4 × Salt rifle  24"    2  3+     4  -1  1',
    '  1 × Kiln gun    24"    2  3+     4  -1  D6  Heavy, Melta 2',
    '  Reminders: Tide & Time',
  ]);
});

test('warnings go to standard error, with no control characters from the file', () => {
  const { status, stdout, stderr } = runCli(['import', '-'], { input: asJson(roster([model('Odd\u001b[2J', 1)])) });
  expect(status).toBe(0);
  expect(stderr).toContain('warning: Odd [2J: the file gives no stat line');
  expect(stdout + stderr).not.toContain('\u001b');
});

test('a refused or missing file is named once, with status 1 and no result', () => {
  const empty = fileOf('empty.json', '');
  expect(runCli(['import', empty, '--json'])).toEqual({
    status: 1,
    stdout: '',
    stderr: `error: ${empty}: It is empty.\n`,
  });
  const missing = runCli(['import', join(folder, 'missing.ros')]);
  expect(missing).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('missing.ros: It cannot be read'),
  });
  expect(runCli(['import']).status).toBe(2);
});

test('--save stores the army, and a second import adds a roster but no weapon', () => {
  const args = ['import', fileOf('army.json', asJson(saltPatrol)), '--save', '--json', '--data', data];
  const first = runCli(args);
  expect([first.status, first.stderr]).toEqual([0, 'Saved “Salt patrol” with 3 new weapon profiles.\n']);
  expect(JSON.parse(first.stdout).units).toHaveLength(2);
  expect(runCli(args).stderr).toContain('0 new weapon profiles');

  const backend = openBackend(data);
  if (!backend.ok) throw new Error(backend.refusal.message);
  const loaded = backend.value.handle({ name: 'library.load' });
  backend.value.close();
  const { rosters, weapons } = (loaded as { value: { library: Library } }).value.library;
  expect(rosters.filter(({ name }) => name === 'Salt patrol')).toHaveLength(2);
  expect(weapons.filter(({ name }) => name === 'Kiln gun')).toHaveLength(1);
});

test('--save opens no data folder for a refused file, and reports one that cannot be used', () => {
  expect(runCli(['import', fileOf('bad.json', '{}'), '--save', '--data', data]).status).toBe(1);
  expect(existsSync(data)).toBe(false);
  const blocked = runCli(['import', '-', '--save', '--data', fileOf('a file', '')], { input: asJson(saltPatrol) });
  expect(blocked).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^error: .*a file/) });
});

const LIST =
  '+ FACTION KEYWORD: Salt Wardens\n5x Brine Guard (90 pts)\n• 1x Maître d’armes: Rake\n• 4x Guard: 2 with Kiln gun, 2 with Salt rifle';
const importList = (...args: string[]) => runCli(['import', '-', '--json', '--data', data, ...args], { input: LIST });
const weaponsIn = ({ stdout }: { stdout: string }) =>
  JSON.parse(stdout).units[0].weapons.map(({ name, count, range }) => `${count} ${name} ${range}`);

function libraryFolder() {
  mkdirSync(join(folder, 'library', 'inner'), { recursive: true });
  for (const { name, bytes } of bsData()) fileOf(join('library', 'inner', name), bytes);
  fileOf(join('library', 'README.md'), '# Data');
  return join(folder, 'library');
}

test('with no library a list gives names and counts, and says how to get one', () => {
  const run = importList();
  expect(JSON.parse(run.stdout).units).toMatchObject([{ name: 'Brine Guard', models: 5, points: 90, profiles: [] }]);
  expect(weaponsIn(run)).toEqual(['1 Rake null', '2 Kiln gun null', '2 Salt rifle null']);
  expect([run.status, run.stderr]).toEqual([0, expect.stringMatching(/^warning: .*BSData/)]);
});

test('--library takes a folder or a zip, and stores nothing', () => {
  const zip = fileOf('data.bin', zipSync(Object.fromEntries(bsData().map(({ name, bytes }) => [name, bytes]))));
  const [first, second] = [importList('--library', libraryFolder()), importList('--library', zip)];
  expect(weaponsIn(first).slice(1)).toEqual(['2 Kiln gun 24', '2 Salt rifle 24']);
  expect(second).toEqual(first);
  expect(existsSync(data)).toBe(false);
  expect(importList('--library', join(folder, 'missing'))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('missing: It cannot be read'),
  });
});

test('stored datasheets serve a list only with --save, as nothing else may open the data folder', () => {
  const saved = runCli(['import', libraryFolder(), '--save', '--json', '--data', data]);
  expect(JSON.parse(saved.stdout).datasheets.map(({ name }) => name)).toEqual(['Brine Guard', 'Tide Reeve']);
  expect(saved.stderr).toContain('2 added, 0 changed');
  expect(weaponsIn(importList())).toContain('2 Kiln gun null');
  const run = importList('--save');
  expect(weaponsIn(run)).toContain('2 Kiln gun 24');
  expect(run.stderr).toContain('Saved “Salt Wardens” with 0 new weapon profiles.');
});

test('--save with --library stores the datasheets and the list together', () => {
  const { status, stderr } = importList('--save', '--library', libraryFolder());
  expect([status, stderr]).toEqual([0, expect.stringMatching(/2 added.*\nSaved “Salt Wardens”/)]);
  expect(importList('--save', '--library', join(folder, 'library')).stderr).toContain('0 added, 0 changed');
});
