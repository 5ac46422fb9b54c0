import { statSync } from 'node:fs';
import { MIGRATIONS, versionOf } from './migrations';
import { codeOf, isDamage, reading } from './sqlite';

export type Condition = 'blank' | 'sound' | 'damaged' | 'newer';

/** Finds out what a database file is, without writing to it. */
export function inspect(file: string, latestVersion: number = MIGRATIONS.length): Condition {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return 'blank';
  try {
    return reading(file, (database) =>
      database.transaction((): Condition => {
        const version = versionOf(database);
        if (version > latestVersion) return 'newer';
        if (database.pragma('integrity_check(1)', { simple: true }) !== 'ok') return 'damaged';
        // Our tables and our version number are written together, so one without the other is not our doing.
        const hasTables = database.prepare('SELECT 1 FROM sqlite_schema').get() !== undefined;
        if (hasTables) return version > 0 ? 'sound' : 'damaged';
        return version === 0 ? 'blank' : 'damaged';
      })(),
    );
  } catch (error) {
    // Only the very first write uses a rollback journal, so this file was cut off before it held anything.
    if (codeOf(error) === 'SQLITE_READONLY_ROLLBACK') return 'blank';
    if (isDamage(error) || /unsupported file format/.test(String(error))) return 'damaged';
    throw error;
  }
}
