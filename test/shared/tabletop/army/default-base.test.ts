import { expect, test } from 'vitest';
import { baseSchema } from '#shared/tabletop/army/base';
import { defaultBase } from '#shared/tabletop/army/default-base';

test.each<[string[], number | null, number | undefined, string]>([
  [['Infantry'], 1, 3, 'round 25'],
  [['Infantry'], 1, 5, 'round 32'],
  [['Infantry'], 2, 4, 'round 32'],
  [['INFANTRY', 'GRAVIS'], 3, 6, 'round 40'],
  [['Infantry', 'Terminator'], 2, 5, 'round 40'],
  [['Infantry', 'Character'], 4, 3, 'round 32'],
  [['Infantry', 'Character'], 5, 4, 'round 40'],
  [['Swarm'], 4, 2, 'round 40'],
  [['Mounted'], 3, 5, 'oval 75 42'],
  [['Vehicle', 'Walker'], 12, 10, 'round 90'],
  [['Monster'], 16, 11, 'round 100'],
  [['Vehicle'], 10, 9, 'hull 120 80'],
  [['Vehicle', 'Daemon'], 10, 9, 'round 80'],
  [['Vehicle', 'Daemon', 'Fly'], 10, 9, 'round 60'],
  [['Vehicle'], 16, 12, 'hull 170 105'],
  [['Vehicle', 'Aircraft'], 12, 9, 'oval 120 92'],
  [['Vehicle', 'Walker', 'Titanic'], 22, 12, 'oval 170 105'],
  [['Vehicle'], null, undefined, 'hull 140 95'],
  [[], null, undefined, 'round 32'],
  [[], 12, 10, 'round 90'],
])('%j with %s wounds and Toughness %s stands on %s', (keywords, wounds, toughness, base) => {
  expect(Object.values(baseSchema.parse(defaultBase(keywords, wounds, toughness))).join(' ')).toBe(base);
});
