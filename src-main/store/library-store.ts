import type { Database } from 'better-sqlite3';
import { ITEM_SCHEMAS, KINDS, libraryOf, type Item, type LibraryChange } from '#shared/api/library';
import type { Answers } from '#shared/api/requests';
import { FORMAT } from './migrations';
import { readStored } from './stored-json';

export interface LibraryStore {
  load(): Answers['library.load'];
  write(change: LibraryChange): void;
}

interface Row {
  id: string;
  format: number;
  body: string;
}

export function libraryStore(database: Database): LibraryStore {
  const select = database.prepare<[string], Row>('SELECT id, format, body FROM items WHERE kind = ? ORDER BY rowid');
  const upsert = database.prepare(
    `INSERT INTO items (kind, id, format, body) VALUES (?, ?, ?, ?)
     ON CONFLICT (kind, id) DO UPDATE SET format = excluded.format, body = excluded.body`,
  );
  const erase = database.prepare('DELETE FROM items WHERE kind = ? AND id = ?');
  return {
    load() {
      const problems: string[] = [];
      const library = libraryOf((kind) =>
        select.all(kind).flatMap(({ id, format, body }) => {
          const item = readStored<Item>(ITEM_SCHEMAS[kind], body, format);
          if (!item.ok) problems.push(`One of the stored ${kind} (${id}) cannot be read: ${item.refusal.message}`);
          return item.ok ? [item.value] : [];
        }),
      );
      return { library, problems };
    },
    write: database.transaction(({ put = {}, remove = {} }: LibraryChange) => {
      for (const kind of KINDS) {
        for (const item of put[kind] ?? []) upsert.run(kind, item.id, FORMAT, JSON.stringify(item));
        for (const id of remove[kind] ?? []) erase.run(kind, id);
      }
    }),
  };
}
