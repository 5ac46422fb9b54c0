import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import type { Recovery } from '#shared/api/data';
import { backupFolderOf, listBackups, stampOf } from './backups';
import { inspect } from './inspect';
import { readStored } from './stored-json';

const noteSchema = z.object({
  version: z.literal(1),
  setAsideAs: z.string().nullable(),
  backup: z.string().nullable(),
});

/** The offer is kept in a file of its own, so that it outlasts a kill, and a command that has no screen to show it. */
function noteFileOf(databaseFile: string): string {
  return join(dirname(databaseFile), 'recovery.json');
}

/** Moves a damaged database, with its log, into a new folder. */
export function setAside(databaseFile: string): string {
  const damaged = join(dirname(databaseFile), 'damaged');
  mkdirSync(damaged, { recursive: true });
  const moved = join(mkdtempSync(join(damaged, `${stampOf(Date.now())}-`)), basename(databaseFile));
  // The log goes first: left behind, it would be deleted by the new database.
  for (const suffix of ['-wal', '-shm', '-journal', '']) {
    if (existsSync(databaseFile + suffix)) renameSync(databaseFile + suffix, moved + suffix);
  }
  return moved;
}

export function offerRecovery(databaseFile: string, setAsideAs: string | null): void {
  const good = listBackups(databaseFile).find(
    ({ name }) => inspect(join(backupFolderOf(databaseFile), name)) === 'sound',
  );
  const note: z.infer<typeof noteSchema> = { version: 1, setAsideAs, backup: good?.name ?? null };
  if (setAsideAs || good) writeFileSync(noteFileOf(databaseFile), JSON.stringify(note));
}

export function recoveryOnOffer(databaseFile: string): Recovery | null {
  const noteFile = noteFileOf(databaseFile);
  const note = existsSync(noteFile) ? readStored(noteSchema, readFileSync(noteFile, 'utf8')) : null;
  if (!note?.ok) return null;
  const backup = listBackups(databaseFile).find(({ name }) => name === note.value.backup) ?? null;
  return { setAsideAs: note.value.setAsideAs, backup };
}

export function endRecovery(databaseFile: string): void {
  rmSync(noteFileOf(databaseFile), { force: true });
}
