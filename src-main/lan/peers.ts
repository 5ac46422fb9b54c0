import type { WebSocket } from 'ws';
import { guestMessageSchema, type Ending, type GuestMessage, type HostMessage } from '#shared/api/lan-protocol';
import type { Cipher } from './cipher';
import { allowance, CHAT_RATE, GESTURE_RATE, type Allowance, type Limits } from './limits';
import { linkOver, type Link } from './link';

export type Hello = Extract<GuestMessage, { type: 'hello' }>;

/** A guest or a watcher, as the host sees them. */
export interface Peer extends Link<HostMessage>, Pick<Hello, 'name' | 'ticket'> {
  /** What it has been sent of the game. Null until it has asked. */
  held: { nodes: number; revision: number } | null;
  /** The room as it was last sent. */
  roomText: string;
  chat: Allowance;
  gestures: Allowance;
}

export interface Reception {
  /** Null lets the peer in. */
  admit(peer: Peer, watches: boolean): Ending | null;
  onMessage(peer: Peer, message: Exclude<GuestMessage, Hello>): void;
  onEnd(peer: Peer, ending: Ending): void;
}

const WEIGHTS: Partial<Record<GuestMessage['type'], number>> = {
  sync: 100,
  bring: 40,
  order: 4,
  seal: 4,
  reveal: 20,
  ready: 4,
};

/** Waits for a connection to say who it is, and passes on what it says after that. */
export function receive(socket: WebSocket, cipher: Cipher, limits: Limits, reception: Reception): Link<HostMessage> {
  let peer: Peer | undefined;
  const terms = {
    cipher,
    limits,
    schema: guestMessageSchema,
    traffic: limits.fromGuest,
    weightOf: ({ type }: GuestMessage) => WEIGHTS[type] ?? 1,
  };
  const link: Link<HostMessage> = linkOver(socket, terms, {
    onMessage(message) {
      if (message.type !== 'hello') return peer ? reception.onMessage(peer, message) : link.end('bad-message');
      if (peer) return link.end('bad-message');
      clearTimeout(deadline);
      const { name, ticket, watches } = message;
      // Twice what a guest allows itself, since a stalled network delivers in bursts.
      const [chat, gestures] = [CHAT_RATE, GESTURE_RATE].map(({ burst, perSecond }) =>
        allowance({ burst: 2 * burst, perSecond }),
      ) as [Allowance, Allowance];
      peer = { ...link, name, ticket, held: null, roomText: '', chat, gestures };
      const refused = reception.admit(peer, watches);
      if (refused) link.end(refused);
    },
    onEnd(ending) {
      clearTimeout(deadline);
      if (peer) reception.onEnd(peer, ending);
    },
  });
  const deadline = setTimeout(() => link.end('lost'), limits.handshakeMs);
  return link;
}
