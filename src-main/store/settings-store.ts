import type { Database } from 'better-sqlite3';

export interface SettingsStore {
  get(key: string): string | undefined;
  set(key: string, value: string): void;
}

export function settingsStore(database: Database): SettingsStore {
  const select = database.prepare<[string], { value: string }>('SELECT value FROM settings WHERE key = ?');
  const upsert = database.prepare('INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)');
  return {
    get: (key) => select.get(key)?.value,
    set: (key, value) => void upsert.run(key, value),
  };
}
