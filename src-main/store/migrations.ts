import type { Database } from 'better-sqlite3';

/** The version of the JSON in items, game content, states, commands and events. Each row states its own. */
export const FORMAT = 1;

/** Migration N takes the file from version N-1 to N. A released one is never edited: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE items (
     position INTEGER PRIMARY KEY,
     kind TEXT NOT NULL,
     id TEXT NOT NULL,
     revision INTEGER NOT NULL,
     format INTEGER NOT NULL,
     body TEXT,
     UNIQUE (kind, id)
   ) STRICT;
   CREATE INDEX items_by_revision ON items (revision);
   CREATE INDEX items_by_kind ON items (kind) WHERE body IS NOT NULL;
   CREATE TABLE games (
     id TEXT PRIMARY KEY,
     kind TEXT NOT NULL,
     name TEXT NOT NULL,
     format INTEGER NOT NULL,
     content TEXT,
     dice_key TEXT NOT NULL,
     head INTEGER NOT NULL,
     tip INTEGER NOT NULL,
     revision INTEGER NOT NULL,
     changed_at INTEGER NOT NULL,
     opened_order INTEGER NOT NULL,
     discarded INTEGER NOT NULL DEFAULT 0
   ) STRICT;
   CREATE TABLE game_nodes (
     game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
     id INTEGER NOT NULL,
     parent INTEGER CHECK (parent < id),
     command TEXT,
     events TEXT NOT NULL,
     snapshot TEXT,
     PRIMARY KEY (game_id, id)
   ) STRICT;
   CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;`,
  // A key that was not given as a seed is a UUID.
  `ALTER TABLE games ADD COLUMN status TEXT;
   ALTER TABLE games ADD COLUMN is_seeded INTEGER NOT NULL DEFAULT 0;
   UPDATE games SET is_seeded = dice_key NOT LIKE '________-____-4___-____-____________';
   ALTER TABLE game_nodes ADD COLUMN retry INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE game_nodes ADD COLUMN rolled TEXT CHECK (rolled IN ('generator', 'real'));
   UPDATE game_nodes SET rolled = 'generator'
   WHERE instr(events, '"type":"attack-rolled"') OR instr(events, '"type":"advanced"') OR instr(events, '"type":"attacked"');`,
];

export function versionOf(database: Database): number {
  return Number(database.pragma('user_version', { simple: true }));
}

/** Each migration commits together with its version number, so a kill leaves the file at one version or the next. */
export function migrate(database: Database, migrations: readonly string[] = MIGRATIONS): void {
  const step = database.transaction(() => {
    // Read again inside the lock: another process may have been quicker.
    const from = versionOf(database);
    const sql = migrations[from];
    if (sql === undefined) return;
    database.exec(sql);
    database.pragma(`user_version = ${from + 1}`);
  });
  while (versionOf(database) < migrations.length) step.immediate();
}
