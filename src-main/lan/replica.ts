import { randomUUID } from 'node:crypto';
import { extendSession, readOpening } from '#shared/api/game-file';
import { updateBetween } from '#shared/api/game-views';
import { GAME_KINDS } from '#shared/api/games';
import type { Room, Seat } from '#shared/api/lan';
import { MAX_NODES, type Ending, type GuestMessage, type HostMessageOf } from '#shared/api/lan-protocol';
import { MAX_NAME_LENGTH } from '#shared/fields';
import { sum } from '#shared/lists';
import { ok } from '#shared/result';
import { clipped } from '#shared/text';
import type { StoredGame } from '../store/game-store';
import { newSecret } from './cipher';
import { digestOf, hashOf, type Copy } from './digests';
import { copyOf, loadGame, noteMatch, type Home } from './home';
import { MAX_GAME_BYTES } from './limits';

type Part = HostMessageOf<'content' | 'nodes' | 'cursor'>;

/** The guest's saved copy of the host's game. */
export interface Replica {
  /** Undefined until there is a copy. */
  gameId(): string | undefined;
  /** Starts following anew, from what is stored or else from nothing. */
  ask(wantsAll: boolean): GuestMessage;
  /** Whether a whole game has begun to arrive. */
  isStartingOver(): boolean;
  /** `stored` once an update is whole, agrees with the host's hash and has been saved. */
  take(part: Part, seat: Seat | null): 'pending' | 'stored' | Ending;
}

export function keepReplica(home: Home, { matchId, kind, name }: Room): Replica {
  const found = home.read((services) => ok(copyOf(services, matchId)));
  let gameId = found.ok ? found.value : undefined;
  let opening: HostMessageOf<'content'> | null = null;
  let entries: unknown[] = [];
  let length = 0;
  let hasSetAside = false;
  let isNoted = false;

  function held(): StoredGame | undefined {
    const game = gameId === undefined ? undefined : loadGame(home, gameId);
    return game?.ok && game.value.kind === kind && game.value.content !== null ? game.value : undefined;
  }
  gameId = held()?.id;

  /** The player's copy may have gone further than the host's, or another way. That must not be lost. */
  function keepsMore(mine: StoredGame, theirs: Copy): boolean {
    const count = mine.session.nodes.length;
    return (
      count > 1 && digestOf(theirs, Math.min(count, theirs.session.nodes.length), true) !== digestOf(mine, count, true)
    );
  }

  function store(before: StoredGame | undefined, copy: Copy, isWhole: boolean, seat: Seat | null): boolean {
    // The copy counts its own revisions, which go on rising whoever hosts.
    const session = { ...copy.session, revision: (before?.session.revision ?? 0) + 1 };
    const game = { ...(before ?? { id: randomUUID(), name, diceKey: newSecret() }), ...copy, session };
    const { nodes, head, tip } = before?.session ?? {};
    const isSame = !isWhole && nodes?.length === session.nodes.length && head === session.head && tip === session.tip;
    const setsAside = isWhole && before && !hasSetAside && keepsMore(before, copy);
    if (isSame && isNoted) return true;
    const saved = home.write((services) => {
      const { games, stores } = services;
      if (setsAside) {
        const earlier = `${clipped(before.name, MAX_NAME_LENGTH - 20)} (your earlier copy)`;
        games.keep({ ...before, id: randomUUID(), name: earlier });
      }
      if (!isSame) games.keep(game, isWhole ? undefined : before);
      if (isNoted) return ok(null);
      stores.games.setDiscarded(game.id, false);
      return noteMatch(services, matchId, game.id, seat);
    });
    if (!saved.ok) return false;
    [gameId, isNoted] = [game.id, true];
    hasSetAside ||= Boolean(setsAside);
    if (isWhole || !before) home.push({ type: 'game-changed', id: game.id });
    else if (!isSame) {
      const update = updateBetween(GAME_KINDS[kind], before.session, session);
      home.push({ type: 'game-updated', id: game.id, after: before.session.revision, update });
    }
    return true;
  }

  function finish(cursor: HostMessageOf<'cursor'>, seat: Seat | null): 'stored' | Ending {
    const before = held();
    const [start, added] = [opening, entries];
    [opening, entries] = [null, []];
    const base = start ? readOpening(GAME_KINDS[kind], start) : before && ok(before);
    if (!base) return 'out-of-step';
    if (!base.ok) return 'bad-message';
    const { content, session: from } = base.value;
    const session = extendSession(GAME_KINDS[kind], content, from, { nodes: added, ...cursor });
    if (!session.ok) return start ? 'bad-message' : 'out-of-step';
    const { nodes } = session.value;
    length += sum(nodes.slice(from.nodes.length), ({ snapshot }) => JSON.stringify(snapshot).length);
    if (nodes.length > MAX_NODES || length > MAX_GAME_BYTES) return 'too-large';
    const copy = { kind, content, session: session.value };
    if (hashOf(copy, true) !== cursor.hash) return 'out-of-step';
    return store(before, copy, start !== null, seat) ? 'stored' : 'cannot-save';
  }

  return {
    gameId: () => gameId,
    isStartingOver: () => opening !== null,
    ask(wantsAll) {
      [opening, entries, isNoted] = [null, [], false];
      const game = wantsAll ? undefined : held();
      const nodes = game?.session.nodes.length ?? 0;
      if (!game || nodes > MAX_NODES) return { type: 'sync', nodes: 0, digest: null };
      return { type: 'sync', nodes, digest: digestOf(game, nodes, true) };
    },
    take(part, seat) {
      if (part.type === 'cursor') return finish(part, seat);
      if (part.type === 'content') [opening, entries, length] = [part, [], 0];
      else entries = entries.concat(part.nodes);
      length += JSON.stringify(part).length;
      return entries.length > MAX_NODES || length > MAX_GAME_BYTES ? 'too-large' : 'pending';
    },
  };
}
