import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const LOOPBACK = '127.0.0.1';

/** Host stops a site that points its own name at this machine, and Origin stops one that calls it directly. */
export function isFromOwnPage({ headers, socket }: IncomingMessage): boolean {
  const ownHosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!ownHosts.includes(headers.host ?? '')) return false;
  return headers.origin === undefined || headers.origin === `http://${headers.host}`;
}

export function hasToken(url: URL, token: string): boolean {
  const [given, wanted] = [Buffer.from(url.searchParams.get('token') ?? ''), Buffer.from(token)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}
