import { expect, test } from 'vitest';
import { readArmies } from '#main/cli/import-outcome';
import { unwrap } from '#shared/result';
import { SELF_PLAY_TABLES } from '#shared/starter/self-play';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { stepsOf } from '#shared/tabletop/opponent/self-play';
import { audit, featuresOf } from '#test/support/audit';
import { corpusPath, hasCorpus } from '#test/support/corpus';
import { ordeal, startersOf } from '#test/support/ordeals';

const { random, greedy } = PLAYERS;
const tables = SELF_PLAY_TABLES['11th'];

test('a game of random against greedy keeps every invariant and replays', { timeout: 60_000 }, () => {
  const board = ordeal({ ...startersOf(500), tables }, 'areas', 0, 10, '11th');
  const { steps, faults } = audit({ board, players: [random, greedy], seed: 'areas' });
  expect(faults).toEqual([]);
  expect(steps.flatMap(featuresOf)).toEqual(expect.arrayContaining(['move', 'shoot', 'charge', 'stratagem']));
});

test.skipIf(!hasCorpus).each([
  ['rosters', 'dark-angels-11th.json'],
  ['lists', 'dark-angels-app-11th.txt'],
])('%s/%s imports as 11th edition and reaches a shot on the table', { timeout: 60_000 }, async (...path) => {
  const library = path[0] === 'lists' ? [corpusPath('bsdata', 'wh40k-10e-sample.zip')] : undefined;
  const { rosters, weapons } = unwrap(await readArmies([corpusPath(...path)], library));
  expect(rosters[0].edition).toBe('11th');
  const board = ordeal({ rosters, weapons, tables }, 'corpus', 0, 0, '11th');
  let shot;
  for (const { events } of stepsOf({ board, players: [greedy, greedy], seed: 'corpus' }))
    if ((shot = events.find(({ type, kind }) => type === 'attack-declared' && kind === undefined))) break;
  expect(shot.plan.groups[0].pool).toBe(0);
});

test.skipIf(!hasCorpus)(
  'a list whose faction no library knows imports as 11th edition, with no stat lines to play',
  async () => {
    const [roster] = unwrap(await readArmies([corpusPath('lists', 'tau-app-french-11th.txt')], undefined)).rosters;
    expect([roster.edition, roster.units.some(({ models }) => models.some(({ stats }) => stats))]).toEqual([
      '11th',
      false,
    ]);
  },
);
