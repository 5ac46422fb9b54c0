import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BACKUP_REASONS, type Backup, type BackupReason } from '#shared/api/data';
import { reading } from './sqlite';

/** Each reason has its own count, so that a run of restores cannot push out last week. */
const BACKUPS_KEPT: Record<BackupReason, number> = { daily: 14, closing: 2, manual: 5, upgrade: 3, restore: 5 };

const NAME = /^halfrange-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z-(\w+)\.sqlite$/;
const PARTIAL = /^partial-\d+\.sqlite/;
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export function backupFolderOf(databaseFile: string): string {
  return join(dirname(databaseFile), 'backups');
}

/** A time in a form that every file system takes, and that sorts. */
export function stampOf(time: number): string {
  return new Date(time).toISOString().replace(/[:.]/g, '-');
}

/** The latest comes first. */
export function listBackups(databaseFile: string): Backup[] {
  const folder = backupFolderOf(databaseFile);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .flatMap((name) => {
      const [, day, hour, minute, second, millisecond, word] = NAME.exec(name) ?? [];
      const reason = BACKUP_REASONS.find((known) => known === word);
      const madeAt = Date.parse(`${day}T${hour}:${minute}:${second}.${millisecond}Z`);
      const file = reason && madeAt ? statSync(join(folder, name), { throwIfNoEntry: false }) : undefined;
      return reason && file ? [{ name, reason, madeAt, bytes: file.size }] : [];
    })
    .sort((a, b) => b.madeAt - a.madeAt);
}

/** Lends a path beside the backups that is never taken for one, and clears it afterwards. */
export function withPartialFile<T>(databaseFile: string, work: (path: string) => T): T {
  const folder = backupFolderOf(databaseFile);
  mkdirSync(folder, { recursive: true });
  const path = join(folder, `partial-${process.hrtime.bigint()}.sqlite`);
  try {
    return work(path);
  } finally {
    for (const suffix of ['', '-journal', '-wal', '-shm']) rmSync(path + suffix, { force: true });
  }
}

/** Copies what is committed. It has a connection of its own, so the caller may be holding the write lock. */
export function makeBackup(databaseFile: string, reason: BackupReason): string {
  const folder = backupFolderOf(databaseFile);
  const nameAt = (time: number): string => `halfrange-${stampOf(time)}-${reason}.sqlite`;
  return withPartialFile(databaseFile, (partial) => {
    reading(databaseFile, (database) => database.prepare('VACUUM INTO ?').run(partial));
    let time = Date.now();
    while (existsSync(join(folder, nameAt(time)))) time++;
    renameSync(partial, join(folder, nameAt(time)));
    return nameAt(time);
  });
}

/** `spared` are kept whatever their dates, since a clock can be wrong. They count towards the number kept. */
export function rotateBackups(databaseFile: string, spared: readonly string[]): void {
  const folder = backupFolderOf(databaseFile);
  const backups = listBackups(databaseFile).sort(
    (a, b) => Number(spared.includes(b.name)) - Number(spared.includes(a.name)),
  );
  const surplus = BACKUP_REASONS.flatMap((reason) =>
    backups.filter((backup) => backup.reason === reason).slice(BACKUPS_KEPT[reason]),
  );
  const isAbandoned = (name: string): boolean =>
    PARTIAL.test(name) &&
    Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0) > ABANDONED_AFTER_MS;
  for (const name of [...surplus.map((backup) => backup.name), ...readdirSync(folder).filter(isAbandoned)]) {
    rmSync(join(folder, name), { force: true });
  }
}
