import { randomUUID } from 'node:crypto';
import { updateBetween } from '#shared/api/game-views';
import { GAME_KINDS, type GameKind } from '#shared/api/games';
import { otherSeat, type Gesture, type Seat } from '#shared/api/lan';
import type { Ending, GuestMessage, Order, Receipt } from '#shared/api/lan-protocol';
import { ok, refuse, type Result } from '#shared/result';
import { clipped } from '#shared/text';
import { newSecret } from './cipher';
import { sealOf } from './digests';
import { addressesFor, announce } from './discovery';
import { openDoor, type Door } from './door';
import { nodesInCommon } from './feed';
import type { Home } from './home';
import { openSecrets, withSeal } from './host-secret';
import { newLobby, offerWith } from './lobby';
import { receive, type Hello, type Peer, type Reception } from './peers';
import { answerRequest, areSecretsDue, outcomeOf, rule, withLine, type Match } from './referee';
import { openRoom, type HostedRoom } from './room';
import { SEALED_ALREADY, type NetworkSession } from './session';

const RECEIPTS_KEPT = 16;

export interface Listening {
  address: string;
  /** Tried first. Failing that, any free port is taken. */
  port: number;
  discovers: boolean;
}

function receiptFor(order: Order, ruled: Result<Match>): Receipt {
  const outcome = outcomeOf(ruled, order);
  if (outcome.ok) return { id: order.id, refusal: null };
  return { id: order.id, refusal: { code: outcome.refusal.code, message: clipped(outcome.refusal.message, 2000) } };
}

/** The cause of a failure to store may name a file, which is none of the guest's business. */
const NOT_SAVED = { code: 'failed', message: 'The host’s computer could not do that, and nothing was changed' };

function takeOrder(room: HostedRoom, seat: Seat, sent: Order): Receipt {
  const earlier = room.record().receipts.find(({ id }) => id === sent.id);
  if (earlier) return earlier;
  const { rules }: GameKind = GAME_KINDS[room.game().kind];
  const { change } = sent;
  const order =
    change.type === 'play'
      ? { ...sent, change: { ...change, command: rules.commandSchema.parse(change.command) } }
      : sent;
  let receipt: Receipt = { id: order.id, refusal: NOT_SAVED };
  const stored = room.amend((match) => {
    const ruled = rule(match, seat, order);
    const { record, game } = ruled.ok ? ruled.value : match;
    receipt = receiptFor(order, ruled);
    return ok({ game, record: { ...record, receipts: [...record.receipts, receipt].slice(-RECEIPTS_KEPT) } });
  });
  return stored.ok ? receipt : { id: order.id, refusal: NOT_SAVED };
}

function passOn(room: HostedRoom, seat: Seat, gesture: Gesture): void {
  for (const peer of room.peers) {
    if (peer.held && room.seatOf(peer) !== seat) peer.send({ type: 'gesture', seat, gesture });
  }
}

/** A message that throws here is a bad one, and ends its connection. */
function hear(home: Home, room: HostedRoom, peer: Peer, message: Exclude<GuestMessage, Hello>): unknown {
  const seat = room.seatOf(peer);
  const { isPlaying, secrets } = room.record();
  if (message.type === 'say') {
    if (!peer.chat.take()) return peer.end('flood');
    return room.amendRecord((record) => withLine(record, { name: peer.name, seat, text: message.text }));
  }
  if (message.type === 'sync') {
    if (isPlaying) peer.held = { nodes: nodesInCommon(room.game(), message.nodes, message.digest), revision: -1 };
    return room.publish();
  }
  if (seat === null) return peer.end('bad-message');
  switch (message.type) {
    case 'bring': {
      if (isPlaying) return;
      const offer = offerWith(home, room.game(), seat, message.army);
      if (offer.ok) return room.setLobby(newLobby(offer.value));
      const { code, message: cause } = offer.refusal;
      return peer.send({ type: 'army-refused', message: code === 'failed' ? NOT_SAVED.message : clipped(cause, 2000) });
    }
    case 'ready':
      return room.ready(seat, message.terms, message.isReady);
    case 'order':
      return peer.send({ type: 'receipt', receipt: takeOrder(room, seat, message.order) });
    case 'consent':
      return room.amend((match) => answerRequest(match, seat, message.id, message.agrees));
    case 'seal':
      return (
        isPlaying &&
        areSecretsDue(room.game()) &&
        message.round === secrets.round &&
        room.amendRecord((record) => withSeal(record, seat, message.seal))
      );
    case 'reveal':
      return (
        message.round !== secrets.round ||
        room.amend((match) => openSecrets(match, message.secret)).ok ||
        peer.end('broken-seal')
      );
    case 'gesture':
      if (!peer.gestures.take() && message.gesture.type !== 'rest') return;
      home.push({ type: 'lan-gesture', seat, gesture: message.gesture });
      return passOn(room, seat, message.gesture);
  }
}

/** Listens, and runs the match until it is closed. `prepare` stores what the match begins with, once there is a port. */
export async function host(
  home: Home,
  listening: Listening,
  code: string,
  prepare: (port: number) => Result<Match>,
): Promise<Result<NetworkSession>> {
  const { limits, version } = home;
  let isClosed = false;
  const reception: Reception = {
    admit: (peer, watches) => (isClosed ? 'lost' : room.admit(peer, watches)),
    onMessage: (peer, message) => void hear(home, room, peer, message),
    onEnd(peer: Peer, ending: Ending) {
      if (!room.peers.delete(peer) || isClosed) return;
      if (ending === 'left' && room.seatOf(peer) !== null) room.vacate(`${peer.name} left the game`);
      room.publish();
    },
  };
  const openOn = (port: number): Promise<Result<Door>> =>
    openDoor({
      ...listening,
      port,
      code,
      version,
      limits,
      onEnter: (...entry) => receive(...entry, limits, reception),
    });
  let opened = await openOn(listening.port);
  if (!opened.ok) opened = await openOn(0);
  if (!opened.ok) return opened;
  const door = opened.value;
  const prepared = prepare(door.port);
  if (!prepared.ok) return (door.close(), prepared);

  const room = openRoom(home, prepared.value);
  const { kind, id: gameId } = room.game();
  const advert = { hostName: room.record().name, kind };
  const stopAnnouncing = listening.discovers ? announce(listening.address, door.port, advert) : undefined;
  const seat = (): Seat => room.record().seat;
  const done = (result: Result<unknown>): Result<null> => (result.ok ? ok(null) : result);

  return ok({
    status: () => ({
      isHost: true,
      seat: seat(),
      gameId,
      link: 'open',
      problem: null,
      addresses: addressesFor(listening.address).map((address) => `${address}:${door.port}`),
      code,
      room: room.view(),
      isOwed: false,
    }),
    change(revision, change) {
      const order = { id: randomUUID(), revision, change };
      let before = room.game().session;
      const ruled = room.amend((match) => ((before = match.game.session), rule(match, seat(), order)));
      const outcome = outcomeOf(ruled, order);
      return outcome.ok ? ok(updateBetween(GAME_KINDS[kind], before, room.game().session)) : outcome;
    },
    keepSecret(command) {
      if (room.record().secret) return SEALED_ALREADY;
      const secret = { command, salt: newSecret() };
      return room.amendRecord((record) =>
        withSeal({ ...record, secret }, record.seat, sealOf(secret, record.seat, record.secrets.round)),
      );
    },
    bring: () => refuse('host', 'The host’s army is the one that the game was started with'),
    swapSeats() {
      if (room.record().isPlaying) return refuse('under-way', 'Sides cannot change once both have confirmed');
      room.setLobby(newLobby());
      return room.amendRecord((record) => ({ ...record, seat: otherSeat(record.seat) }));
    },
    freeSeat() {
      const { guest } = room.record();
      for (const peer of room.peers) if (room.seatOf(peer) !== null) peer.end('removed');
      return guest ? room.vacate(`${guest.name}'s seat is open`) : ok(null);
    },
    ready: (terms, isReady) => room.ready(seat(), terms, isReady),
    consent: (id, agrees) => done(room.amend((match) => answerRequest(match, seat(), id, agrees))),
    say: (text) => room.amendRecord((record) => withLine(record, { name: record.name, seat: record.seat, text })),
    gesture: (gesture) => passOn(room, seat(), gesture),
    close(forGood) {
      isClosed = true;
      stopAnnouncing?.();
      door.close();
      for (const peer of room.peers) peer.end(forGood ? 'stopped' : 'lost');
    },
  });
}
