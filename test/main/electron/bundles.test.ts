import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { compileFunction } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';
import { dist, mainPath } from '../../../build/paths.js';
import { FakeElectron } from './fake-electron';

function runBundle(path, require) {
  const names = ['require', 'exports', '__filename', '__dirname'];
  compileFunction(readFileSync(path, 'utf8'), names)(require, {}, path, dirname(path));
}

afterEach(() => vi.unstubAllEnvs());

test('the built main script opens the real database and finds the page and the preload', async () => {
  const folder = makeTempFolder();
  vi.stubEnv('HALFRANGE_DATA', folder);
  const electron = new FakeElectron();
  runBundle(mainPath, (name) => (name === 'electron' ? electron : createRequire(mainPath)(name)));
  await vi.waitFor(() => expect(electron.windows.length + electron.errors.length).toBe(1));
  const page = await electron.protocolHandlers.get('app')?.(new Request('app://halfrange/'));
  electron.app.quit();
  removeFolder(folder);

  expect(electron.errors).toEqual([]);
  expect(page.status).toBe(200);
  expect(electron.windows[0].options.webPreferences.preload).toBe(join(dist, 'preload', 'preload.cjs'));
});

test('the built preload requires only Electron, as the sandbox demands, and exposes only the transport', () => {
  const exposed = {};
  const require = vi.fn(() => ({
    contextBridge: { exposeInMainWorld: (name, api) => (exposed[name] = Object.keys(api)) },
  }));
  runBundle(join(dist, 'preload', 'preload.cjs'), require);
  expect(require.mock.calls).toEqual([['electron']]);
  expect(exposed).toEqual({ halfrange: ['request', 'onPush'] });
});
