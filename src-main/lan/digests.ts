import { createHash } from 'node:crypto';
import { z } from 'zod';
import { GAME_KINDS, type GameKind } from '#shared/api/games';
import type { Seat } from '#shared/api/lan';
import type { Secret } from '#shared/api/lan-protocol';
import { canonicalJson } from '#shared/api/same-content';
import { onceEach } from '#shared/once-each';
import type { AnySession, StoredGame } from '../store/game-store';

export type Node = AnySession['nodes'][number];
export type Copy = Pick<StoredGame, 'kind' | 'content' | 'session'>;

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** As it reads once it has been stored or sent: with its defaults, and its keys in the schema's order. */
const asRead = (schema: z.ZodType, value: unknown): unknown => schema.safeParse(value).data ?? value;

const known = new WeakMap<Node, string>();

/**
 * Stands for the content, the start and the first `count` nodes, so equal digests mean equal logs. `isRead` says
 * that every node has already been through its schemas, which saves most of the work.
 */
export function digestOf({ kind, content, session: { nodes } }: Copy, count: number, isRead: boolean = false): string {
  const { rules }: GameKind = GAME_KINDS[kind];
  const read = isRead ? (_schema: z.ZodType, value: unknown): unknown => value : asRead;
  let from = count;
  while (from > 0 && !known.has(nodes[from - 1] as Node)) from--;
  let digest = known.get(nodes[from - 1] as Node) ?? '';
  for (const node of nodes.slice(from, count)) {
    const { id, parent, retry, rolled, command, events } = node;
    const body =
      id === 0
        ? [read(rules.contentSchema, content), read(rules.stateSchema, node.snapshot)]
        : [read(rules.commandSchema, command), events.map((event) => read(rules.eventSchema, event))];
    digest = sha256(JSON.stringify([digest, parent, retry, rolled, body]));
    known.set(node, digest);
  }
  return digest;
}

const digestOfValue = (schema: z.ZodType, part: unknown): string => sha256(JSON.stringify([asRead(schema, part)]));
const digesterOf = onceEach((schema: z.ZodType) => onceEach((part: object) => digestOfValue(schema, part)));

/** A command leaves most parts of a state the very same objects, so only the others are read and hashed again. */
function digestOfPart(schema: z.ZodType, part: unknown): string {
  return typeof part === 'object' && part !== null ? digesterOf(schema)(part) : digestOfValue(schema, part);
}

function digestsOfState(schema: z.ZodType, state: unknown): string[] {
  if (!(schema instanceof z.ZodObject)) return [digestOfPart(schema, state)];
  return Object.entries(schema.shape).map(([key, part]) => digestOfPart(part, (state as Record<string, unknown>)[key]));
}

/** Stands for all that is public in a game: its history, where its head is, and the state there. */
export function hashOf(game: Copy, isRead: boolean = false): string {
  const { rules }: GameKind = GAME_KINDS[game.kind];
  const { nodes, head, tip, state } = game.session;
  return sha256(
    JSON.stringify([digestOf(game, nodes.length, isRead), head, tip, digestsOfState(rules.stateSchema, state)]),
  );
}

/** It names the seat and the round, so that neither player can pass off the other's seal, or an old one, as theirs. */
export function sealOf({ command, salt }: Secret, seat: Seat, round: number): string {
  return sha256(canonicalJson([salt, seat, round, command]));
}
