import { expect, test } from 'vitest';
import { isSupportedNode, matchesLockfile } from '../../build/setup.js';
import { tallyStep } from '../../build/tally.js';
import { isMet, percentile } from '../bench/measure';

test('Node 20 is supported from 20.19, and later ones from 22.12', () => {
  const versions = ['18.20.0', '20.18.3', '20.19.0', '21.7.0', '22.11.0', '22.12.0', '24.0.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.12.0', '24.0.0']);
});

test('an install matches when all is there at the locked version, optional packages apart', () => {
  const locked = { '': {}, zod: { version: '4' }, fsevents: { version: '2', optional: true } };
  expect(matchesLockfile(locked, { zod: { version: '4' } })).toBe(true);
  expect(matchesLockfile(locked, { zod: { version: '3' } })).toBe(false);
  expect(matchesLockfile(locked, { zod: { version: '4' }, fsevents: { version: '1' } })).toBe(false);
  expect(matchesLockfile(locked, {})).toBe(false);
});

test('a failed step is never counted as clean', () => {
  expect(tallyStep(0)).toEqual({ passed: 0, failed: 0, skipped: 0 });
  expect(tallyStep(1).failed).toBe(1);
  expect(tallyStep(1, { passed: 9, failed: 0, skipped: 0 }).failed).toBe(1);
  expect(tallyStep(1, { passed: 9, failed: 3, skipped: 0 }).failed).toBe(3);
});

test('a percentile is the sample of nearest rank', () => {
  const samples = Array.from({ length: 20 }, (_, index) => 20 - index);
  expect([0, 50, 95, 96, 100].map((percent) => percentile(samples, percent))).toEqual([1, 10, 19, 20, 20]);
  expect(() => percentile([], 50)).toThrow('0 samples');
});

test('a target is a ceiling unless higher is better, and a figure that is not a number misses it', () => {
  expect([7, 8, 9, NaN].map((value) => isMet({ value, target: 8 }))).toEqual([true, true, false, false]);
  expect([7, 8, 9].map((value) => isMet({ value, target: 8, higherIsBetter: true }))).toEqual([false, true, true]);
});
