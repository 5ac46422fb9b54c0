import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { ok, refuse, type Result } from '#shared/result';
import { backupFolderOf, listBackups, makeBackup, withPartialFile } from './backups';
import { inspect } from './inspect';
import { libraryStore } from './library-store';
import { migrate } from './migrations';
import { connect } from './sqlite';

/** All but `items`, with each table before those that refer to it. */
export const COPIED_TABLES = ['games', 'game_nodes', 'settings'];

function copyRows(from: Database, to: Database, table: string): void {
  const select = from.prepare<[], unknown[]>(`SELECT * FROM ${table}`).raw();
  const columns = select.columns().map(({ name }) => name);
  const insert = to.prepare(`INSERT INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})`);
  for (const row of select.iterate()) insert.run(row);
}

/** Revisions go on rising, so that whoever else has the file open sees a change, and cannot write over it. */
function replaceContents(database: Database, source: Database): void {
  const revision = libraryStore(database).revision() + 1;
  const gameRevision = database.prepare('SELECT coalesce(max(revision), 0) + 1 FROM games').pluck().get();
  database.prepare('UPDATE items SET body = NULL, revision = ?').run(revision);
  const put = database.prepare(
    'INSERT OR REPLACE INTO items (revision, kind, id, format, body) VALUES (?, ?, ?, ?, ?)',
  );
  const items = source.prepare<[], unknown[]>('SELECT kind, id, format, body FROM items ORDER BY position').raw();
  for (const item of items.iterate()) put.run(revision, ...item);

  for (const table of COPIED_TABLES.toReversed()) database.exec(`DELETE FROM ${table}`);
  for (const table of COPIED_TABLES) copyRows(source, database, table);
  database.prepare('UPDATE games SET revision = revision + ?').run(gameRevision);
}

/** To be called inside a write transaction. What is there is backed up first, and the answer is that backup's name. */
export function restoreBackup(database: Database, name: string): Result<string> {
  const file = database.name;
  if (!listBackups(file).some((backup) => backup.name === name)) {
    return refuse('no-such-backup', 'That backup no longer exists');
  }
  return withPartialFile(file, (copy) => {
    copyFileSync(join(backupFolderOf(file), name), copy);
    const condition = inspect(copy);
    if (condition === 'newer') return refuse('newer-data', 'That backup was made by a newer Halfrange');
    if (condition !== 'sound') return refuse('damaged', 'That backup is damaged, so nothing was changed. Try another');
    const source = connect(copy);
    try {
      migrate(source);
      const safeguard = makeBackup(file, 'restore');
      replaceContents(database, source);
      return ok(safeguard);
    } finally {
      source.close();
    }
  });
}
