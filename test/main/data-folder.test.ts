import { isAbsolute, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { dataFolder } from '#main/data-folder';

afterEach(() => vi.unstubAllEnvs());

test('the option comes first, then HALFRANGE_DATA, then the usual folder', () => {
  vi.stubEnv('HALFRANGE_DATA', 'from environment');
  expect(dataFolder('from option')).toBe(resolve('from option'));
  expect(dataFolder()).toBe(resolve('from environment'));
  vi.stubEnv('HALFRANGE_DATA', '');
  expect(dataFolder()).toMatch(/[\\/]halfrange([\\/]Data)?$/);
  expect(isAbsolute(dataFolder())).toBe(true);
});
