import { WebSocket } from 'ws';
import { greetingSchema, PROOF, shareSchema, type Ending, type Version } from '#shared/api/lan-protocol';
import { readJson } from '#shared/fields';
import { exchangeKeys, newSecret, type Cipher } from './cipher';
import type { Limits } from './limits';
import { endingOf, hangUp } from './link';

export interface Call {
  /** A name or an address, and a port. */
  address: string;
  code: string;
  version: Version;
  limits: Limits;
  onEnter(socket: WebSocket, cipher: Cipher): void;
  onFail(ending: Ending, theirs?: Version): void;
}

/** Calls a host, and hands the socket over once both ends have proved the code. The answer abandons the call. */
export function dial({ address, code, version, limits, onEnter, onFail }: Call): () => void {
  const socket = new WebSocket(`ws://${address}`, {
    maxPayload: limits.fromHost.messageBytes,
    perMessageDeflate: false,
    autoPong: false,
  });
  const deadline = setTimeout(() => fail('lost'), limits.handshakeMs);
  let isSettled = false;

  function settle(): boolean {
    if (isSettled) return false;
    clearTimeout(deadline);
    return (isSettled = true);
  }

  function fail(ending: Ending, theirs?: Version): void {
    if (!settle()) return;
    hangUp(socket, 'lost');
    onFail(ending, theirs);
  }

  // Every error is followed by `close`.
  socket.on('error', () => {}).on('close', (closeCode) => fail(endingOf(closeCode)));
  socket.once('open', () => {
    const nonce = newSecret();
    const exchange = exchangeKeys('guest', code, nonce);
    socket.send(JSON.stringify({ version, nonce, share: exchange.share }));
    socket.once('message', (data) => {
      const theirs = readJson(greetingSchema, data.toString())?.version;
      if (theirs && theirs.protocol !== version.protocol) return fail('version', theirs);
      const answer = readJson(shareSchema, data.toString());
      const cipher = answer && exchange.finish(answer.share);
      if (!cipher) return fail('bad-message');
      socket.send(cipher.seal(PROOF));
      socket.once('message', (proof: Buffer) => {
        if (cipher.open(proof) !== PROOF) fail('wrong-code');
        else if (settle()) onEnter(socket, cipher);
      });
    });
  });
  return () => void (settle() && hangUp(socket, 'lost'));
}
