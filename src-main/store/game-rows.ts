import type { z } from 'zod';
import { GAME_KIND_IDS, GAME_KINDS, type GameKind, type GameKindId } from '#shared/api/games';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import { forkOf, lineageOf, stateAt, type HistoryNode } from '#shared/session/history';
import type { Session } from '#shared/session/session';
import { readStored } from './stored-json';

type Node = HistoryNode<unknown, unknown, unknown>;
export type AnySession = Session<unknown, unknown, unknown>;

export interface StoredGame {
  id: string;
  kind: GameKindId;
  name: string;
  content: unknown;
  diceKey: string;
  /** Whether the player gave the key as a seed, so that it is no secret. */
  isSeeded?: boolean;
  session: AnySession;
}

export interface GameRow {
  kind: string;
  name: string;
  format: number;
  content: string | null;
  diceKey: string;
  isSeeded: number;
  head: number;
  tip: number;
  revision: number;
}

export interface NodeRow extends Pick<Node, 'id' | 'parent' | 'retry' | 'rolled'> {
  command: string | null;
  events: string;
  snapshot: string | null;
}

type NodeSchemas = { command: z.ZodType; events: z.ZodType<unknown[]>; state: z.ZodType };

function readNode(schemas: NodeSchemas, row: NodeRow, earlier: readonly Node[]): Result<Node> {
  const { id, parent, retry, rolled, snapshot: snapshotText } = row;
  const command = readStored(schemas.command, row.command);
  if (!command.ok) return command;
  const events = readStored(schemas.events, row.events);
  if (!events.ok) return events;
  const record = { id, parent, retry, rolled, command: command.value, events: events.value };
  const node = { ...record, ...lineageOf(record, earlier[parent ?? -1]) };
  if (snapshotText === null) return ok({ ...node, snapshot: null });
  if (id === 0) {
    const start = readStored(schemas.state, snapshotText);
    return start.ok ? ok({ ...node, snapshot: start.value }) : start;
  }
  // A later snapshot only saves time: it is read when it is wanted, and passed over if it is damaged.
  let snapshot: Result<unknown> | undefined;
  return ok({
    ...node,
    get snapshot() {
      snapshot ??= readStored(schemas.state, snapshotText);
      return snapshot.ok ? snapshot.value : null;
    },
  });
}

export function readGame(id: string, row: GameRow, nodeRows: readonly NodeRow[]): Result<StoredGame> {
  const { name, diceKey, head, tip, revision } = row;
  const unreadable = (cause: string): Refused => refuse('unreadable', `“${name}” cannot be opened: ${cause}`);
  const kindId = GAME_KIND_IDS.find((known) => known === row.kind);
  if (!kindId) return unreadable('it was saved by a newer Halfrange');
  const kind: GameKind = GAME_KINDS[kindId];
  const content = readStored(kind.rules.contentSchema.nullable(), row.content, row.format);
  if (!content.ok) return unreadable(content.refusal.message);

  const nodes: Node[] = [];
  const { commandSchema, eventSchema, stateSchema } = kind.rules;
  const schemas = { command: commandSchema.nullable(), events: eventSchema.array(), state: stateSchema };
  for (const nodeRow of nodeRows) {
    const node = readNode(schemas, nodeRow, nodes);
    if (!node.ok) return unreadable(node.refusal.message);
    nodes.push(node.value);
  }
  const isWhole = nodes.every((node, index) => node.id === index) && nodes[0]?.snapshot && nodes[head] && nodes[tip];
  if (!isWhole || forkOf(nodes, head, tip) !== head) return unreadable('part of its history is missing');
  const state = stateAt(nodes, head, kind.rules.apply);
  return ok({
    id,
    kind: kindId,
    name,
    content: content.value,
    diceKey,
    isSeeded: row.isSeeded === 1,
    session: { nodes, head, tip, revision, state },
  });
}
