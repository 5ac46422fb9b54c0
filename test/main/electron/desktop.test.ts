import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { errandsToOpen, filesAmong, MAX_OPENED_BYTES } from '#main/electron/opened-files';
import { fitted } from '#main/electron/placement';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';
import { FakeElectron } from './fake-electron';
import { bridgeTo, clickMenu, menuItems, startFake } from './start';

let folder, electron;

beforeEach(() => {
  folder = makeTempFolder();
  electron = new FakeElectron();
});
afterEach(() => {
  electron.app.quit();
  removeFolder(folder);
});

const start = (options) => startFake(electron, folder, options);
const ask = async (name, params) => (await bridgeTo(electron, electron.windows.at(-1)).request({ name, params })).value;
const recentLabels = () =>
  menuItems(electron.menu)
    .find(({ label }) => label === '&Recent Games')
    .submenu.map(({ label }) => label);

/** Waits until the page is told of errands, and takes them. */
async function errands() {
  const bridge = bridgeTo(electron, electron.windows.at(-1));
  await new Promise((told) => bridge.onPush((push) => push.type === 'errands' && told()));
  return (await bridge.request({ name: 'desktop.errands', screens: [] })).value;
}

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const opening = (name, text) => ({ is: 'files', files: [{ name, base64: btoa(text) }] });

test('files are picked from a command line by extension, as paths or addresses', () => {
  const army = resolve('/jeux', 'armée à moi.ROSZ');
  const argv = [
    'app.json',
    'dist/main/main.cjs',
    '--log=a.txt',
    'list.txt',
    pathToFileURL(army).href,
    'file:///%2F.ros',
  ];
  expect(filesAmong(argv, resolve('/here'))).toEqual([resolve('/here', 'list.txt'), army]);
});

test('a file given at launch is handed to the page, once', async () => {
  fileOf('armée.ros', 'roster');
  await start({ argv: ['halfrange', 'armée.ros'] });
  expect(await errands()).toEqual([opening('armée.ros', 'roster')]);
  clickMenu(electron, 'Undo');
  expect(await errands()).toEqual([{ is: 'action', id: 'undo' }]);
});

test('a file that macOS delivers before the app is ready is kept', async () => {
  const started = start({ platform: 'darwin' });
  const preventDefault = vi.fn();
  electron.app.emit('open-file', { preventDefault }, fileOf('a.rosz', 'zip'));
  await started;
  expect(await errands()).toEqual([opening('a.rosz', 'zip')]);
  expect(preventDefault).toHaveBeenCalled();
});

test('a second instance hands its files to the first, which comes to the front', async () => {
  const window = Object.assign(await start(), { minimized: true });
  const second = Object.assign(new FakeElectron(), { isOnlyInstance: false });
  fileOf('b.ros', 'second');
  await startFake(second, folder, { argv: ['halfrange', 'b.ros'] });
  electron.app.emit('second-instance', {}, [], '/elsewhere', second.handedOver);
  expect(await errands()).toEqual([opening('b.ros', 'second')]);
  expect([window.minimized, window.focused, electron.windows.length]).toEqual([false, true, 1]);
  electron.app.emit('second-instance', {}, [], '/elsewhere', null);
  expect(await errands()).toEqual([]);
});

test('a file that is missing, a folder or too large is named, and the rest are opened', async () => {
  mkdirSync(join(folder, 'folder.ros'));
  // Within the limit alone, but not after the one before it.
  truncateSync(fileOf('huge.zip', ''), MAX_OPENED_BYTES - 1);
  fileOf('good.ros', 'ok');
  const paths = ['gone.ros', 'folder.ros', 'good.ros', 'huge.zip'].map((name) => join(folder, name));
  expect((await errandsToOpen(paths)).map((errand) => errand.text ?? errand)).toEqual([
    'gone.ros cannot be opened: there is no such file.',
    'folder.ros cannot be opened: it is not a file.',
    'huge.zip cannot be opened: at most 64 MB can be opened this way. Drop it on the window instead.',
    opening('good.ros', 'ok'),
  ]);
});

test('recent games follow the saved ones, keep their names as text, and stop at ten', async () => {
  await start();
  const [sandbox] = await ask('game.list', { kind: 'tabletop' });
  const { tableId, rosterIds, cover, poses } = (await ask('game.open', { id: sandbox.id })).state;
  const setup = { mode: 'sandbox', tableId, rosterIds, cover, poses, firstSide: 0 };
  const create = (name) => ask('game.create', { kind: 'tabletop', name, setup });
  const { id } = await create('Ash &\tEmber');
  expect(recentLabels()[0]).toBe('Ash && Ember');
  clickMenu(electron, 'Ash & Ember');
  expect(await errands()).toEqual([{ is: 'game', kind: 'tabletop', id }]);
  await ask('game.discard', { id, discarded: true });
  expect(recentLabels()).not.toContain('Ash && Ember');
  for (let count = 1; count <= 11; count++) await create(`Game ${count}`);
  expect(recentLabels()).toHaveLength(10);
});

test('a menu click counts as a gesture, and on macOS opens a window if there is none', async () => {
  (await start({ platform: 'darwin' })).emit('closed');
  clickMenu(electron, 'Open or Import…');
  expect(await errands()).toEqual([{ is: 'action', id: 'import' }]);
  expect(electron.windows[1].webContents.hadGesture).toBe(true);
});

test('the data folder and the notices open outside the app, or say why not', async () => {
  await start();
  clickMenu(electron, 'Show the Data Folder');
  clickMenu(electron, 'Third-Party Notices');
  expect(electron.openedPaths).toEqual([join(folder, 'data'), join(folder, 'notices.txt')]);
  await vi.waitFor(() => expect(electron.errors).toEqual([expect.stringContaining('No such file')]));
});

test('a right click offers Paste in a field, and nothing on the table', async () => {
  const { webContents } = await start();
  for (const isEditable of [false, true]) webContents.emit('context-menu', {}, { isEditable });
  expect(electron.popUps).toEqual([expect.arrayContaining([{ role: 'paste' }])]);
});

test.each([
  ['Go Back', 0],
  ['Escape', 0],
  ['Lose the Edits', 1],
])('closing on edits that the disk refused asks first: %s', async (choice, overrides) => {
  const { webContents } = await start();
  const preventDefault = vi.fn();
  electron.choice = choice;
  webContents.emit('will-prevent-unload', { preventDefault });
  expect(electron.questions[0].message).toBe('Your latest edits could not be saved.');
  expect(preventDefault).toHaveBeenCalledTimes(overrides);
});

test('a page that crashes can be loaded again', async () => {
  const window = await start();
  electron.choice = 'Reload';
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
  await vi.waitFor(() => expect(window.loads).toBe(2));
});

test('the window opens as it was left, and as usual if that record is damaged', async () => {
  const bounds = { x: 40, y: 30, width: 1100, height: 700 };
  Object.assign(await start(), { bounds, maximized: true }).emit('close');
  const restart = () => {
    electron.app.quit();
    electron = new FakeElectron();
    return start();
  };
  expect(await restart()).toMatchObject({ bounds, maximized: true });
  writeFileSync(join(folder, 'data', 'window', 'placement.json'), '{"bounds":');
  expect(await restart()).toMatchObject({ bounds: { x: 240, y: 70, width: 1440, height: 900 }, maximized: false });
});

const box = (x, y, width, height) => ({ x, y, width, height });
const [laptop, left] = [box(0, 25, 1366, 700), box(-1920, 0, 1920, 1080)];

test.each([
  ['on a second display stays', box(-1800, 50, 1200, 800), [laptop, left], box(-1800, 50, 1200, 800)],
  ['on a display that has gone is centred', box(-1800, 50, 1200, 800), [laptop], box(83, 25, 1200, 700)],
  ['across two goes to the one with more of it', box(-1000, 50, 1200, 800), [laptop, left], box(-1200, 50, 1200, 800)],
  ['too small grows', box(1300, 0, 10, 100), [laptop], box(342, 25, 1024, 640)],
  ['never placed fits a small display', undefined, [laptop], laptop],
])('a window %s', (_, saved, displays, expected) => {
  expect(fitted(saved, laptop, displays)).toEqual(expected);
});
