import type { HostMessage } from '#shared/api/lan-protocol';
import type { StoredGame } from '../store/game-store';
import { digestOf, hashOf } from './digests';

/** In events. Well inside the size of a message, and small enough to show that a slow link is alive. */
const EVENTS_AT_ONCE = 200;

/** How many of a guest's nodes are the host's own: all of them, or none. */
export function nodesInCommon(game: StoredGame, nodes: number, digest: string | null): number {
  return nodes <= game.session.nodes.length && digestOf(game, nodes) === digest ? nodes : 0;
}

/** What a guest that has the first `held` nodes needs. Only these fields of a game ever leave the host. */
export function updateFrom(game: StoredGame, held: number): HostMessage[] {
  const { nodes, head, tip, revision } = game.session;
  const messages: HostMessage[] = [];
  if (held === 0) messages.push({ type: 'content', content: game.content, start: nodes[0]?.snapshot });
  let batch: unknown[] = [];
  let room = 0;
  for (const { id, parent, retry, rolled, command, events } of nodes.slice(Math.max(1, held))) {
    if (room <= 0) {
      messages.push({ type: 'nodes', nodes: (batch = []) });
      room = EVENTS_AT_ONCE;
    }
    batch.push({ id, parent, retry, rolled, command, events });
    room -= events.length + 1;
  }
  return [...messages, { type: 'cursor', head, tip, revision, hash: hashOf(game) }];
}
