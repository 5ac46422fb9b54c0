import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { ok, refuse, type Result } from '#shared/result';
import { migrate } from './migrations';

export const DATABASE_FILE = 'halfrange.sqlite';

function loadSqlite(): typeof Sqlite {
  // better-sqlite3 13 needs Node-API 10, and crashes Node 20 outright.
  const name = Number(process.versions.napi) < 10 ? 'better-sqlite3-node20' : 'better-sqlite3';
  return createRequire(import.meta.url)(name) as typeof Sqlite;
}

/** Opens the data folder's database, creating or upgrading it. A file that cannot be used is left as it is. */
export function openDatabase(folder: string): Result<Sqlite.Database> {
  const file = join(folder, DATABASE_FILE);
  let database: Sqlite.Database | undefined;
  let cause: string;
  try {
    mkdirSync(folder, { recursive: true });
    database = new (loadSqlite())(file);
    database.pragma('journal_mode = WAL');
    // What the screen shows as done must outlast a power cut too.
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    const migrated = migrate(database);
    if (migrated.ok) return ok(database);
    cause = migrated.refusal.message;
  } catch (error) {
    cause = error instanceof Error ? error.message : String(error);
  }
  database?.close();
  return refuse('data-file', `Cannot open ${file}: ${cause}`);
}
