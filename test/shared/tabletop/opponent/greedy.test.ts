import { expect, test } from 'vitest';
import { greedy } from '#shared/tabletop/opponent/greedy';
import { seat } from '#shared/tabletop/opponent/seat';
import { aTable, gun, squad } from '#test/support/table';

const rifle = gun('Rifle', { range: '24', attacks: '2', skill: '3', strength: '4', ap: '0', damage: '1' });

/** Greedy's first command in a phase of Blue's first turn. */
function decision(phase: string, pink, objectives = [{ x: 55, y: 40 }]) {
  const table = aTable({
    mission: 'take-and-hold',
    blue: [squad('Own', [[10, 10]], { weapons: [rifle], stats: { move: 6, control: 1 } })],
    pink,
    objectives,
  });
  while (table.board().game.phase !== phase) table.play({ type: table.board().game.question ? 'pass' : 'next-phase' });
  const { command, reason } = seat(greedy, { seed: '1' })(table.board());
  return { ...command, reason };
}

test('it goes for the nearer of an objective and an enemy', () => {
  const pink = [squad('Foe', [[30, 10]])];
  expect(decision('movement', pink).paths[0].through.at(-1)).toEqual({ x: expect.closeTo(16), y: expect.closeTo(10) });
  expect(decision('movement', pink, [{ x: 10, y: 22 }]).paths[0].through.at(-1)).toEqual({
    x: expect.closeTo(10),
    y: expect.closeTo(16),
  });
});

test('it stays on an objective that it alone holds, and runs when nothing is in reach', () => {
  expect(decision('movement', [squad('Foe', [[30, 10]])], [{ x: 12, y: 10 }]).type).toBe('remain-stationary');
  expect(decision('movement', [squad('Foe', [[55, 10]])]).type).toBe('advance');
});

test('it fires at the best expected damage, not at the nearest unit', () => {
  const pink = [
    squad('Hard', [[15, 10]], { stats: { toughness: 8, save: 2 } }),
    squad('Soft', [[10, 30]], { stats: { toughness: 3, save: 6 } }),
  ];
  // 2 attacks × 2/3 to hit × 2/3 to wound × 5/6 unsaved
  expect(decision('shooting', pink)).toMatchObject({
    type: 'shoot',
    reason: expect.stringMatching(/Soft .* 0\.7 wounds/),
  });
});

test('it charges on a 7, which is 58%, and not on an 8, which is 42%', () => {
  expect(decision('charge', [squad('Foe', [[18.9, 10]])])).toMatchObject({
    type: 'charge',
    reason: expect.stringContaining('58'),
  });
  expect(decision('charge', [squad('Foe', [[19.1, 10]])]).type).toBe('next-phase');
});
