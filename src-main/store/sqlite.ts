import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { causeOf } from '../system-error';

export function connect(file: string, options: Sqlite.Options = {}): Sqlite.Database {
  // better-sqlite3 13 needs Node-API 10, and crashes Node 20 outright.
  const name = Number(process.versions.napi) < 10 ? 'better-sqlite3-node20' : 'better-sqlite3';
  const Database = createRequire(import.meta.url)(name) as typeof Sqlite;
  return new Database(file, options);
}

/** A connection that only reads never folds the log into the file, nor changes its journal mode. */
export function reading<T>(file: string, read: (database: Sqlite.Database) => T): T {
  const database = connect(file, { readonly: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

export function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | null)?.code);
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

const OBSTACLES: [RegExp, string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'the disk is full'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EROFS|EACCES|EPERM)/, 'the data folder is read-only or out of reach'],
  [/^(SQLITE_IOERR|EIO|EFBIG)/, 'the disk cannot be written to, and may be full'],
  [/^SQLITE_(BUSY|LOCKED)/, 'another program is holding the database'],
];

/** What stands in the way of writing, if it is something that the player can put right. */
export function obstacleOf(error: unknown): string | undefined {
  return OBSTACLES.find(([codes]) => codes.test(codeOf(error)))?.[1];
}

/** In words that can follow a colon. */
export function troubleOf(error: unknown): string {
  if (isDamage(error)) return 'the database is damaged. Start Halfrange again to be offered the last good backup';
  return obstacleOf(error) ?? causeOf(error);
}
