import { afterEach } from 'vitest';
import { computer, confirm, HEX_SETUP, hostNew, joinAt } from '#test/support/lan';
import { startProxy } from '#test/support/lan-proxy';

const cleanUps: (() => void)[] = [];
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

export function onCleanUp(cleanUp: () => void): void {
  cleanUps.push(cleanUp);
}

export function aComputer(...args: Parameters<typeof computer>) {
  const made = computer(...args);
  onCleanUp(made.dispose);
  return made;
}

/** Ann hosts as Blue, and Bo has joined through a proxy. */
export async function inLobby(kind = 'hex', setup: unknown = HEX_SETUP, options = {}) {
  const [ann, bo] = [aComputer('Ann', options), aComputer('Bo', options)];
  const hosted = await hostNew(ann, kind, setup);
  const proxy = await startProxy(hosted.addresses[0]!);
  onCleanUp(proxy.close);
  await joinAt(bo, { ...hosted, addresses: [proxy.address] });
  return { ann, bo, hosted, proxy };
}

export async function playing(...args: Parameters<typeof inLobby>) {
  const met = await inLobby(...args);
  await confirm(met.ann, met.bo);
  return met;
}

export const END_TURN = { type: 'end-turn' };
export const codeOf = (result) => (result.ok ? 'ok' : result.refusal.code);

/** The Hex Skirmish games other than the one that everybody starts with. */
export const savedBy = async (player) =>
  (await player.ask('game.list', { kind: 'hex' })).filter(({ name }) => name !== 'First skirmish');
