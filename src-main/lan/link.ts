import type { WebSocket } from 'ws';
import type { z } from 'zod';
import { ENDINGS, type Ending } from '#shared/api/lan-protocol';
import { readJson } from '#shared/fields';
import type { Cipher } from './cipher';
import { allowance, MAX_GAME_BYTES, type Limits, type Traffic } from './limits';

/** WebSocket's own close code for a message past `maxPayload`. */
const TOO_BIG = 1009;
const GRACE_MS = 1000;

/** One connection whose other end knows the code. */
export interface Link<Out> {
  send(message: Out): void;
  end(ending: Ending): void;
}

export interface Listener<In> {
  onMessage(message: In): void;
  /** Called once. `isOurs` if this end decided it. */
  onEnd(ending: Ending, isOurs: boolean): void;
}

export interface Terms<In> {
  cipher: Cipher;
  schema: z.ZodType<In>;
  traffic: Traffic;
  limits: Limits;
  /** How many messages one counts as, for those that are much work to answer. */
  weightOf?(message: In): number;
}

export function hangUp(socket: WebSocket, ending: Ending): void {
  socket.removeAllListeners('message');
  socket.close(ENDINGS[ending]);
  // Whatever else the other end sends is not worth reading.
  if (ending === 'flood') socket.pause();
  setTimeout(() => socket.terminate(), GRACE_MS).unref();
}

export function endingOf(closeCode: number): Ending {
  if (closeCode === TOO_BIG) return 'too-large';
  return (Object.keys(ENDINGS) as Ending[]).find((ending) => ENDINGS[ending] === closeCode) ?? 'lost';
}

/** Seals what is sent, and holds all that arrives to a size, a rate and a schema. An empty message is a heartbeat. */
export function linkOver<In, Out>(socket: WebSocket, terms: Terms<In>, listener: Listener<In>): Link<Out> {
  const { cipher, schema, traffic, limits, weightOf } = terms;
  const [messages, bytes] = [allowance(traffic.messages), allowance(traffic.bytes)];
  let isOver = false;
  // The wall clock, since the other one stands still while a laptop sleeps.
  let heardAt = Date.now();

  function finish(ending: Ending, isOurs: boolean): void {
    if (isOver) return;
    isOver = true;
    clearInterval(beating);
    if (isOurs) hangUp(socket, ending);
    listener.onEnd(ending, isOurs);
  }
  const end = (ending: Ending): void => finish(ending, true);

  function sendText(text: string): void {
    if (isOver) return;
    // The other end has stopped reading. Not at once, so that no sender has the link end in the middle of its work.
    if (socket.bufferedAmount > MAX_GAME_BYTES) socket.terminate();
    else socket.send(cipher.seal(text));
  }

  const beating = setInterval(
    () => (Date.now() - heardAt > limits.silenceMs ? end('lost') : sendText('')),
    limits.beatMs,
  );

  socket.on('message', (data: Buffer) => {
    if (!messages.take() || !bytes.take(data.length)) return end('flood');
    const text = cipher.open(data);
    heardAt = Date.now();
    if (text === '') return;
    const message = readJson(schema, text);
    if (message === undefined) return end('bad-message');
    if (!messages.take((weightOf?.(message) ?? 1) - 1)) return end('flood');
    try {
      listener.onMessage(message);
    } catch {
      end('bad-message');
    }
  });
  // Halfrange sends neither.
  socket.on('ping', () => end('bad-message')).on('pong', () => end('bad-message'));
  socket.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code?.startsWith('WS_ERR')) end(code.endsWith('_LENGTH') ? 'too-large' : 'bad-message');
  });
  socket.on('close', (code) => finish(endingOf(code), false));
  return { send: (message) => sendText(JSON.stringify(message)), end };
}
