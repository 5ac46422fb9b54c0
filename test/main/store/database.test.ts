import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { backendOver, openBackend } from '#main/backend/backend';
import { listBackups } from '#main/store/backups';
import { DATABASE_FILE, openDatabase } from '#main/store/database';
import { MIGRATIONS, versionOf } from '#main/store/migrations';
import { COPIED_TABLES } from '#main/store/restore';
import { connect, reading } from '#main/store/sqlite';
import { unwrap } from '#shared/result';
import { ask, FIRST_SHOT, gun, nameOfGun, openLatest, putGun, tryAsking, tryChange } from '#test/support/backend';
import { killRepeatedly } from '#test/support/kills';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

let folder, file, opened;
beforeEach(() => {
  folder = makeTempFolder();
  file = join(folder, DATABASE_FILE);
  opened = [];
});
afterEach(() => {
  vi.useRealTimers();
  for (const backend of opened) backend.close();
  removeFolder(folder);
});

function open() {
  opened.push(unwrap(openBackend(folder)));
  return opened.at(-1);
}

function session(name) {
  const backend = open();
  putGun(backend, 'mine', name);
  backend.close();
}

const backupsFor = (reason) => listBackups(file).filter((backup) => backup.reason === reason);
const pathOf = (backup) => join(folder, 'backups', backup.name);
const setDay = (day, hour = 12) => vi.setSystemTime(new Date(2030, 0, day, hour));

describe('migrations', () => {
  test('a new file is in write-ahead mode at the latest version, and a restore covers all its tables', () => {
    const database = unwrap(openDatabase(folder));
    opened.push(database);
    expect([database.pragma('journal_mode', { simple: true }), versionOf(database)]).toEqual([
      'wal',
      MIGRATIONS.length,
    ]);
    const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    expect(tables.toSorted()).toEqual(['items', ...COPIED_TABLES].toSorted());
    expect(listBackups(file)).toEqual([]);
  });

  test('a backup of the old version comes first, and only once', () => {
    session('Old');
    const next = [...MIGRATIONS, 'CREATE TABLE later (a)'];
    for (const _ of [1, 2]) unwrap(openDatabase(folder, next)).close();
    expect(backupsFor('upgrade').map((backup) => reading(pathOf(backup), versionOf))).toEqual([MIGRATIONS.length]);
    expect(reading(file, versionOf)).toBe(next.length);
  });

  test('one that fails leaves the data as it was', () => {
    session('Old');
    expect(openDatabase(folder, [...MIGRATIONS, 'DELETE FROM items; NONSENSE']).ok).toBe(false);
    expect(nameOfGun(open(), 'mine')).toBe('Old');
  });

  test('none runs if its backup cannot be made', () => {
    open().close();
    writeFileSync(join(folder, 'backups'), '');
    expect(openDatabase(folder, [...MIGRATIONS, 'CREATE TABLE later (a)']).ok).toBe(false);
    expect(reading(file, versionOf)).toBe(MIGRATIONS.length);
  });
});

describe('a file from a newer version', () => {
  test.each(['delete', 'wal'])('is refused byte for byte as it was, in journal mode %s', (mode) => {
    const newer = connect(file);
    newer.exec(`PRAGMA journal_mode = ${mode}; CREATE TABLE future (a); PRAGMA user_version = 999`);
    newer.close();
    const before = readFileSync(file);
    expect(openBackend(folder).refusal).toMatchObject({
      code: 'newer-data',
      message: expect.stringContaining('Update'),
    });
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(readdirSync(folder).filter((name) => !/-(wal|shm)$/.test(name))).toEqual([DATABASE_FILE]);
  });

  test('is refused when only its log says so, and the log is left alone', () => {
    const source = join(folder, 'source');
    const newer = connect(source);
    newer.exec('PRAGMA journal_mode = wal; CREATE TABLE future (a); PRAGMA user_version = 999');
    for (const suffix of ['', '-wal']) copyFileSync(source + suffix, file + suffix);
    newer.close();
    const bytes = () => Buffer.concat([readFileSync(file), readFileSync(`${file}-wal`)]);
    const before = bytes();
    expect(openBackend(folder).refusal.code).toBe('newer-data');
    expect(bytes().equals(before)).toBe(true);
  });
});

describe('backups', () => {
  test('one is made before the first change of each day, in a running app too, and 14 are kept', () => {
    setDay(1);
    const backend = open();
    ask(backend, 'library.load');
    expect(listBackups(file)).toEqual([]);
    for (let day = 1; day <= 16; day++) {
      for (const hour of [0, 23]) {
        setDay(day, hour);
        putGun(backend, 'mine', `Day ${day}, hour ${hour}`);
      }
    }
    const daily = backupsFor('daily');
    expect(daily.map(({ madeAt }) => new Date(madeAt).getDate())).toEqual([
      16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3,
    ]);
    ask(backend, 'data.restore', { name: daily[0].name });
    expect(nameOfGun(backend, 'mine')).toBe('Day 15, hour 23');
  });

  test('a second run on one day makes no second daily one, and other files are left alone', () => {
    setDay(1);
    mkdirSync(join(folder, 'backups'));
    writeFileSync(join(folder, 'backups', 'my own.sqlite'), 'mine');
    for (const name of ['A', 'B', 'C']) session(name);
    expect([backupsFor('daily').length, backupsFor('closing').length]).toEqual([1, 2]);
    expect(readdirSync(join(folder, 'backups'))).toContain('my own.sqlite');
  });

  test('a backup that fails is reported and holds up no edit', () => {
    writeFileSync(join(folder, 'backups'), '');
    const backend = open();
    putGun(backend, 'mine');
    expect(ask(backend, 'data.status').backupProblem).toContain('could not be made');
  });

  test('restoring brings back library, games and settings, and can itself be taken back', () => {
    const backend = open();
    putGun(backend, 'mine', 'Before');
    const before = ask(backend, 'library.load').library;
    const [{ name }] = ask(backend, 'data.back-up').backups.filter(({ reason }) => reason === 'manual');
    putGun(backend, 'mine', 'After');
    putGun(backend, 'later');
    ask(backend, 'settings.save', { theme: 'light' });
    const { id } = openLatest(backend);
    const shot = ask(backend, 'game.play', { id, revision: 0, command: FIRST_SHOT });
    const after = ask(backend, 'library.load').library;

    ask(backend, 'data.restore', { name });
    expect(ask(backend, 'library.load').library).toEqual(before);
    expect([openLatest(backend).events, ask(backend, 'settings.load').theme]).toEqual([[], 'dark']);
    ask(backend, 'data.restore', { name: backupsFor('restore')[0].name });
    expect(ask(backend, 'library.load').library).toEqual(after);
    expect(openLatest(backend).events).toEqual(shot.events);
  });

  test('another process sees a restore as a change, and cannot write over it', () => {
    const [one, other] = [open(), open()];
    const { revision } = putGun(one, 'mine');
    const game = openLatest(other);
    ask(one, 'data.restore', { name: backupsFor('daily')[0].name });
    expect(ask(other, 'library.read', { since: revision, after: 0 }).remove.weapons).toEqual(['mine']);
    expect(tryAsking(other, 'library.change', { put: { weapons: [gun('mine')] }, base: revision }).refusal.code).toBe(
      'stale',
    );
    expect(
      tryAsking(other, 'game.play', { id: game.id, revision: game.revision, command: FIRST_SHOT }).refusal.code,
    ).toBe('stale');
  });

  test('a damaged, newer or unknown backup is refused, and nothing changes', () => {
    const backend = open();
    putGun(backend, 'mine');
    const [backup] = listBackups(file);
    const restore = (name) => tryAsking(backend, 'data.restore', { name }).refusal.code;
    const newer = connect(pathOf(backup));
    newer.pragma('user_version = 999');
    newer.close();
    expect(restore(backup.name)).toBe('newer-data');
    writeFileSync(pathOf(backup), 'rubbish'.repeat(1000));
    expect([restore(backup.name), restore(`../${DATABASE_FILE}`)]).toEqual(['damaged', 'no-such-backup']);
    expect([nameOfGun(backend, 'mine'), readdirSync(join(folder, 'backups'))]).toEqual(['mine', [backup.name]]);
  });
});

describe('a damaged file', () => {
  const DAMAGE = {
    'is not a database': () => Buffer.from('rubbish'.repeat(1000)),
    'is cut short': (bytes) => bytes.subarray(0, bytes.length / 2),
    'has a bad page': (bytes) => bytes.fill(0xab, 4096, 8192),
    'has lost its version': (bytes) => bytes.fill(0, 60, 64),
  };

  test.each(Object.keys(DAMAGE))('that %s is set aside, and the last good backup is offered', (damage) => {
    session('Kept');
    const damaged = DAMAGE[damage](readFileSync(file));
    writeFileSync(file, damaged);
    // As when a command runs first: the offer must wait for a screen.
    session('In the new file');
    const backend = open();
    const { recovery } = ask(backend, 'data.status');
    expect(readFileSync(recovery.setAsideAs).equals(damaged)).toBe(true);
    ask(backend, 'data.restore', { name: recovery.backup.name });
    expect([nameOfGun(backend, 'mine'), ask(backend, 'data.status').recovery]).toEqual(['Kept', null]);
  });

  test('a damaged backup is passed over, and the one on offer is not rotated away', () => {
    for (const name of ['Good', 'Spoilt']) session(name);
    for (const path of [file, pathOf(listBackups(file)[0])]) writeFileSync(path, 'rubbish'.repeat(1000));
    for (const name of ['A', 'B', 'C']) session(name);
    const backend = open();
    ask(backend, 'data.restore', { name: ask(backend, 'data.status').recovery.backup.name });
    expect(nameOfGun(backend, 'mine')).toBe('Good');
  });

  test('a second one does not replace the first, and the offer can be turned down', () => {
    for (const text of ['first', 'second']) {
      writeFileSync(file, text.repeat(1000));
      open().close();
    }
    expect(readdirSync(join(folder, 'damaged'))).toHaveLength(2);
    const backend = open();
    expect(ask(backend, 'data.status').recovery.backup).toBeNull();
    expect(ask(backend, 'data.end-recovery').recovery).toBeNull();
  });

  test.each([rmSync, (path) => writeFileSync(path, '')])(
    'a file that is gone or empty brings the offer too',
    (lose) => {
      session('Kept');
      lose(file);
      expect(ask(open(), 'data.status').recovery).toMatchObject({ setAsideAs: null, backup: { reason: 'closing' } });
    },
  );

  test.skipIf(process.platform === 'win32')('nothing is acknowledged once the file is gone from under the app', () => {
    const backend = open();
    rmSync(file);
    expect(tryChange(backend, { put: { weapons: [gun('mine')] } }).refusal.code).toBe('moved');
  });
});

test.each([
  ['max_page_count = 1', 'max_page_count = 1000000', 'the disk is full'],
  ['query_only = ON', 'query_only = OFF', 'read-only'],
])('with %s a write is refused in words, reading goes on, and the write works later', (block, unblock, words) => {
  const database = unwrap(openDatabase(folder));
  const backend = backendOver(database);
  opened.push(backend);
  const change = { put: { weapons: Array.from({ length: 300 }, (_, n) => gun(`w${n}`)) } };
  database.pragma(block);
  expect(tryChange(backend, change).refusal).toEqual({ code: 'cannot-write', message: expect.stringContaining(words) });
  expect([nameOfGun(backend, 'w0'), openLatest(backend).name]).toEqual([undefined, 'First table']);
  database.pragma(unblock);
  expect(tryChange(backend, change).ok).toBe(true);
});

test('kills in the middle of writes lose nothing that was acknowledged', async () => {
  await expect(killRepeatedly(folder, 3)).resolves.toHaveProperty('writes');
}, 60_000);
