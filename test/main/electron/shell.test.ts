import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MAX_REQUEST_BYTES } from '#shared/api/transport';
import { ok, refuse } from '#shared/result';
import { echoEndpoint } from '#test/support/echo-endpoint';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';
import { FakeElectron } from './fake-electron';
import { bridgeTo, startFake } from './start';

let folder, electron, backend;

beforeEach(() => {
  folder = makeTempFolder();
  electron = new FakeElectron();
  const echo = echoEndpoint();
  backend = {
    ...echo,
    handle: (message) => (message.name === 'game.list' ? ok([]) : echo.handle(message)),
    close: vi.fn(),
  };
});
afterEach(() => removeFolder(folder));

const start = (options) => startFake(electron, folder, { openBackend: () => ok(backend), ...options });
const bridgeOf = (window) => bridgeTo(electron, window);
const refusalOf = async (senderFrame, text) =>
  JSON.parse(await electron.ipcHandlers.get('halfrange')({ senderFrame }, text)).refusal;

test('one sandboxed, isolated window opens on the app page, with one channel', async () => {
  const window = await start();
  expect(electron.errors).toEqual([]);
  expect(window.options.webPreferences).toEqual({
    preload: join(folder, 'preload.cjs'),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  });
  expect(window.webContents.mainFrame.url).toBe('app://halfrange/');
  expect([...electron.ipcHandlers.keys()]).toEqual(['halfrange']);
  expect(electron.schemes).toEqual([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  expect(existsSync(electron.paths.userData)).toBe(true);
});

test('the page is served under the content policy, to its own host only', async () => {
  writeFileSync(join(folder, 'index.html'), '<p>table</p>');
  await start();
  const load = (url) => electron.protocolHandlers.get('app')(new Request(url));
  const page = await load('app://halfrange/');
  expect(await page.text()).toBe('<p>table</p>');
  expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  expect((await load('app://other/')).status).toBe(404);
});

test('requests and pushes cross the bridge as JSON, without the IPC event', async () => {
  const bridge = bridgeOf(await start());
  expect(await bridge.request({ range: 18, gone: undefined })).toStrictEqual({ ok: true, value: { range: 18 } });
  const listener = vi.fn();
  const stop = bridge.onPush(listener);
  backend.push({ revision: 1 });
  stop();
  backend.push({ revision: 2 });
  expect(listener.mock.calls).toEqual([[{ revision: 1 }]]);
});

test('a broken channel is a refusal, not a rejection', async () => {
  const bridge = bridgeOf(await start());
  electron.ipcHandlers.clear();
  expect((await bridge.request({})).refusal.code).toBe('unreachable');
});

test('only the main frame, on the app page, may send requests', async () => {
  const { mainFrame } = (await start()).webContents;
  expect((await refusalOf(null, '{}')).code).toBe('forbidden');
  expect((await refusalOf({ url: mainFrame.url }, '{}')).code).toBe('forbidden');
  for (const url of ['other://halfrange/', 'app://other/', '']) {
    expect((await refusalOf(Object.assign(mainFrame, { url }), '{}')).code).toBe('forbidden');
  }
  expect(backend.received).toEqual([]);
});

test('a request must be JSON text within the limit', async () => {
  const { mainFrame } = (await start()).webContents;
  expect((await refusalOf(mainFrame, {})).code).toBe('bad-request');
  expect((await refusalOf(mainFrame, '{')).code).toBe('bad-request');
  expect((await refusalOf(mainFrame, '1'.padEnd(MAX_REQUEST_BYTES + 1))).code).toBe('too-large');
  expect(backend.received).toEqual([]);
});

test('the window can reload, but not leave the page or open another', async () => {
  const { webContents } = await start();
  const isStopped = (url) => {
    const preventDefault = vi.fn();
    webContents.emit('will-navigate', { url, preventDefault });
    return preventDefault.mock.calls.length > 0;
  };
  expect(['app://halfrange/', 'https://other.invalid/', 'file:///roster.json'].map(isStopped)).toEqual([
    false,
    true,
    true,
  ]);
  expect(webContents.onWindowOpen({})).toEqual({ action: 'deny' });
});

test.each([
  ['clipboard-sanitized-write', true],
  ['media', false],
  ['clipboard-read', false],
])('permission for %s is %s', async (permission, granted) => {
  await start();
  const respond = vi.fn();
  electron.onPermissionRequest(null, permission, respond);
  expect(respond).toHaveBeenCalledWith(granted);
  expect(electron.onPermissionCheck(null, permission)).toBe(granted);
});

test('closing the window quits and closes the database', async () => {
  await start();
  expect(backend.close).not.toHaveBeenCalled();
  electron.app.emit('window-all-closed');
  expect(backend.close).toHaveBeenCalledOnce();
});

test('on macOS the app outlives its window, and a new one works', async () => {
  (await start({ platform: 'darwin' })).emit('closed');
  electron.app.emit('window-all-closed');
  electron.app.emit('activate');
  expect(electron.hasQuit).toBe(false);
  expect(electron.menu[0].role).toBe('appMenu');
  expect((await bridgeOf(electron.windows[1]).request(1)).ok).toBe(true);
});

test('a second instance quits without opening the database', async () => {
  electron.isOnlyInstance = false;
  const openBackend = vi.fn();
  await start({ openBackend });
  expect([electron.hasQuit, openBackend.mock.calls, electron.windows]).toEqual([true, [], []]);
});

test('a database that cannot be opened is explained, and the app quits', async () => {
  await start({ openBackend: () => refuse('newer', 'It was made by a newer Halfrange.') });
  expect(electron.errors).toEqual([expect.stringContaining('It was made by a newer Halfrange.')]);
  expect([electron.hasQuit, electron.windows]).toEqual([true, []]);
});
