import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { greetingSchema, knockSchema, PROOF, type Version } from '#shared/api/lan-protocol';
import { readJson } from '#shared/fields';
import { ok, refuse, type Result } from '#shared/result';
import { causeOf } from '../system-error';
import { exchangeKeys, type Cipher } from './cipher';
import { allowance, type Allowance, type Limits } from './limits';
import { hangUp } from './link';

const MAX_ADDRESSES = 1024;
/** The HTTP request and both messages of the handshake, with room to spare. */
const MAX_STRANGER_BYTES = 8192;

export interface DoorOptions {
  address: string;
  port: number;
  code: string;
  version: Version;
  limits: Limits;
  onEnter(socket: WebSocket, cipher: Cipher): void;
}

export interface Door {
  port: number;
  close(): void;
}

interface Caller {
  knocks: Allowance;
  wrongCodes: Allowance;
  isKnown: boolean;
}

/** Listens for connections, and passes on only those that prove the code. */
export async function openDoor({ address, port, code, version, limits, onEnter }: DoorOptions): Promise<Result<Door>> {
  const callers = new Map<string, Caller>();
  const strangers = new Map<Socket, Caller>();
  const allWrongCodes = allowance(limits.allWrongCodes);

  function callerAt(from: string): Caller {
    const caller = callers.get(from) ?? {
      knocks: allowance(limits.knocks),
      wrongCodes: allowance(limits.wrongCodes),
      isKnown: false,
    };
    callers.delete(from);
    callers.set(from, caller);
    const [longestSilent = ''] = callers.keys();
    if (callers.size > MAX_ADDRESSES) callers.delete(longestSilent);
    return caller;
  }

  function onConnection(raw: Socket): void {
    const caller = callerAt(raw.remoteAddress ?? '');
    const isCrowded =
      [...strangers.values()].filter((other) => other === caller).length >= limits.strangersAtAddress ||
      (strangers.size >= limits.strangers && !caller.isKnown);
    if (isCrowded || !caller.knocks.take()) return void raw.destroy();
    strangers.set(raw, caller);
    const deadline = setTimeout(() => strangers.has(raw) && raw.destroy(), limits.handshakeMs);
    raw.once('close', () => {
      clearTimeout(deadline);
      strangers.delete(raw);
    });
  }

  function challenge(socket: WebSocket, raw: Socket, caller: Caller): void {
    const mayGuess = (): boolean => caller.wrongCodes.has() && (caller.isKnown || allWrongCodes.has());
    raw.on('data', () => strangers.has(raw) && raw.bytesRead > MAX_STRANGER_BYTES && raw.destroy());
    // An error closes the socket, which is all that there is to do about it.
    socket.on('error', () => {});
    socket.once('message', (data) => {
      const greeting = readJson(greetingSchema, data.toString());
      if (greeting && greeting.version.protocol !== version.protocol) {
        socket.send(JSON.stringify({ version }));
        return hangUp(socket, 'version');
      }
      const knock = readJson(knockSchema, data.toString());
      if (!knock) return hangUp(socket, 'bad-message');
      if (!mayGuess()) return hangUp(socket, 'throttled');
      const exchange = exchangeKeys('host', code, knock.nonce);
      const cipher = exchange.finish(knock.share);
      if (!cipher) return hangUp(socket, 'bad-message');
      socket.send(JSON.stringify({ version, share: exchange.share }));

      // The guest proves first, so that every guess is one that the host has counted.
      socket.once('message', (proof: Buffer) => {
        if (!mayGuess()) return hangUp(socket, 'throttled');
        if (cipher.open(proof) !== PROOF) {
          caller.wrongCodes.take();
          allWrongCodes.take();
          return hangUp(socket, 'wrong-code');
        }
        strangers.delete(raw);
        caller.isKnown = true;
        caller.knocks.giveBack();
        socket.send(cipher.seal(PROOF));
        onEnter(socket, cipher);
      });
    });
  }

  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.fromGuest.messageBytes, autoPong: false });
  const server = createServer({ maxHeaderSize: MAX_STRANGER_BYTES }, (request) => request.socket.destroy());
  server.on('connection', onConnection).on('upgrade', (request, _stream, head) => {
    const caller = strangers.get(request.socket);
    // Browsers always name an origin, so no web page can call.
    if (!caller || request.headers.origin !== undefined) return void request.socket.destroy();
    sockets.handleUpgrade(request, request.socket, head, (socket) => challenge(socket, request.socket, caller));
  });
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    return refuse('port-unavailable', `Port ${port} cannot be used: ${causeOf(error)}`);
  }
  // Failing to accept one connection does not stop the server.
  server.on('error', () => {});
  return ok({
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const raw of strangers.keys()) raw.destroy();
    },
  });
}
