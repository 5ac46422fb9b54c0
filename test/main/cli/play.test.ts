import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '#test/support/cli';
import { LAYOUTS } from '#test/support/army-lists';
import { asJson, saltPatrol } from '#test/support/roster-files';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

const HEX = ['play', '--ruleset', 'hex'];
const TENTH = ['play', '--players', 'greedy,random'];

test('self-play answers in JSON, the same on every run', () => {
  const args = [...HEX, '--games', '2', '--seed', '7', '--players', 'random,tactical', '--json'];
  const [first, second] = [runCli(args), runCli(args)].map(({ stdout }) => JSON.parse(stdout));
  expect(first).toMatchObject({ games: 2, finished: 2, wins: [0, 2], draws: 0, refusedCommands: 0 });
  expect(Object.keys(first.commands)).toEqual(['move', 'attack', 'brace', 'reload', 'end-turn']);
  expect(first.turnMs.median).toBeLessThanOrEqual(first.turnMs.p95);
  expect(first.turnMs.p95).toBeLessThanOrEqual(first.turnMs.max);
  expect(first.digest).toMatch(/^[0-9a-f]{64}$/);
  expect(second.digest).toBe(first.digest);
});

test('10th edition is played with imported rosters, the same on every run', { timeout: 60_000 }, () => {
  const input = asJson(saltPatrol).toString();
  const folder = makeTempFolder();
  writeFileSync(join(folder, 'patrol.json'), input);
  const args = [...TENTH, '--roster', '-', '--roster', join(folder, 'patrol.json'), '--json'];
  const [first, second] = [1, 2].map(() => JSON.parse(runCli(args, { input }).stdout));
  removeFolder(folder);
  expect(first).toMatchObject({ games: 1, finished: 1, refusedCommands: 0, safeMoves: 0, commands: { formations: 2 } });
  expect(first.wins[0] + first.wins[1] + first.draws).toBe(1);
  expect(second.digest).toBe(first.digest);
});

test('a list with no stat lines is refused, with the way to give it some', () => {
  const { status, stdout, stderr } = runCli([...TENTH, '--roster', '-'], { input: Object.values(LAYOUTS)[0] });
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/error: standard input: None of its units has a stat line.*--library/);
});

test('without --json it prints a table', () => {
  expect(runCli(HEX)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^Games +1, 1 finished\n/),
  });
});

test.each([
  [[...HEX, '--players', 'tactical'], 2, 'two of tactical, greedy, random'],
  [[...HEX, '--players', 'tactical,clever'], 2, 'two of tactical, greedy, random'],
  [[...HEX, '--games', '0'], 2, 'from 1 to 100000'],
  [['play', '--ruleset', 'chess'], 2, '10th, 11th, hex'],

  [[...TENTH, '--roster', 'nowhere.rosz'], 1, 'nowhere.rosz: It cannot be read'],
  [[...TENTH, '--library', 'data.zip'], 1, 'needs --roster'],
  [[...HEX, '--roster', 'army.txt'], 1, 'takes no roster'],
])('%j exits with %i', (args, status, message) => {
  expect(runCli(args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});
