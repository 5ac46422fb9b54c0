import fc from 'fast-check';
import { expect, test } from 'vitest';
import { breakdownLine } from '#shared/hex/damage/breakdown';
import { damageOf, EVEN_LUCK, type Luck, type Shot } from '#shared/hex/damage/formula';
import { damageCurve, damageSpread, openShot } from '#shared/hex/damage/spread';
import type { Settings } from '#shared/hex/library/settings';
import { DEFAULT_SETTINGS } from '#shared/starter/hex/settings';
import { WEAPONS } from '#shared/starter/hex/weapons';

const { assaultRifle: rifle, pistol } = WEAPONS;
const hit = (shot: Partial<Shot>, luck: Partial<Luck> = {}, settings: Partial<Settings> = {}) =>
  damageOf({ ...openShot(rifle, 5), ...shot }, { ...EVEN_LUCK, ...luck }, { ...DEFAULT_SETTINGS, ...settings });
const curve = (changes: object) => damageCurve({ ...rifle, ...changes }, DEFAULT_SETTINGS).map(({ damage }) => damage);

test('HEX-1: the exact product is rounded down, to no less than the minimum', () => {
  expect(hit({ weapon: { ...rifle, minRange: 3, maxRange: 6, optimalRange: 6 }, distance: 4 }).final).toBe(16);
  expect(hit({ weapon: { ...rifle, baseDamage: 100 } }, { random: 115 }).final).toBe(115);
  expect(hit({ weapon: pistol, distance: 2, armor: 40 }).final).toBe(10);
  expect(hit({ cover: 100 }).final).toBe(1);
  expect(hit({ cover: 100 }, {}, { minimumDamage: 3 }).final).toBe(3);
});

test('HEX-2, HEX-12, HEX-15: morale and bracing scale the base', () => {
  expect([100, 90, 0].map((morale) => hit({ morale }).final)).toEqual([20, 19, 10]);
  expect(breakdownLine(hit({ morale: 90, braced: true }))).toMatch(/^Base: 15\.2 \|.*Final: 15$/);
});

test('HEX-3: 70% at minimum range, 100% at optimal and 50% at maximum', () => {
  expect(curve({})).toEqual([0, 14, 15, 17, 18, 20, 16, 13, 10, 0]);
  expect(curve({ optimalRange: null })).toEqual([0, 14, 16, 18, 20, 17, 15, 12, 10, 0]);
  expect(curve({ minRange: 0, maxRange: 2, optimalRange: 0 })).toEqual([20, 15, 10, 0]);
  expect(curve({ minRange: 1, maxRange: 1, optimalRange: 1 })).toEqual([0, 20, 0]);
});

test("HEX-4: the attacker's accuracy and the defender's cover", () => {
  expect([-10, 10].map((terrainAccuracy) => hit({ terrainAccuracy }).final)).toEqual([18, 22]);
  expect([0, 0.5, 1].map((coverEffectiveness) => hit({ cover: 40 }, {}, { coverEffectiveness }).final)).toEqual([
    20, 16, 12,
  ]);
  expect(breakdownLine(hit({ cover: 40 }, {}, { coverEffectiveness: 3 }))).toContain('Cover: 0%');
});

test('HEX-5: armor less penetration, between 0 and the maximum', () => {
  expect([0, 20, 21, 50].map((armor) => hit({ armor }).final)).toEqual([20, 20, 19, 14]);
  expect(hit({ armor: 50 }, {}, { maxArmorReduction: 10 }).final).toBe(18);
});

test('HEX-6: each whole percentage is equally likely, ends included', () => {
  const spread = damageSpread(openShot({ ...rifle, baseDamage: 100 }, 5), { ...DEFAULT_SETTINGS, criticalChance: 0 });
  expect(spread).toEqual(Array.from({ length: 31 }, (_, step) => ({ damage: 85 + step, chance: 1 / 31 })));
});

test('HEX-7: the three cases that deal nothing, in order', () => {
  const hidden = { lineOfSight: false };
  const cases = [hit({ ...hidden, distance: 9, weapon: null }), hit({ ...hidden, distance: 9 }), hit(hidden)];
  expect(cases.map(breakdownLine)).toEqual(['Attacker has no weapon', 'Target out of range', 'No line of sight']);
  expect(cases.map(({ final }) => final)).toEqual([0, 0, 0]);
});

test('HEX-8: the breakdown line rounds halves up', () => {
  expect(breakdownLine(hit({ cover: 40 }))).toBe(
    'Base: 20 | × Distance: 100% | × Terrain: 100% | × Cover: 60% | × Armor: 100% | × Random: 100% | = Final: 12',
  );
  expect(breakdownLine(hit({ distance: 2 }))).toContain('Distance: 78%');
  expect(breakdownLine(hit({ cover: 17 }, {}, { coverEffectiveness: 2.5 }))).toContain('Cover: 58%');
  expect(breakdownLine(hit({ weapon: pistol, distance: 2, morale: 95 }))).toContain('Base: 14.63 |');
});

test('HEX-14: a critical and a resistance multiply before rounding', () => {
  expect(hit({ distance: 2 }, { critical: true }).final).toBe(31);
  expect([-100, 90].map((resistance) => hit({ resistance }).final)).toEqual([40, 2]);
  expect(breakdownLine(hit({ resistance: 25 }, { critical: true }))).toContain(
    'Random: 100% | × Critical: 200% | × Resistance: 75% | = Final: 30',
  );
});

const between = (min: number, max: number) => fc.integer({ min, max });
const aHit = fc.record({
  shot: fc.record({
    weapon: fc.record({ baseDamage: between(1, 1000), penetration: between(0, 100) }).map((w) => ({ ...rifle, ...w })),
    distance: between(1, 8),
    terrainAccuracy: between(-50, 20),
    morale: between(0, 100),
    cover: between(0, 99),
    armor: between(0, 49),
    resistance: between(-100, 90),
    braced: fc.boolean(),
  }),
  luck: fc.record({ random: between(1, 300), critical: fc.boolean() }),
  settings: fc.record({ minimumDamage: between(0, 5), coverEffectiveness: between(0, 500).map((n) => n / 100) }),
});

test('damage never rises with armor or cover, and a hit deals at least the minimum', () => {
  fc.assert(
    fc.property(aHit, ({ shot, luck, settings }) => {
      const { final } = hit(shot, luck, settings);
      expect(final).toBeGreaterThanOrEqual(settings.minimumDamage);
      expect(hit({ ...shot, armor: shot.armor + 1 }, luck, settings).final).toBeLessThanOrEqual(final);
      expect(hit({ ...shot, cover: shot.cover + 1 }, luck, settings).final).toBeLessThanOrEqual(final);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('HEX-1: a sweep of round figures agrees with whole-number arithmetic where floating point does not', () => {
  const wrong = [];
  let floatingPointErrors = 0;
  for (let baseDamage = 5; baseDamage <= 200; baseDamage += 5) {
    for (let cover = 0; cover <= 50; cover += 10) {
      for (let random = 85; random <= 115; random++) {
        const exact = Math.floor((baseDamage * (100 - cover) * random) / 10_000);
        if (Math.floor(baseDamage * ((100 - cover) / 100) * (random / 100)) !== exact) floatingPointErrors++;
        const { final } = hit({ weapon: { ...rifle, baseDamage }, cover }, { random });
        if (final !== exact) wrong.push({ baseDamage, cover, random });
      }
    }
  }
  expect(wrong).toEqual([]);
  expect(floatingPointErrors).toBeGreaterThan(0);
});
