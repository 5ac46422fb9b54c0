import type { Database } from 'better-sqlite3';
import { ITEM_SCHEMAS, KINDS, type Item, type Kind, type LibraryChange } from '#shared/api/library';
import { refuse, type Result } from '#shared/result';
import { FORMAT } from './migrations';
import { readStored } from './stored-json';

/** An item that has been removed keeps its row, with no body, so that other windows can learn of it. */
export interface ItemRow {
  position: number;
  kind: Kind;
  id: string;
  format: number;
  body: string | null;
}

export interface LibraryStore {
  /** Rises with every write, by any process. */
  revision(): number;
  count(kind: Kind): number;
  has(kind: Kind, id: string): boolean;
  /** Nothing for an item that is absent or cannot be read. */
  find(kind: Kind, id: string): Item | undefined;
  /** The readable items of a kind, in the order they were added; with `id`, only those that mention it. */
  items(kind: Kind, id?: string): Iterable<Item>;
  /** The rows written after revision `since`, from beyond a position, in order of position. */
  rowsSince(since: number, position: number): Iterable<ItemRow>;
  write(change: LibraryChange): void;
}

export function readItem({ kind, id, format, body }: ItemRow): Result<Item> {
  const item = readStored<Item>(ITEM_SCHEMAS[kind], body, format);
  return item.ok && item.value.id !== id ? refuse('invalid', 'its data is damaged') : item;
}

const ROWS = 'SELECT position, kind, id, format, body FROM items';

export function libraryStore(database: Database): LibraryStore {
  const selectRevision = database.prepare<[], number>('SELECT coalesce(max(revision), 0) FROM items').pluck();
  const selectCount = database
    .prepare<[Kind], number>('SELECT count(*) FROM items WHERE kind = ? AND body IS NOT NULL')
    .pluck();
  const selectOne = database.prepare<[Kind, string], ItemRow>(`${ROWS} WHERE kind = ? AND id = ? AND body IS NOT NULL`);
  const selectMentioning = database.prepare<[Kind, string], ItemRow>(
    `${ROWS} WHERE kind = ? AND body IS NOT NULL AND instr(body, ?) ORDER BY position`,
  );
  const selectSince = database.prepare<[number, number], ItemRow>(
    `${ROWS} WHERE revision > ? AND position > ? ORDER BY position`,
  );
  const upsert = database.prepare(
    `INSERT INTO items (kind, id, revision, format, body) VALUES (?, ?, ?, ?, ?) ON CONFLICT (kind, id)
     DO UPDATE SET revision = excluded.revision, format = excluded.format, body = excluded.body`,
  );
  const erase = database.prepare('UPDATE items SET revision = ?, body = NULL WHERE kind = ? AND id = ?');
  const revision = (): number => selectRevision.get() ?? 0;

  return {
    revision,
    count: (kind) => selectCount.get(kind) ?? 0,
    has: (kind, id) => selectOne.get(kind, id) !== undefined,
    find(kind, id) {
      const row = selectOne.get(kind, id);
      const item = row && readItem(row);
      return item?.ok ? item.value : undefined;
    },
    *items(kind, id) {
      for (const row of selectMentioning.iterate(kind, id === undefined ? '' : JSON.stringify(id))) {
        const item = readItem(row);
        if (item.ok) yield item.value;
      }
    },
    *rowsSince(since, position) {
      if (since >= revision()) return;
      for (const row of selectSince.iterate(since, position)) if (KINDS.includes(row.kind)) yield row;
    },
    write: database.transaction(({ put = {}, remove = {} }: LibraryChange) => {
      const next = revision() + 1;
      for (const kind of KINDS) {
        for (const item of put[kind] ?? []) upsert.run(kind, item.id, next, FORMAT, JSON.stringify(item));
        for (const id of remove[kind] ?? []) erase.run(next, kind, id);
      }
    }),
  };
}
