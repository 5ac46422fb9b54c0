import { updateBetween } from '#shared/api/game-views';
import { GAME_KINDS } from '#shared/api/games';
import { MAX_WATCHERS, otherSeat, type Room, type Seat } from '#shared/api/lan';
import type { Ending } from '#shared/api/lan-protocol';
import { ok, type Result } from '#shared/result';
import type { StoredGame } from '../store/game-store';
import { updateFrom } from './feed';
import { noteMatch, type Home } from './home';
import { begin, gameFrom, lobbyView, newLobby, type Lobby } from './lobby';
import type { Peer } from './peers';
import { noteSession, type HostRecord } from './records';
import { requestIn, withNews, withoutSecrets, type Match } from './referee';

/** The host's record of a match, the people in it, and what each of them has been told. */
export interface HostedRoom {
  peers: Set<Peer>;
  record(): HostRecord;
  game(): StoredGame;
  view(): Room;
  seatOf(peer: Peer): Seat | null;
  /** Makes a ruling on the game as it is stored, stores what comes of it, and tells everybody. */
  amend(ruling: (match: Match) => Result<Match>): Result<Match>;
  amendRecord(change: (record: HostRecord) => HostRecord): Result<null>;
  publish(): void;
  setLobby(lobby: Lobby): void;
  ready(seat: Seat, terms: string, isReady: boolean): Result<null>;
  admit(peer: Peer, watches: boolean): Ending | null;
  /** Goes back to the lobby, with the guest's seat open to whoever has the code. */
  vacate(news: string): Result<null>;
}

export function openRoom(home: Home, start: Match): HostedRoom {
  const peers = new Set<Peer>();
  let match = start;
  let lobby = newLobby();

  const seatOf = ({ ticket }: Peer): Seat | null =>
    ticket === match.record.guest?.ticket ? otherSeat(match.record.seat) : null;

  function view(): Room {
    const { record, game } = match;
    const { matchId, seat, name, guest, secrets, chat } = record;
    const watchers = [...peers].filter((peer) => seatOf(peer) === null).map((peer) => peer.name);
    const host = { name, isPresent: true };
    const other = guest && { name: guest.name, isPresent: watchers.length < peers.size };
    const request = requestIn(match);
    return {
      matchId,
      kind: game.kind,
      name: record.isPlaying ? game.name : gameFrom(lobby, game).name,
      hostSeat: seat,
      players: seat === 0 ? [host, other] : [other, host],
      watchers: watchers.slice(0, MAX_WATCHERS),
      lobby: record.isPlaying ? null : lobbyView(lobby, game),
      request: request && { id: request.id, by: request.by, what: request.what },
      secrets,
      chat,
    };
  }

  function publish(): void {
    const { game } = match;
    const { nodes, revision } = game.session;
    const room = view();
    const roomText = JSON.stringify(room);
    for (const peer of peers) {
      // The game goes first, so that a room never speaks of what a guest has not been sent.
      if (peer.held && peer.held.revision !== revision) {
        for (const message of updateFrom(game, peer.held.nodes)) peer.send(message);
        peer.held = { nodes: nodes.length, revision };
      }
      if (peer.roomText !== roomText) peer.send({ type: 'room', room, seat: seatOf(peer) });
      peer.roomText = roomText;
    }
    home.refresh();
  }

  function amend(ruling: (match: Match) => Result<Match>): Result<Match> {
    const shown = match.game;
    const ruled = home.write((services) => {
      const stored = services.games.load(shown.id);
      if (!stored.ok) return stored;
      const next = ruling({ record: match.record, game: stored.value });
      if (!next.ok) return next;
      const { record, game } = next.value;
      if (game !== stored.value)
        services.games.keep(game, game.content === stored.value.content ? stored.value : undefined);
      if (record.seat !== match.record.seat) noteMatch(services, record.matchId, game.id, record.seat);
      noteSession(services, record);
      return next;
    });
    if (!ruled.ok) return ruled;
    match = ruled.value;
    publish();
    const { id, kind, content, session } = match.game;
    if (session.revision === shown.session.revision) return ruled;
    if (content !== shown.content) home.push({ type: 'game-changed', id });
    else {
      const update = updateBetween(GAME_KINDS[kind], shown.session, session);
      home.push({ type: 'game-updated', id, after: shown.session.revision, update });
    }
    return ruled;
  }

  function amendRecord(change: (record: HostRecord) => HostRecord): Result<null> {
    const amended = amend(({ record, game }) => ok({ record: change(record), game }));
    return amended.ok ? ok(null) : amended;
  }

  return {
    peers,
    record: () => match.record,
    game: () => match.game,
    view,
    seatOf,
    amend,
    amendRecord,
    publish,
    setLobby(next) {
      lobby = next;
      publish();
    },
    ready(seat, terms, isReady) {
      if (match.record.isPlaying || terms !== lobby.terms) return ok(null);
      lobby.ready[seat] = isReady;
      if (!lobby.ready.every(Boolean)) return ok((publish(), null));
      const begun = amend((waiting) => begin(lobby, waiting));
      lobby = newLobby(begun.ok ? null : lobby.offer);
      return begun.ok ? ok(null) : begun;
    },
    admit(peer, watches) {
      const { name, ticket } = peer;
      for (const earlier of peers) if (earlier.ticket === ticket) earlier.end('replaced');
      if (!watches && match.record.guest === null) {
        lobby = newLobby();
        if (!amendRecord((record) => ({ ...record, guest: { name, ticket } })).ok) return 'cannot-save';
      }
      if (seatOf(peer) === null && view().watchers.length >= MAX_WATCHERS) return 'full';
      peers.add(peer);
      publish();
      return null;
    },
    vacate(news) {
      lobby = newLobby();
      for (const peer of peers) peer.held = null;
      const emptied = { guest: null, isPlaying: false, request: null, receipts: [] };
      return amendRecord((record) => withNews(withoutSecrets({ ...record, ...emptied }), news));
    },
  };
}
