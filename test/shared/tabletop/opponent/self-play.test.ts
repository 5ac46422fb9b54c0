import { expect, test } from 'vitest';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { selfPlay, stepsOf } from '#shared/tabletop/opponent/self-play';
import { safeCommand } from '#shared/tabletop/opponent/seat';
import { boardWith } from '#shared/tabletop/phases/build-board';
import { audit, faultsOf, featuresOf } from '#test/support/audit';
import { cramped, ordeal, startersOf } from '#test/support/ordeals';
import { aTable, squad } from '#test/support/table';

const { random, greedy } = PLAYERS;
const patrols = startersOf(500);
const idle =
  () =>
  ({ board, side }) => ({ command: safeCommand(board, side), reason: 'Waits' });
const series = (more) =>
  selfPlay({ edition: '10th', catalogue: patrols, games: 2, seed: '1', now: () => 0, players: [idle, idle], ...more });

test.each([
  ['Take and Hold', patrols, 0, [random, random]],
  ['Only War on a cramped table', cramped(patrols), 1, [random, random]],
  ['against greedy', patrols, 2, [random, greedy]],
])('a random game keeps every invariant and replays: %s', { timeout: 60_000 }, (name, catalogue, pair, players) => {
  const { steps, faults } = audit({ board: ordeal(catalogue, name, pair, 10), players, seed: name });
  expect(faults).toEqual([]);
  expect(steps.flatMap(featuresOf)).toEqual(expect.arrayContaining(['move', 'shoot', 'charge', 'stratagem']));
});

test('the audit notices overlap, a model off the table, a passenger on it and a negative count of points', () => {
  const board = aTable({ mission: 'only-war', blue: [squad('A', [[5, 5]])], pink: [squad('B', [[20, 5]])] }).board();
  const [a, b] = board.units;
  const faults = (change) => [...faultsOf(boardWith(board, { ...board.game, ...change }))].join();
  const at = (x) => ({ poses: { ...board.game.poses, [a.models[0].id]: { x, y: 5, facing: 0 } } });
  expect(faults({})).toBe('');
  expect(faults(at(19.5))).toContain('would stand on');
  expect(faults(at(0.2))).toContain('off the table');
  expect(faults({ units: { [a.id]: { ...a.status, aboard: b.id } } })).toContain('also aboard');
  expect(faults({ commandPoints: [-1, 0] })).toContain('-1 CP');
  expect(faults({ woundsLost: { [a.models[0].id]: a.models[0].stats.wounds } })).toContain('has lost');
});

test('the players swap armies and first turn, and each of the ten turns is timed', () => {
  const turns: string[] = [];
  const spy = () => (prompt) => {
    const { board, side } = prompt;
    if (board.game.phase === 'charge' && board.game.turn <= 2 && !board.game.question)
      turns.push(`${board.rosters[side].name} ${board.game.turn}`);
    return idle()(prompt);
  };
  let time = 0;
  const watch = ({ before }) => (time += before.game.turn === 0 ? 1000 : Number(before.game.phase === 'charge'));
  const answer = series({ players: [spy, idle], now: () => time, watch });
  expect(turns).toEqual(['Ember Patrol 1', 'Rustborn Raiders 2']);
  expect(answer).toMatchObject({ games: 2, finished: 2, refusedCommands: 0, safeMoves: 0, warnings: [] });
  expect(answer.turnMs.median).toBe(1);
});

test('a refused command is counted, and the game still finishes', () => {
  const wrong = () => () => ({ command: { type: 'fight', unitId: '0:nobody' }, reason: '' });
  const answer = series({ players: [wrong, idle], games: 1 });
  expect(answer.finished).toBe(1);
  expect(answer.refusedCommands).toBeGreaterThan(20);
  expect(answer.safeMoves).toBe(answer.refusedCommands);
});

test('a unit with no stat line, and one too large for any table, are left out with a warning', () => {
  const catalogue = structuredClone(patrols);
  const [unfit, huge] = catalogue.rosters[1].units
    .filter(({ attachedTo, transport }) => !attachedTo && !transport)
    .slice(-2);
  unfit.models[0].stats = null;
  huge.models[0].base = { shape: 'round', diameter: 1500 };
  huge.points = 400;
  const { warnings, finished } = series({ catalogue, games: 1 });
  expect(finished).toBe(1);
  expect(warnings).toContainEqual(expect.stringMatching(`^Rustborn Raiders: ${unfit.name}.* no stat line`));
  expect(warnings).toContainEqual(expect.stringMatching(`^Rustborn Raiders: ${huge.name}.* no room to deploy`));
});

test('greedy takes over from random at any moment, also after going back', { timeout: 60_000 }, () => {
  const moments = [...stepsOf({ board: ordeal(cramped(patrols), 'over', 0), players: [random, random], seed: 'over' })];
  const player = greedy();
  const same = () => player;
  for (const { before: board } of moments.filter((_, place) => place % 3 === 0).toReversed()) {
    const [{ play }] = stepsOf({ board, players: [same, same], seed: 'over' });
    expect(play.lapse).toBeNull();
  }
});
