import { randomUUID } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import multicastDns from 'multicast-dns';
import { foundGameSchema, type FoundGame } from '#shared/api/lan';
import { allowance } from './limits';

const SERVICE = '_halfrange._tcp.local';
const KEPT_SECONDS = 6;
const MAX_FOUND = 50;

export const EVERY_ADDRESS = '0.0.0.0';

/** The addresses at which others can reach a server that listens on `address`. */
export function addressesFor(address: string): string[] {
  if (address !== EVERY_ADDRESS) return [address];
  const all = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  const outward = all.filter(({ family, internal }) => family === 'IPv4' && !internal);
  return outward.length > 0 ? outward.map((entry) => entry.address) : ['127.0.0.1'];
}

function openMdns(address: string): multicastDns.MulticastDNS {
  // A socket that is bound to one address hears no multicast, so only its membership is narrowed.
  const mdns = multicastDns(address === EVERY_ADDRESS ? {} : { interface: address, bind: EVERY_ADDRESS });
  // Where mDNS cannot be had, the address is typed.
  return mdns.on('error', () => {});
}

/** Answers mDNS queries for games until the returned function is called. */
export function announce(address: string, port: number, { hostName, kind }: Omit<FoundGame, 'address'>): () => void {
  const mdns = openMdns(address);
  const label = `halfrange-${randomUUID().slice(0, 8)}`;
  const [name, target] = [`${label}.${SERVICE}`, `${label}.local`];
  const answers = allowance({ burst: 2, perSecond: 1 });
  const ttl = KEPT_SECONDS;
  mdns.on('query', ({ questions }) => {
    if (!questions.some((question) => [SERVICE, name, target].includes(question.name)) || !answers.take()) return;
    mdns.respond({
      answers: [{ type: 'PTR', name: SERVICE, ttl, data: name }],
      additionals: [
        { type: 'SRV', name, ttl, data: { port, target } },
        { type: 'TXT', name, ttl, data: [`host=${hostName}`, `kind=${kind}`] },
        ...addressesFor(address).map((data) => ({ type: 'A' as const, name: target, ttl, data })),
      ],
    });
  });
  return () => mdns.destroy();
}

/** The game that an answer speaks of, if any. It is taken to be where the answer came from, whatever that claims. */
export function gameIn({ answers, additionals }: multicastDns.ResponsePacket, from: string): FoundGame | undefined {
  const records = [...answers, ...additionals].filter(({ name }) => name.endsWith(`.${SERVICE}`));
  const port = records.find((record) => record.type === 'SRV')?.data.port;
  const texts = [records.find((record) => record.type === 'TXT')?.data ?? []].flat().map(String);
  const said = (key: string): string | undefined =>
    texts.find((text) => text.startsWith(`${key}=`))?.slice(key.length + 1);
  return foundGameSchema.safeParse({ address: `${from}:${port}`, hostName: said('host'), kind: said('kind') }).data;
}

export interface Lookout {
  /** Asks again, and gives the games heard of lately. The socket closes soon after the last look. */
  look(): FoundGame[];
  close(): void;
}

export function keepLookout(address: string): Lookout {
  const found = new Map<string, { game: FoundGame; at: number }>();
  let mdns: multicastDns.MulticastDNS | undefined;
  let idle: NodeJS.Timeout | undefined;

  function close(): void {
    clearTimeout(idle);
    mdns?.destroy();
    mdns = undefined;
  }

  return {
    close,
    look() {
      mdns ??= openMdns(address).on('response', (packet, sender) => {
        const game = gameIn(packet, sender.address);
        if (game && (found.has(game.address) || found.size < MAX_FOUND))
          found.set(game.address, { game, at: Date.now() });
      });
      mdns.query(SERVICE, 'PTR');
      clearTimeout(idle);
      idle = setTimeout(close, KEPT_SECONDS * 1000);
      for (const [key, { at }] of found) if (Date.now() - at > KEPT_SECONDS * 1000) found.delete(key);
      return [...found.values()].map(({ game }) => game);
    },
  };
}
