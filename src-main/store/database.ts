import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Database } from 'better-sqlite3';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import { makeBackup, rotateBackups } from './backups';
import { inspect } from './inspect';
import { migrate, MIGRATIONS, versionOf } from './migrations';
import { offerRecovery, recoveryOnOffer, setAside } from './recovery';
import { connect, troubleOf } from './sqlite';

export const DATABASE_FILE = 'halfrange.sqlite';

function newer(file: string): Refused {
  return refuse('newer-data', `Cannot open ${file}: it was written by a newer Halfrange. Update Halfrange to open it`);
}

/**
 * Opens the data folder's database, creating or upgrading it. A damaged one is set aside and a new one started.
 * Any other that cannot be used is left as it is.
 */
export function openDatabase(folder: string, migrations: readonly string[] = MIGRATIONS): Result<Database> {
  const file = resolve(folder, DATABASE_FILE);
  let database: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    const condition = inspect(file, migrations.length);
    if (condition === 'newer') return newer(file);
    if (condition === 'damaged') offerRecovery(file, setAside(file));
    if (condition === 'blank' && !recoveryOnOffer(file)) offerRecovery(file, null);

    database = connect(file);
    if (condition === 'sound' && versionOf(database) < migrations.length) {
      const made = makeBackup(file, 'upgrade');
      if (!recoveryOnOffer(file)) rotateBackups(file, [made]);
    }
    database.pragma('journal_mode = WAL');
    // What the screen shows as done must outlast a power cut too.
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    // In kilobytes. The system caches the file anyway, and the default would take up to 16 MB.
    database.pragma('cache_size = -2000');
    migrate(database, migrations);
    return ok(database);
  } catch (error) {
    database?.close();
    return refuse('data-file', `Cannot open ${file}: ${troubleOf(error)}`);
  }
}
