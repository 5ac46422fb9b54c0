import type { Database } from 'better-sqlite3';
import { GAME_KIND_IDS, GAME_KINDS, type GameKind, type GameKindId, type GameSummary } from '#shared/api/games';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import { stateAt, type HistoryNode } from '#shared/session/history';
import type { Session } from '#shared/session/session';
import { FORMAT } from './migrations';
import { readStored, toStored } from './stored-json';

type Node = HistoryNode<unknown, unknown, unknown>;
export type AnySession = Session<unknown, unknown, unknown>;

export interface StoredGame {
  id: string;
  kind: GameKindId;
  name: string;
  content: unknown;
  diceKey: string;
  session: AnySession;
}

export interface GameStore {
  list(kind: GameKindId): GameSummary[];
  create(game: StoredGame): void;
  load(id: string): Result<StoredGame>;
  revisionOf(id: string): number | undefined;
  /** Writes the nodes that `after` has beyond `before`, and its cursor. */
  advance(id: string, before: AnySession, after: AnySession): void;
  markOpened(id: string): void;
  /** A discarded game is hidden and kept, so that discarding can be undone. False if there is no such game. */
  setDiscarded(id: string, discarded: boolean): boolean;
}

interface GameRow {
  kind: string;
  name: string;
  format: number;
  content: string | null;
  diceKey: string;
  head: number;
  tip: number;
  revision: number;
}

interface NodeRow {
  id: number;
  parent: number | null;
  command: string | null;
  events: string;
  snapshot: string | null;
}

function readNode({ rules }: GameKind, { id, parent, ...row }: NodeRow): Result<Node> {
  const command = readStored(rules.commandSchema.nullable(), row.command);
  if (!command.ok) return command;
  const events = readStored(rules.eventSchema.array(), row.events);
  if (!events.ok) return events;
  const snapshot = readStored(rules.stateSchema.nullable(), row.snapshot);
  return snapshot.ok
    ? ok({ id, parent, command: command.value, events: events.value, snapshot: snapshot.value })
    : snapshot;
}

function readGame(id: string, row: GameRow, nodeRows: readonly NodeRow[]): Result<StoredGame> {
  const { name, diceKey, head, tip, revision } = row;
  const unreadable = (cause: string): Refused => refuse('unreadable', `“${name}” cannot be opened: ${cause}`);
  const kindId = GAME_KIND_IDS.find((known) => known === row.kind);
  if (!kindId) return unreadable('it was saved by a newer Halfrange');
  const kind: GameKind = GAME_KINDS[kindId];
  const content = readStored(kind.rules.contentSchema.nullable(), row.content, row.format);
  if (!content.ok) return unreadable(content.refusal.message);

  const nodes: Node[] = [];
  for (const nodeRow of nodeRows) {
    const node = readNode(kind, nodeRow);
    if (!node.ok) return unreadable(node.refusal.message);
    nodes.push(node.value);
  }
  const isWhole = nodes.every((node, index) => node.id === index) && nodes[0]?.snapshot && nodes[head] && nodes[tip];
  if (!isWhole) return unreadable('part of its history is missing');
  const state = stateAt(nodes, head, kind.rules.apply);
  return ok({
    id,
    kind: kindId,
    name,
    content: content.value,
    diceKey,
    session: { nodes, head, tip, revision, state },
  });
}

const NEXT_OPENED = '(SELECT coalesce(max(opened_order), 0) + 1 FROM games)';

export function gameStore(database: Database): GameStore {
  const summaries = database.prepare<[string], Omit<GameSummary, 'followsLibrary'> & { followsLibrary: number }>(
    `SELECT id, kind, name, content IS NULL AS followsLibrary, changed_at AS changedAt
     FROM games WHERE kind = ? AND NOT discarded ORDER BY opened_order DESC`,
  );
  const selectGame = database.prepare<[string], GameRow>(
    'SELECT kind, name, format, content, dice_key AS diceKey, head, tip, revision FROM games WHERE id = ?',
  );
  const selectRevision = database.prepare<[string], { revision: number }>('SELECT revision FROM games WHERE id = ?');
  const selectNodes = database.prepare<[string], NodeRow>(
    'SELECT id, parent, command, events, snapshot FROM game_nodes WHERE game_id = ? ORDER BY id',
  );
  const insertGame = database.prepare(
    `INSERT INTO games (id, kind, name, format, content, dice_key, head, tip, revision, changed_at, opened_order)
     VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0, 0, ${NEXT_OPENED})`,
  );
  const insertNode = database.prepare(
    'INSERT INTO game_nodes (game_id, id, parent, command, events, snapshot) VALUES (?, ?, ?, ?, ?, ?)',
  );
  const updateCursor = database.prepare(
    'UPDATE games SET head = ?, tip = ?, revision = ?, changed_at = ? WHERE id = ?',
  );
  const updateOpened = database.prepare(`UPDATE games SET opened_order = ${NEXT_OPENED} WHERE id = ?`);
  const updateDiscarded = database.prepare('UPDATE games SET discarded = ? WHERE id = ?');

  const write = database.transaction((id: string, storedNodes: number, { nodes, head, tip, revision }: AnySession) => {
    for (const node of nodes.slice(storedNodes)) {
      insertNode.run(id, node.id, node.parent, toStored(node.command), toStored(node.events), toStored(node.snapshot));
    }
    updateCursor.run(head, tip, revision, Date.now(), id);
  });

  return {
    list: (kind) => summaries.all(kind).map((row) => ({ ...row, followsLibrary: row.followsLibrary === 1 })),
    create: database.transaction(({ id, kind, name, content, diceKey, session }: StoredGame) => {
      insertGame.run(id, kind, name, FORMAT, toStored(content), diceKey);
      write(id, 0, session);
    }),
    load(id) {
      const row = selectGame.get(id);
      return row ? readGame(id, row, selectNodes.all(id)) : refuse('no-such-game', 'That game no longer exists');
    },
    revisionOf: (id) => selectRevision.get(id)?.revision,
    advance: (id, before, after) => write(id, before.nodes.length, after),
    markOpened: (id) => void updateOpened.run(id),
    setDiscarded: (id, discarded) => updateDiscarded.run(Number(discarded), id).changes > 0,
  };
}
