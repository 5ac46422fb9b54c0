// The page's library over a real backend. Each "window" is a fresh copy of the page's modules.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { backendOver } from '#main/backend/backend';
import { openDatabase } from '#main/store/database';
import { libraryOf } from '#shared/api/library';
import { writeLibraryFile } from '#shared/formats/library-file';
import { ok, unwrap } from '#shared/result';
import { ask, gun, nameOfGun, putGun, tryChange } from '#test/support/backend';
import { bulkLibrary } from '#test/support/bulk-library';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

let folder, database, backend, afterRequest;
beforeEach(() => {
  folder = makeTempFolder();
  database = unwrap(openDatabase(folder));
  backend = backendOver(database);
  afterRequest = () => {};
});
afterEach(() => {
  backend.close();
  removeFolder(folder);
});

async function request(message) {
  const answer = structuredClone(backend.handle(JSON.parse(JSON.stringify(message))));
  afterRequest(message);
  return answer;
}

async function openWindow() {
  vi.resetModules();
  vi.doMock('../../../src-renderer/app/transport', () => ({ connect: () => ({ request, onPush: () => {} }) }));
  const page = {
    ...(await import('../../../src-renderer/app/library')),
    ...(await import('../../../src-renderer/app/exchange')),
    ...(await import('../../../src-renderer/app/notices')),
  };
  unwrap(await page.startLibrary());
  return {
    ...page,
    state: page.useLibrary.getState,
    name: (id, name, mergeKey) => page.editLibrary('naming', () => ok({ put: { weapons: [gun(id, name)] } }), mergeKey),
    shown: (id) => page.useLibrary.getState().library.weapons.find((weapon) => weapon.id === id)?.name,
    notice: () => page.useNotices.getState().notices.at(-1)?.text,
  };
}

const storedLibrary = () => ask(backend, 'library.load').library;

test('keystrokes are undone and redone together, with every item that they touched', async () => {
  const page = await openWindow();
  await Promise.all([page.name('a', 'A', 'key'), page.name('a', 'Ab', 'key'), page.name('b', 'B', 'key')]);
  await page.stepLibrary('undo');
  expect([nameOfGun(backend, 'a'), nameOfGun(backend, 'b'), page.state().undo]).toEqual([undefined, undefined, []]);
  await page.stepLibrary('redo');
  expect([page.shown('a'), page.shown('b')]).toEqual(['Ab', 'B']);
  expect(page.state().library).toEqual(storedLibrary());
});

test('edits to different items in two windows are both kept, and each undoes only its own', async () => {
  const [one, two] = [await openWindow(), await openWindow()];
  await one.name('a', 'A');
  await two.name('b', 'B');
  expect(two.shown('a')).toBe('A');
  await one.stepLibrary('undo');
  expect([nameOfGun(backend, 'a'), nameOfGun(backend, 'b')]).toEqual([undefined, 'B']);
});

test('an edit to an item that has changed unseen is refused, and can be made once it is seen', async () => {
  const page = await openWindow();
  await page.name('a', 'Mine');
  putGun(backend, 'a', 'Theirs');
  expect((await page.name('a', 'Mine again')).refusal.message).toContain('“Theirs” was changed in another window');
  expect([page.shown('a'), nameOfGun(backend, 'a')]).toEqual(['Theirs', 'Theirs']);
  expect((await page.name('a', 'Mine again')).ok).toBe(true);
});

test.each([
  ['undo', true],
  ['undo', false],
  ['redo', true],
  ['redo', false],
])("%s never takes back another window's edit (seen: %s)", async (step, isSeen) => {
  const page = await openWindow();
  await page.name('a', 'Mine');
  if (step === 'redo') await page.stepLibrary('undo');
  putGun(backend, 'a', 'Theirs');
  if (isSeen) await page.loadLibrary();
  await page.stepLibrary(step);
  expect([nameOfGun(backend, 'a'), page.state()[step]]).toEqual(['Theirs', []]);
  expect(page.notice()).toContain(`Cannot ${step} that: “Theirs” was changed in another window`);
});

test("keystrokes on either side of another window's edit are not undone together", async () => {
  const page = await openWindow();
  await page.name('a', 'Mine', 'key');
  putGun(backend, 'a', 'Theirs');
  await page.loadLibrary();
  await page.name('a', 'Theirs, and mine', 'key');
  await page.stepLibrary('undo');
  expect(nameOfGun(backend, 'a')).toBe('Theirs');
});

test('an edit waits for all of a large library, and a write during the loading is not missed', async () => {
  unwrap(tryChange(backend, { put: bulkLibrary(3000, 0, 0) }));
  const page = await openWindow();
  expect([page.state().isWhole, page.shown('w0')]).toEqual([false, undefined]);
  afterRequest = () => {
    afterRequest = () => {};
    unwrap(tryChange(backend, { put: { weapons: [gun('w0', 'Late')] }, remove: { weapons: ['w1'] } }));
  };
  const edit = vi.fn(() => ok({}));
  await page.editLibrary('nothing', edit);
  expect(edit.mock.calls).toEqual([[storedLibrary()]]);

  const { library } = page.state();
  afterRequest = vi.fn();
  await page.loadLibrary();
  expect(afterRequest).toHaveBeenCalledOnce();
  expect(page.state().library).toBe(library);
});

test('edits that the disk will not take stay on screen, and are stored once it will', async () => {
  const page = await openWindow();
  database.pragma('query_only = ON');
  await page.name('a', 'A');
  await page.name('b', 'B');
  const [used] = page.state().library.weapons;
  expect((await page.editLibrary('deleting', () => ok({ remove: { weapons: [used.id] } }))).refusal.code).toBe(
    'in-use',
  );
  expect([page.shown('a'), page.shown('b'), nameOfGun(backend, 'a')]).toEqual(['A', 'B', undefined]);
  expect(page.state().unsaved.problem).toContain('read-only');
  database.pragma('query_only = OFF');
  putGun(backend, 'c');
  await page.saveUnsaved();
  expect([page.state().unsaved, nameOfGun(backend, 'a'), nameOfGun(backend, 'b'), page.shown('c')]).toEqual([
    null,
    'A',
    'B',
    'c',
  ]);
});

test('an import is one step to undo, and a second import, in any window, adds nothing', async () => {
  const [page, other] = [await openWindow(), await openWindow()];
  const before = storedLibrary();
  const bytes = Buffer.from(writeLibraryFile(bulkLibrary(5, 2, 1)));
  await page.importLibraryFile(bytes, 'a.json');
  expect(page.notice()).toBe('Imported 8 items from a.json');
  for (const window of [page, other]) await window.importLibraryFile(bytes, 'a.json');
  expect(other.notice()).toBe('Nothing new in a.json; 8 were in the library already');
  await page.stepLibrary('undo');
  expect(storedLibrary()).toEqual(before);
});

test('a file that lacks something it needs is refused whole', async () => {
  const page = await openWindow();
  const { datasheets } = bulkLibrary(5, 1, 0);
  await page.importLibraryFile(Buffer.from(writeLibraryFile({ ...libraryOf(() => []), datasheets })), 'a.json');
  expect(page.notice()).toBe('a.json: “Squad 0” uses something that is not in the library');
});

test("a file's name is made of letters and digits only", async () => {
  const { fileNameFor } = await openWindow();
  expect(['../../Épée: 剣?', '***'].map((name) => fileNameFor(name))).toEqual([
    'halfrange-Épée-剣.json',
    'halfrange-export.json',
  ]);
});

test('an edit that changes nothing, or is typed back to where it began, is no step to undo', async () => {
  const page = await openWindow();
  await page.name('a', 'A');
  await page.name('a', 'Ab', 'key');
  await page.name('a', 'A', 'key');
  await page.name('b', 'B');
  await page.stepLibrary('undo');
  await page.name('a', 'A');
  expect([page.state().undo.length, page.state().redo.length]).toEqual([1, 1]);
  await page.stepLibrary('undo');
  expect(nameOfGun(backend, 'a')).toBeUndefined();
});
