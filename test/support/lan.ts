import { setTimeout as sleep } from 'node:timers/promises';
import { openBackend } from '#main/backend/backend';
import { hashOf } from '#main/lan/digests';
import { withLan, type LanOptions } from '#main/lan/lan';
import { LIMITS, type Limits } from '#main/lan/limits';
import { answer, parseRequest } from '#main/transport/answer';
import type { LanSession } from '#shared/api/lan';
import { unwrap, type Result } from '#shared/result';
import { firstTable } from '#shared/starter/first-table';
import { MAPS } from '#shared/starter/hex/maps';
import { makeTempFolder, removeFolder } from './temp-folder';

export async function until<T>(check: () => T | Promise<T>, what = `${check}`, patienceMs = 20_000): Promise<T> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const found = await check();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for: ${what}`);
    await sleep(2);
  }
}

type Options = Partial<Omit<LanOptions, 'limits'>> & { limits?: Partial<Limits> };

/** One player's computer: a real backend on its own data folder, on loopback only. */
export function computer(name: string, options: Options = {}) {
  const folder = makeTempFolder();
  const limits = { ...LIMITS, redialMs: 10, ...options.limits };
  const pushes: any[] = [];
  function start() {
    const backend = unwrap(openBackend(folder));
    const endpoint = withLan(backend, { address: '127.0.0.1', port: 0, discovers: false, ...options, limits });
    endpoint.subscribe((push) => pushes.push(push));
    return { backend, endpoint };
  }
  let running = start();

  const tryTo = async (request: string, params: unknown = {}) =>
    (await answer(running.endpoint, parseRequest(JSON.stringify({ name: request, params })))) as Result<any>;
  const ask = async (request: string, params: unknown = {}) => unwrap(await tryTo(request, params));
  const session = async (): Promise<LanSession> => (await ask('lan.status')).session;
  const stored = (id: string) => unwrap(running.backend.read(({ games }) => games.load(id)));
  const game = async () => stored((await session()).gameId!);
  async function change(request: string, params: object) {
    const { id, session: at } = await game();
    return tryTo(request, { id, revision: at.revision, ...params });
  }
  return {
    name,
    pushes,
    tryTo,
    ask,
    session,
    stored,
    game,
    change,
    backend: () => running.backend,
    subscribe: (listener: (push: any) => void) => running.endpoint.subscribe(listener),
    play: (command: unknown, dice?: unknown) => change('game.play', { command, dice }),
    hash: async () => hashOf(await game()),
    when: (check: (now: LanSession) => unknown) =>
      until(async () => session().then((now) => now && check(now) && now), `${name}: ${check}`) as Promise<LanSession>,
    stop: () => running.endpoint.close(),
    start: () => void (running = start()),
    dispose() {
      running.endpoint.close();
      removeFolder(folder);
    },
  };
}
export type Computer = ReturnType<typeof computer>;

export const HEX_SETUP = {
  mapId: MAPS[0]!.id,
  squadIds: ['wardens', 'raiders'],
  settingsId: 'default',
  firstSide: 0,
  computer: null,
};

export function tableSetup(extra: object = {}) {
  const { tableId, rosterIds, cover, poses } = firstTable();
  return { mode: 'game', tableId, rosterIds, cover, poses, firstSide: 0, ...extra };
}

export async function hostNew(host: Computer, kind = 'hex', setup: unknown = HEX_SETUP, seat = 0) {
  const { id } = await host.ask('game.create', { kind, name: 'Saturday', seed: 'a seed', setup });
  await host.ask('lan.host', { id, name: host.name, seat });
  return host.session();
}

export async function joinAt(
  guest: Computer,
  { addresses, code }: Pick<LanSession, 'addresses' | 'code'>,
  watches = false,
) {
  await guest.ask('lan.join', { address: addresses[0], code, name: guest.name, watches });
  return guest.when(({ link }) => link !== 'calling');
}

export async function confirm(host: Computer, guest: Computer) {
  const { terms } = (await host.session()).room!.lobby!;
  await guest.when(({ room }) => room?.lobby?.terms === terms);
  for (const player of [host, guest]) await player.ask('lan.ready', { terms, isReady: true });
  await guest.when(({ link, room, gameId }) => link === 'open' && !room!.lobby && gameId);
}

export const inStep = (host: Computer, guest: Computer) =>
  until(async () => {
    const { link, isOwed, gameId } = await guest.session();
    return link === 'open' && !isOwed && gameId && (await host.hash()) === (await guest.hash());
  }, 'equal hashes');
