import { expect, test } from 'vitest';
import { wilson } from '#shared/dice/interval';
import { advanceLab, labPlanSchema, reportLab, startLab } from '#shared/hex/balance/lab';
import { damagePerTurn } from '#shared/hex/balance/niches';
import { starterGames } from '#shared/starter/hex/library';
import { DEFAULT_SETTINGS } from '#shared/starter/hex/settings';
import { WEAPONS } from '#shared/starter/hex/weapons';

const rifle = WEAPONS.assaultRifle;
const plan = labPlanSchema.parse({
  content: starterGames()[0],
  player: 'greedy',
  seed: 'lab',
  games: 6,
  weapons: [rifle, { ...rifle, id: 'cannon', baseDamage: 500 }, { ...rifle, id: 'toy', baseDamage: 1 }],
  duelsPerPair: 4,
  duelArmor: 0,
});

test.each([
  [5, 10, 0.2366, 0.7634],
  [0, 10, 0, 0.2775],
  [200, 200, 0.9812, 1],
  [0, 0, 0, 1],
])('the Wilson interval of %i in %i', (count, trials, low, high) => {
  expect(wilson(count, trials)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test('a run that is stopped, stored and resumed gives the same figures', () => {
  let run = startLab(plan);
  const progress = [];
  while (run.played < run.total) {
    run = JSON.parse(JSON.stringify(advanceLab(run, 5)));
    progress.push(reportLab(run).played);
  }
  expect(progress).toEqual([5, 10, 15, 18]);
  expect(run).toEqual(advanceLab(startLab(plan), Infinity));
});

test('the table credits the stronger weapon from either end of the map', () => {
  const { weapons, squads, draws } = reportLab(advanceLab(startLab(plan), Infinity));
  expect(weapons.map(({ against }) => against.map((rate) => rate?.count))).toEqual([
    [undefined, 0, 4],
    [4, undefined, 4],
    [0, 0, undefined],
  ]);
  expect(weapons.map(({ overall }) => overall.rate)).toEqual([0.5, 1, 0]);
  expect(squads[0]!.wins.count + squads[1]!.wins.count + draws.count).toBe(6);
});

test('the squad that cannot shoot loses', () => {
  const actors = plan.content.actors.map((actor) => (actor.side === 0 ? { ...actor, weapon: null } : actor));
  const report = reportLab(advanceLab(startLab({ ...plan, content: { ...plan.content, actors }, weapons: [] }), 99));
  expect(report.squads.map(({ name, wins }) => `${name} ${wins.count}`)).toEqual(['Wardens 0', 'Raiders 6']);
  expect(report.firstTurnWins.count).toBe(3);
});

test('damage a turn counts misses, reloading and one burn', () => {
  const steady = { ...DEFAULT_SETTINGS, varianceMin: 100, varianceMax: 100, criticalChance: 0 };
  const open = { distance: 2, armor: 0, cover: 0 };
  expect(damagePerTurn(WEAPONS.pistol, open, steady)).toBeCloseTo((15 * 0.7 * 12) / 13);
  expect(damagePerTurn(WEAPONS.flamer, open, steady)).toBeCloseTo(((10 + 8) * 0.9 * 6) / 7);
  expect(damagePerTurn(WEAPONS.flamer, { ...open, distance: 4 }, steady)).toBe(0);
});
