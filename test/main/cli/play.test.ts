import { expect, test } from 'vitest';
import { runCli } from '#test/support/cli';

const HEX = ['play', '--ruleset', 'hex'];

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
  [['play'], 1, 'no tactical player for 10th edition'],
  [[...HEX, '--roster', 'army.txt'], 1, 'takes no roster'],
])('%j exits with %i', (args, status, message) => {
  expect(runCli(args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});
