import { expect, test } from 'vitest';
import { runCli } from '#test/support/cli';
import vectors from '../../fixtures/vectors/hex.json';

function answersTo(shots: object[]) {
  const { status, stdout, stderr } = runCli(['odds', '-', '--json'], { input: JSON.stringify(shots) });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout) as Record<string, unknown>[];
}

test('every hex vector passes through the command line', () => {
  const expected = vectors.map(({ expected: { reason, finalDamage, ...factors } }) => ({
    finalDamage,
    breakdown: expect.stringContaining(reason ?? `= Final: ${finalDamage}`),
    ...Object.fromEntries(Object.entries(factors).map(([name, value]) => [name, expect.closeTo(value!, 9)])),
  }));
  expect(expected).toHaveLength(150);
  expect(answersTo(vectors.map(({ input }) => input))).toMatchObject(expected);
});

test('the worked cases pass through the command line', () => {
  const rifle = { baseDamage: 20, minRange: 1, maxRange: 8, optimalRange: 5, penetration: 20 };
  const pistol = { baseDamage: 15, minRange: 0, maxRange: 3, optimalRange: 2, penetration: 10 };
  const shots = [
    ...[5, 1, 8, 9].map((distance) => ({ weapon: rifle, distance })),
    { weapon: rifle, distance: 5, defenderTerrain: 'rock' },
    { weapon: rifle, distance: 3, attackerTerrain: 'rock', defenderTerrain: 'forest', armor: 40, variance: 1.15 },
    { weapon: pistol, distance: 2, armor: 40 },
    { weapon: pistol, distance: 2, armor: 50, defenderTerrain: 'blocked' },
    { weapon: { baseDamage: 20, minRange: 3, maxRange: 6, optimalRange: 6 }, distance: 4 },
  ];
  const answers = answersTo(shots.map((shot) => ({ ruleset: 'hex', ...shot })));
  expect(answers.map(({ finalDamage }) => finalDamage)).toEqual([20, 14, 10, 0, 12, 12, 10, 1, 16]);
});
