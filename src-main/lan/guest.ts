import { randomUUID } from 'node:crypto';
import { updateBetween } from '#shared/api/game-views';
import { GAME_KINDS } from '#shared/api/games';
import { WAITING, type Room, type Seat } from '#shared/api/lan';
import { packArmy } from '#shared/api/lan-games';
import type { GuestMessage, HostMessage, HostMessageOf, Receipt } from '#shared/api/lan-protocol';
import { ok, refuse, type Result } from '#shared/result';
import { STALE } from '../backend/games';
import { keepCalling } from './caller';
import { newSecret } from './cipher';
import { nextStep } from './guest-secret';
import { loadGame, readerOf, type Home } from './home';
import { noteSession, type GuestRecord } from './records';
import { keepReplica, type Replica } from './replica';
import { SEALED_ALREADY, type NetworkSession } from './session';

const OFFLINE = refuse('offline', 'The link to the host is down. The game goes on when it is back');
const ON_ITS_WAY = refuse(WAITING, 'The host has not answered yet. Your last command is kept, and will count once');
const WATCHING = refuse('watching', 'You are watching this game');
const FOR_THE_HOST = refuse('guest', 'Only the host can do that');

/** Joins a host, and keeps a copy of its game in step until it is closed. */
export function join(home: Home, first: GuestRecord): NetworkSession {
  let record = first;
  let room: Room | null = null;
  let seat: Seat | null = record.joined?.seat ?? null;
  let replica: Replica | null = null;
  /** `asked-all` follows a mismatch. In step, it is the host's revision that the copy stands at. */
  let step: 'idle' | 'asked' | 'asked-all' | number = 'idle';
  let onReceipt: ((outcome: Result<null>) => void) | null = null;

  function save(change: Partial<GuestRecord>): Result<null> {
    record = { ...record, ...change };
    return home.write((services) => noteSession(services, record));
  }

  function tendSecret(): void {
    const game = record.secret && record.joined && typeof step === 'number' && loadGame(home, record.joined.gameId);
    if (!record.secret || !room || seat === null || !game || !game.ok) return;
    const next = nextStep(record.secret, seat, room, game.value);
    if (next === 'broken-seal') return caller.end(next);
    if (next.held !== record.secret && !save({ secret: next.held }).ok) return;
    if (next.message) caller.send(next.message);
  }

  function onRoom(message: HostMessageOf<'room'>): void {
    const isOtherGame = room && (room.matchId !== message.room.matchId || room.kind !== message.room.kind);
    if (isOtherGame || message.seat === message.room.hostSeat) return caller.end('bad-message');
    ({ room, seat } = message);
    replica ??= keepReplica(home, room);
    if (room.lobby) step = 'idle';
    else if (step === 'idle') {
      step = 'asked';
      caller.send(replica.ask(false));
    }
    tendSecret();
  }

  function onPart(part: HostMessageOf<'content' | 'nodes' | 'cursor'>): void {
    if (!replica || step === 'idle') return caller.end('bad-message');
    // Updates that were on their way when the whole game was asked for.
    if (step === 'asked-all' && part.type !== 'content' && !replica.isStartingOver()) return;
    const taken = replica.take(part, seat);
    if (taken === 'pending') return;
    if (taken === 'out-of-step' && step !== 'asked-all') {
      step = 'asked-all';
      return caller.send(replica.ask(true));
    }
    const gameId = replica.gameId();
    if (taken !== 'stored') return caller.end(taken);
    if (part.type !== 'cursor' || !gameId) return;
    const wasInStep = typeof step === 'number';
    step = part.revision;
    if (wasInStep) return;
    if (!record.owed) caller.isSound();
    if (record.joined?.gameId !== gameId || record.joined.seat !== seat) save({ joined: { gameId, seat } });
    if (record.owed && seat !== null) caller.send({ type: 'order', order: record.owed });
    tendSecret();
  }

  function settle({ id, refusal }: Receipt): void {
    if (record.owed?.id !== id) return;
    caller.isSound();
    // Success is not worth a write: an order that is sent again after a restart only gets its receipt again.
    if (refusal) save({ owed: null });
    else record = { ...record, owed: null };
    if (onReceipt) onReceipt(refusal ? { ok: false, refusal } : ok(null));
    else if (refusal && refusal.code !== WAITING) home.push({ type: 'lan-refused', message: refusal.message });
  }

  function onMessage(message: HostMessage): void {
    if (message.type === 'gesture') return home.push({ ...message, type: 'lan-gesture' });
    if (message.type === 'room') onRoom(message);
    else if (message.type === 'receipt') settle(message.receipt);
    else if (message.type === 'army-refused') home.push({ type: 'lan-refused', message: message.message });
    else onPart(message);
    home.refresh();
  }

  const caller = keepCalling(home, record, record.joined !== null, {
    onMessage,
    onOpen: () => caller.send({ type: 'hello', name: record.name, ticket: record.ticket, watches: record.watches }),
    onDown(isFinal) {
      step = 'idle';
      onReceipt?.(isFinal ? OFFLINE : ON_ITS_WAY);
      if (isFinal) home.write((services) => noteSession(services, null));
      home.refresh();
    },
  });

  function tell(message: GuestMessage): Result<null> {
    if (seat === null && message.type !== 'say') return WATCHING;
    if (caller.state().link !== 'open') return OFFLINE;
    caller.send(message);
    return ok(null);
  }

  return {
    status() {
      const { link, problem } = caller.state();
      const isCatchingUp = link === 'open' && (!room || (!room.lobby && typeof step !== 'number'));
      return {
        isHost: false,
        seat,
        gameId: record.joined?.gameId ?? null,
        link: isCatchingUp ? 'calling' : link,
        problem,
        addresses: [record.address],
        code: record.code,
        room,
        isOwed: record.owed !== null && onReceipt === null,
      };
    },
    async change(revision, change) {
      if (seat === null) return WATCHING;
      if (record.owed) return ON_ITS_WAY;
      if (typeof step !== 'number' || !record.joined) return OFFLINE;
      const before = loadGame(home, record.joined.gameId);
      if (!before.ok) return before;
      if (before.value.session.revision !== revision) return STALE;
      const order = { id: randomUUID(), revision: step, change };
      caller.send({ type: 'order', order });
      save({ owed: order });
      const outcome = await new Promise<Result<null>>((resolve) => {
        const waiting = setTimeout(() => onReceipt?.(ON_ITS_WAY), home.limits.answerMs);
        onReceipt = (result) => {
          onReceipt = null;
          clearTimeout(waiting);
          resolve(result);
        };
      });
      if (!outcome.ok) return (home.refresh(), outcome);
      const now = loadGame(home, before.value.id);
      if (!now.ok) return now;
      // A copy that was replaced meanwhile shares no nodes with the one that the page has.
      const known = now.value.content === before.value.content ? before.value.session : null;
      return ok(updateBetween(GAME_KINDS[now.value.kind], known, now.value.session));
    },
    keepSecret(command) {
      if (record.secret) return SEALED_ALREADY;
      if (!room || typeof step !== 'number') return OFFLINE;
      const saved = save({ secret: { command, salt: newSecret(), round: room.secrets.round, against: null } });
      if (saved.ok) tendSecret();
      else record = { ...record, secret: null };
      return saved;
    },
    bring(armyId) {
      const kind = room?.kind;
      const army = kind ? home.read((services) => packArmy(kind, armyId, readerOf(services))) : OFFLINE;
      if (!army.ok) return army;
      const isTooLarge = Buffer.byteLength(JSON.stringify(army.value)) > home.limits.fromGuest.messageBytes - 100;
      return isTooLarge
        ? refuse('too-large', 'That army is too large to send')
        : tell({ type: 'bring', army: army.value });
    },
    swapSeats: () => FOR_THE_HOST,
    freeSeat: () => FOR_THE_HOST,
    ready: (terms, isReady) => tell({ type: 'ready', terms, isReady }),
    consent: (id, agrees) => tell({ type: 'consent', id, agrees }),
    say: (text) => tell({ type: 'say', text }),
    gesture: (gesture) => void tell({ type: 'gesture', gesture }),
    close(forGood) {
      caller.close(forGood ? 'left' : 'lost');
      onReceipt?.(forGood ? OFFLINE : ON_ITS_WAY);
    },
  };
}
