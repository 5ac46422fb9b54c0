import { expect, test } from 'vitest';
import { forecastOf, planOf, play } from '#test/support/attack';

const torrent = { skill: null, abilities: ['Torrent'] };
const devastating = { skill: null, abilities: ['Torrent', 'Devastating Wounds'] };
const leader = { wounds: 3, save: 7 };

test('ATK-1: each wound meets the save of the model that is next when its turn comes', () => {
  const plan = planOf({ ...torrent, count: 3 }, { wounds: 1, save: 5, leaders: [{ wounds: 3, save: 3 }] });
  expect(play(plan, [4, 4, 4], [4], [4], [2]).losses).toEqual([
    ['model-0', 1],
    ['leader-0', 'saved'],
    ['leader-0', 1],
  ]);
});

test("ATK-4: the bodyguard's Toughness holds after the last of it dies", () => {
  const plan = planOf([torrent, torrent], { wounds: 1, toughness: 3, leaders: [leader] });
  expect(play(plan, [3], [3]).losses).toEqual([
    ['model-0', 1],
    ['leader-0', 1],
  ]);
});

test('ATK-6: a wounded model is hit first, and its lost wounds are not counted', () => {
  const target = { models: 2, wounds: 3, woundsAlreadyLost: 2 };
  expect(play(planOf({ ...torrent, count: 2, damage: 2 }, target), [4, 4]).losses).toEqual([
    ['model-0', 1],
    ['model-1', 2],
  ]);
  expect(forecastOf({ ...torrent, count: 2, damage: 2 }, target).woundsLost).toEqual([1 / 4, 1 / 2, 0, 1 / 4, 0]);
});

test('ATK-7: a leader is hit only once the bodyguard is dead', () => {
  const { losses } = play(planOf({ ...torrent, count: 3 }, { models: 2, wounds: 1, leaders: [leader] }), [4, 4, 4]);
  expect(losses.map(([id]) => id)).toEqual(['model-0', 'model-1', 'leader-0']);
});

test('ATK-12: three unsaved 10-damage hits on 11-wound models cost 21 wounds and slay one', () => {
  const [entry, target] = [
    { ...torrent, count: 3, damage: 10 },
    { models: 3, wounds: 11 },
  ];
  expect(play(planOf(entry, target), [4, 4, 4]).landed.map(({ damage }) => damage)).toMatchObject([
    { lost: 10, wasted: 0, slain: false },
    { lost: 1, wasted: 9, slain: true },
    { lost: 10, wasted: 0, slain: false },
  ]);
  const { woundsLost, slain, meanWasted } = forecastOf(entry, target);
  expect([woundsLost[0], woundsLost[10], woundsLost[11], woundsLost[21]]).toEqual([1 / 8, 3 / 8, 3 / 8, 1 / 8]);
  expect(slain).toEqual([1 / 2, 1 / 2, 0, 0]);
  expect(meanWasted).toBeCloseTo(9 / 2, 12);
});

test('ATK-13, TRAP-3: two mortal wounds allow no save and kill two models', () => {
  const args = [[], { models: 5, wounds: 1, save: 2, invulnerable: 2 }, { mortalWounds: [{ count: 2 }] }] as Parameters<
    typeof planOf
  >;
  expect(play(planOf(...args)).losses).toEqual([
    ['model-0', 1],
    ['model-1', 1],
  ]);
  expect(forecastOf(...args).slain).toEqual([0, 0, 1, 0, 0, 0]);
});

test('ATK-13, ABL-FNP: six dice for mortal wounds on 4+, halved by the better Feel No Pain', () => {
  const target = { feelNoPain: 6, feelNoPainMortal: 4 };
  expect(forecastOf([], target, { mortalWounds: [{ count: 6, on: 4 }] }).meanWoundsLost).toBeCloseTo(1.5, 12);
});

test('ATK-14, TRAP-3: one Devastating wound of 2 damage kills one 1-wound model', () => {
  const [entry, target] = [
    { ...devastating, damage: 2 },
    { models: 5, wounds: 1 },
  ];
  expect(play(planOf(entry, target), [6]).losses).toEqual([['model-0', 1]]);
  expect(forecastOf(entry, target).slain[2]).toBe(0);
});

test('ATK-15, ATK-17: ordinary damage, then set-aside attacks in order, then other mortal wounds', () => {
  const entries = [{ ...devastating, damage: 3 }, { ...devastating, damage: 2 }, torrent];
  const plan = planOf(entries, { models: 3, wounds: 3 }, { mortalWounds: [{ count: 1 }] });
  expect(play(plan, [6], [6], [4]).landed.map(({ group, damage }) => [group, damage?.lost])).toEqual([
    [2, 1],
    [0, 2],
    [1, 2],
    [3, 1],
  ]);
});

test('ATK-17: the odds hold a Devastating wound back too', () => {
  // Both wound in 1 case of 4. The 3 damage lands first and costs 4 wounds in all, unless it was set aside.
  const { woundsLost } = forecastOf([{ ...devastating, damage: 3 }, torrent], { models: 2, wounds: 3 });
  expect(woundsLost[4]).toBeCloseTo((2 / 6) * (1 / 2), 12);
  expect(woundsLost[3]).toBeCloseTo(1 / 4 + (1 / 6) * (1 / 2), 12);
});

test('ATK-16: Feel No Pain is rolled against the full Damage before the surplus is lost', () => {
  const [entry, target] = [
    { ...torrent, damage: 3 },
    { wounds: 1, feelNoPain: 4 },
  ];
  expect(play(planOf(entry, target), [4], [6, 3, 1]).landed[0]?.damage).toMatchObject({ lost: 1, wasted: 1 });
  expect(forecastOf(entry, target).meanSlain).toBeCloseTo((1 / 2) * (7 / 8), 12);
});
