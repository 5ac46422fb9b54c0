import { create } from 'zustand';
import type { Gesture, Seat } from '#shared/api/lan';
import type { Vec } from '#shared/geometry/vector';
import { askLan } from '../app/client';

export const PING_MS = 1800;
const SENT_EVERY_MS = 50;
/** A hand that is held still is sent again this often, and one that is not heard of for twice as long is dropped. */
const REPEAT_MS = 1500;
const MOST_PINGS = 8;

export type Held = Extract<Gesture, { type: 'drag' | 'ruler' }>;

export interface Ping {
  seat: Seat;
  at: Vec;
  since: number;
}

/** What each player is holding over the board, and where they have pointed lately. */
export const useHands = create<{ held: [Held | null, Held | null]; pings: Ping[] }>(() => ({
  held: [null, null],
  pings: [],
}));

const lapses: (ReturnType<typeof setTimeout> | undefined)[] = [];

export function showGesture(seat: Seat, gesture: Gesture): void {
  if (gesture.type === 'ping') {
    const ping = { seat, at: gesture.at, since: performance.now() };
    useHands.setState(({ pings }) => ({ pings: [...pings, ping].slice(-MOST_PINGS) }));
    setTimeout(() => useHands.setState(({ pings }) => ({ pings: pings.filter((each) => each !== ping) })), PING_MS);
    return;
  }
  const hand = gesture.type === 'rest' ? null : gesture;
  useHands.setState(({ held }) => ({ held: seat === 0 ? [hand, held[1]] : [held[0], hand] }));
  clearTimeout(lapses[seat]);
  if (hand) lapses[seat] = setTimeout(() => showGesture(seat, { type: 'rest' }), 2 * REPEAT_MS);
}

export function ping(seat: Seat, at: Vec): void {
  showGesture(seat, { type: 'ping', at });
  void askLan('lan.gesture', { gesture: { type: 'ping', at } });
}

let wanted: Held | null = null;
let sent: Held | null = null;
let isSending = false;
let repeat: ReturnType<typeof setTimeout> | undefined;

async function sendHeld(): Promise<void> {
  if (isSending) return;
  isSending = true;
  clearTimeout(repeat);
  do {
    sent = wanted;
    const pause = new Promise((resolve) => setTimeout(resolve, SENT_EVERY_MS));
    await Promise.all([askLan('lan.gesture', { gesture: sent ?? { type: 'rest' } }), pause]);
  } while (sent !== wanted);
  isSending = false;
  if (sent) repeat = setTimeout(sendHeld, REPEAT_MS);
}

/** Only the latest is sent, one at a time, so that a command never queues behind a drag. */
export function hold(held: Held | null): void {
  if (JSON.stringify(held) === JSON.stringify(wanted)) return;
  wanted = held;
  void sendHeld();
}
