import { randomUUID } from 'node:crypto';
import type { LanParams } from '#shared/api/lan';
import { NETWORK_KINDS } from '#shared/api/lan-games';
import { MAX_NODES } from '#shared/api/lan-protocol';
import { ok, refuse, type Result } from '#shared/result';
import type { Services } from '../backend/handlers';
import { newSecret } from './cipher';
import { matchOf, note, noteMatch, seatIn } from './home';
import { noteSession, type GuestRecord, type HostRecord, type SessionRecord } from './records';
import type { Match } from './referee';

/** Readies a saved game for the network. It gets a new dice key, since its old one may be a seed or in a backup. */
export function beginHosting(
  services: Services,
  { id, name, seat: chosen }: LanParams<'lan.host'>,
  { code, port }: Pick<HostRecord, 'code' | 'port'>,
): Result<Match> {
  const loaded = services.games.load(id);
  if (!loaded.ok) return loaded;
  const { kind, content, session } = loaded.value;
  if (content === null) return refuse('sandbox', 'A sandbox cannot be hosted: start a game from it first');
  if (session.nodes.length > MAX_NODES) return refuse('too-long', `A network game has at most ${MAX_NODES} commands`);
  const game = {
    ...loaded.value,
    content: NETWORK_KINDS[kind].forPeople(content),
    diceKey: newSecret(),
    isSeeded: false,
    // Copies of the nodes, since a digest is remembered for each and covers the content.
    session: { ...session, nodes: session.nodes.map((node) => ({ ...node })), revision: session.revision + 1 },
  };
  const record: HostRecord = {
    role: 'host',
    code,
    port,
    name,
    gameId: id,
    matchId: matchOf(services, id) ?? randomUUID(),
    seat: chosen ?? seatIn(services, id) ?? 0,
    guest: null,
    isPlaying: false,
    request: null,
    receipts: [],
    secrets: { round: 0, seals: [null, null], opened: null },
    secret: null,
    chat: [],
  };
  services.games.keep(game);
  noteMatch(services, record.matchId, id, record.seat);
  note(services, 'name', name);
  noteSession(services, record);
  return ok({ record, game });
}

export function resumeHosting(services: Services, stored: HostRecord, port: number): Result<Match> {
  const game = services.games.load(stored.gameId);
  return game.ok ? ok({ record: { ...stored, port }, game: game.value }) : game;
}

/** With the same code it is the same session, perhaps at a new address, so the guest keeps their seat. */
export function beginJoining(
  services: Services,
  params: LanParams<'lan.join'>,
  earlier: SessionRecord | undefined,
): Result<GuestRecord> {
  const isSame = earlier?.role === 'guest' && earlier.code === params.code && earlier.watches === params.watches;
  const record: GuestRecord = isSame
    ? { ...earlier, ...params }
    : { role: 'guest', ...params, ticket: newSecret(), joined: null, owed: null, secret: null };
  note(services, 'name', params.name);
  noteSession(services, record);
  return ok(record);
}
