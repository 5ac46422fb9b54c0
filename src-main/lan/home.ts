import type { z } from 'zod';
import type { Ids, Library } from '#shared/api/library';
import type { Version } from '#shared/api/lan-protocol';
import { idSchema } from '#shared/fields';
import { seatSchema, type LanPush, type Seat } from '#shared/api/lan';
import { ok, type Result } from '#shared/result';
import type { Backend } from '../backend/backend';
import type { Services } from '../backend/handlers';
import type { StoredGame } from '../store/game-store';
import { readStored } from '../store/stored-json';
import type { Limits } from './limits';

/** This computer, as a host or a guest sees it. */
export interface Home extends Pick<Backend, 'read' | 'write'> {
  version: Version;
  limits: Limits;
  push(push: LanPush | { type: 'game-changed'; id: string }): void;
  /** Tells the pages the session's status, if it has changed. */
  refresh(): void;
}

export function loadGame(home: Home, id: string): Result<StoredGame> {
  return home.read(({ games }) => games.load(id));
}

export const readerOf =
  ({ library }: Services) =>
  (ids: Ids): Library =>
    library.excerpt([ids]);

export function recall<T>({ stores }: Services, key: string, schema: z.ZodType<T>): T | undefined {
  const stored = readStored(schema, stores.settings.get(`lan.${key}`) ?? null);
  return stored.ok ? stored.value : undefined;
}

export function note({ stores }: Services, key: string, value: unknown): Result<null> {
  stores.settings.set(`lan.${key}`, JSON.stringify(value));
  return ok(null);
}

/**
 * A match has one id everywhere, and each computer its own id for its copy. A host can so name only a game that was
 * played over the network, and never another of the guest's.
 */
export function noteMatch(services: Services, matchId: string, gameId: string, seat: Seat | null): Result<null> {
  note(services, `copy-of.${matchId}`, gameId);
  note(services, `match-of.${gameId}`, matchId);
  return note(services, `seat-in.${gameId}`, seat);
}

export const copyOf = (services: Services, matchId: string): string | undefined =>
  recall(services, `copy-of.${matchId}`, idSchema);

export const matchOf = (services: Services, gameId: string): string | undefined =>
  recall(services, `match-of.${gameId}`, idSchema);

export const seatIn = (services: Services, gameId: string): Seat | undefined =>
  recall(services, `seat-in.${gameId}`, seatSchema);
