import type { Database } from 'better-sqlite3';
import { GAME_KINDS, type GameKind, type GameKindId, type GameSummary } from '#shared/api/games';
import { refuse, type Result } from '#shared/result';
import { readGame, type AnySession, type GameRow, type NodeRow, type StoredGame } from './game-rows';
import { FORMAT } from './migrations';
import { toStored } from './stored-json';

export type { AnySession, StoredGame };

export const NO_SUCH_GAME = refuse('no-such-game', 'That game no longer exists');

export interface GameStore {
  list(kind: GameKindId): GameSummary[];
  create(game: StoredGame): void;
  /** Stores a game whole, in place of any that has its id. */
  replace(game: StoredGame): void;
  load(id: string): Result<StoredGame>;
  /** What tells whether a copy in memory still holds. */
  stampOf(id: string): { revision: number; name: string } | undefined;
  /** Writes the nodes that `after` has beyond the game's own, and its cursor. */
  advance(game: StoredGame, after: AnySession): void;
  /** False if there is no such game. */
  rename(id: string, name: string): boolean;
  markOpened(id: string): void;
  /** A discarded game is hidden and kept, so that discarding can be undone. False if there is no such game. */
  setDiscarded(id: string, discarded: boolean): boolean;
}

type SummaryRow = Omit<GameSummary, 'followsLibrary' | 'status'> & { followsLibrary: number; status: string | null };

function statusOf({ kind, content }: StoredGame, { state }: AnySession): string {
  const { status }: GameKind = GAME_KINDS[kind];
  return status(state, content);
}

const NEXT_OPENED = '(SELECT coalesce(max(opened_order), 0) + 1 FROM games)';

export function gameStore(database: Database): GameStore {
  const summaries = database.prepare<[string], SummaryRow>(
    `SELECT id, kind, name, status, content IS NULL AS followsLibrary, changed_at AS changedAt
     FROM games WHERE kind = ? AND NOT discarded ORDER BY opened_order DESC`,
  );
  const selectGame = database.prepare<[string], GameRow>(
    `SELECT kind, name, format, content, dice_key AS diceKey, is_seeded AS isSeeded, head, tip, revision
     FROM games WHERE id = ?`,
  );
  const selectStamp = database.prepare<[string], { revision: number; name: string }>(
    'SELECT revision, name FROM games WHERE id = ?',
  );
  const selectNodes = database.prepare<[string], NodeRow>(
    'SELECT id, parent, command, events, snapshot, retry, rolled FROM game_nodes WHERE game_id = ? ORDER BY id',
  );
  const insertGame = database.prepare(
    `INSERT INTO games (id, kind, name, format, content, dice_key, is_seeded, head, tip, revision, changed_at, opened_order)
     VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, ${NEXT_OPENED})`,
  );
  const insertNode = database.prepare(
    'INSERT INTO game_nodes (game_id, id, parent, command, events, snapshot, retry, rolled) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
  );
  const updateCursor = database.prepare(
    'UPDATE games SET head = ?, tip = ?, revision = ?, status = ?, changed_at = ? WHERE id = ?',
  );
  const deleteGame = database.prepare('DELETE FROM games WHERE id = ?');
  const updateOpened = database.prepare(`UPDATE games SET opened_order = ${NEXT_OPENED} WHERE id = ?`);
  const updateName = database.prepare('UPDATE games SET name = ? WHERE id = ?');
  const updateDiscarded = database.prepare('UPDATE games SET discarded = ? WHERE id = ?');

  const write = database.transaction((game: StoredGame, storedNodes: number, session: AnySession) => {
    for (const { id, parent, command, events, snapshot, retry, rolled } of session.nodes.slice(storedNodes)) {
      insertNode.run(game.id, id, parent, toStored(command), toStored(events), toStored(snapshot), retry, rolled);
    }
    updateCursor.run(session.head, session.tip, session.revision, statusOf(game, session), Date.now(), game.id);
  });

  const create = database.transaction((game: StoredGame) => {
    const { id, kind, name, content, diceKey, isSeeded = false } = game;
    insertGame.run(id, kind, name, FORMAT, toStored(content), diceKey, Number(isSeeded));
    write(game, 0, game.session);
  });

  function load(id: string): Result<StoredGame> {
    const row = selectGame.get(id);
    return row ? readGame(id, row, selectNodes.all(id)) : NO_SUCH_GAME;
  }

  /** For a game that has not changed since before statuses were stored. */
  function workOutStatus(id: string): string {
    const game = load(id);
    return game.ok ? statusOf(game.value, game.value.session) : 'Cannot be opened';
  }

  return {
    list: (kind) =>
      summaries.all(kind).map((row) => ({
        ...row,
        followsLibrary: row.followsLibrary === 1,
        status: row.status ?? workOutStatus(row.id),
      })),
    create,
    replace: database.transaction((game: StoredGame) => {
      deleteGame.run(game.id);
      create(game);
    }),
    load,
    stampOf: (id) => selectStamp.get(id),
    advance: (game, after) => write(game, game.session.nodes.length, after),
    rename: (id, name) => updateName.run(name, id).changes > 0,
    markOpened: (id) => void updateOpened.run(id),
    setDiscarded: (id, discarded) => updateDiscarded.run(Number(discarded), id).changes > 0,
  };
}
