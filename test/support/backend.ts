import type { Backend } from '#main/backend/backend';
import type { Answers, RequestName } from '#shared/api/requests';
import { unwrap, type Result } from '#shared/result';
import { STARTER_WEAPONS } from '#shared/starter/weapons';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';

export function tryAsking<Name extends RequestName>(backend: Backend, name: Name, params: unknown = {}) {
  return backend.handle({ name, params }) as Result<Answers[Name]>;
}

export function ask<Name extends RequestName>(backend: Backend, name: Name, params: unknown = {}) {
  return unwrap(tryAsking(backend, name, params));
}

/** A change that is based on the library as it stands. */
export function tryChange(backend: Backend, change: object) {
  const { revision } = ask(backend, 'library.read', { since: Number.MAX_SAFE_INTEGER, after: 0 });
  return tryAsking(backend, 'library.change', { ...change, base: revision });
}

export const gun = (id: string, name = id) => ({ ...STARTER_WEAPONS[0], id, name });

export const putGun = (backend: Backend, id: string, name = id) =>
  unwrap(tryChange(backend, { put: { weapons: [gun(id, name)] } }));

export const nameOfGun = (backend: Backend, id: string) =>
  ask(backend, 'library.load').library.weapons.find((weapon) => weapon.id === id)?.name;

export const openLatest = (backend: Backend, kind = 'tabletop') =>
  ask(backend, 'game.open', { id: ask(backend, 'game.list', { kind })[0].id });

/** Legal on the first table. */
export const FIRST_SHOT = { type: 'shoot', unitId: '0:ember-lancers', targetId: '1:siege-crawler', orders: NO_ORDERS };

/** A game from the first table's positions, played on to Blue's Shooting phase. */
export function gameAtShooting(backend: Backend, seed?: string) {
  const { tableId, rosterIds, cover, poses } = openLatest(backend).state as Record<string, unknown>;
  const setup = { mode: 'game', tableId, rosterIds, cover, poses, firstSide: 0 };
  const { id, revision } = ask(backend, 'game.create', { kind: 'tabletop', name: 'Saturday', seed, setup });
  const moving = ask(backend, 'game.play', { id, revision, command: { type: 'next-phase' } });
  return { id, ...ask(backend, 'game.play', { id, revision: moving.revision, command: { type: 'next-phase' } }) };
}

/** Asks a served backend, as the page does. It throws if the backend has gone. */
export async function askServed(url: string, name: RequestName, params: unknown = {}) {
  const { origin, search } = new URL(url);
  const response = await fetch(`${origin}/api/request${search}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Origin: origin },
    body: JSON.stringify({ name, params }),
  });
  return (await response.json()) as Result<any>;
}
