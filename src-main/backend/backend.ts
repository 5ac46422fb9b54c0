import { statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import type { z } from 'zod';
import { requestSchema, type ChangePush, type ParamsOf, type RequestName } from '#shared/api/requests';
import type { Endpoint } from '#shared/api/transport';
import { validate } from '#shared/fields';
import { ok, refuse, type Result } from '#shared/result';
import { openDatabase } from '../store/database';
import { failureOf } from '../store/failure';
import { gameStore } from '../store/game-store';
import { libraryStore } from '../store/library-store';
import { settingsStore } from '../store/settings-store';
import { troubleOf } from '../store/sqlite';
import { handlersOver, prepare, servicesOver, type Services } from './handlers';
import { keepSafe } from './safekeeping';
import { giveStarters, type Stores } from './starters';

type Work<T> = (services: Services) => Result<T>;

export interface Backend extends Endpoint {
  /** Work that no page asked for, such as a guest's command, in one transaction. Neither throws. */
  read<T>(work: Work<T>): Result<T>;
  write<T>(work: Work<T>): Result<T>;
  close(): void;
}

/** Answered from one consistent view, without the write lock, so that they still work when the disk is full. */
const READS: readonly RequestName[] = [
  'library.load',
  'library.first',
  'library.read',
  'settings.load',
  'draft.load',
  'game.list',
  'game.open',
  'game.lines',
  'game.export',
  'data.status',
];

/** Each names the game that it changes by its `id`. */
const GAME_CHANGES: readonly RequestName[] = ['game.play', 'game.step', 'game.go', 'game.rename', 'game.discard'];

/** What the player would be sorry to lose, and so calls for backups. */
const WORK: readonly RequestName[] = ['library.change', 'game.create', 'game.import', ...GAME_CHANGES];

function pushAfter({ name, params, from }: z.infer<typeof requestSchema>): ChangePush | null {
  if (name === 'library.change') return { type: 'library-changed', from };
  if (name === 'data.restore') return { type: 'restored', from };
  if (!GAME_CHANGES.includes(name)) return null;
  return { type: 'game-changed', id: (params as ParamsOf<'game.open'>).id, from };
}

function noteOpened({ games }: Stores, { id }: ParamsOf<'game.open'>): void {
  try {
    games.markOpened(id);
  } catch {
    // A full disk must not keep a game from being looked at.
  }
}

const MOVED = refuse(
  'moved',
  'That could not be saved: the data file has been moved or removed. Start Halfrange again',
);

function identityOf(file: string): bigint | undefined {
  return statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
}

export function backendOver(database: Database): Backend {
  const stores = { library: libraryStore(database), games: gameStore(database), settings: settingsStore(database) };
  database.transaction(giveStarters).immediate(stores);
  const safekeeping = keepSafe(database);
  let services = servicesOver(stores);
  let handlers = handlersOver(services, safekeeping);
  const identity = identityOf(database.name);
  const transact = database.transaction((work: () => Result<unknown>) => work());

  function run<T>(access: 'read' | 'write' | 'work', work: () => Result<T>): Result<T> {
    try {
      if (access === 'read') return transact.deferred(work) as Result<T>;
      // SQLite would go on writing to a file that nobody will open again.
      if (identityOf(database.name) !== identity) return MOVED;
      if (access === 'work') safekeeping.beforeWork();
      // One write lock for the whole request, so that what it read still holds when it writes.
      return transact.immediate(work) as Result<T>;
    } catch (error) {
      // The game held in memory may be ahead of a write that was rolled back.
      services = servicesOver(stores);
      handlers = handlersOver(services, safekeeping);
      return failureOf(error, access !== 'read');
    }
  }

  function answer(name: RequestName, params: unknown): Result<unknown> {
    try {
      const work = prepare(handlers, name, params);
      return work.ok ? run(READS.includes(name) ? 'read' : WORK.includes(name) ? 'work' : 'write', work.value) : work;
    } catch (error) {
      return failureOf(error, false);
    }
  }

  const listeners = new Set<(push: unknown) => void>();
  return {
    read: (work) => run('read', () => work(services)),
    write: (work) => run('work', () => work(services)),
    handle(message) {
      const request = validate(requestSchema, message);
      if (!request.ok) return request;
      const { name, params } = request.value;
      const result = answer(name, params);
      if (result.ok && name === 'game.open') noteOpened(stores, params as ParamsOf<'game.open'>);
      const push = result.ok && pushAfter(request.value);
      if (push) for (const listener of listeners) listener(push);
      return result;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close() {
      if (database.open) safekeeping.beforeClosing();
      database.close();
    },
  };
}

export function openBackend(dataFolder: string): Result<Backend> {
  const database = openDatabase(dataFolder);
  if (!database.ok) return database;
  try {
    return ok(backendOver(database.value));
  } catch (error) {
    database.value.close();
    return refuse('data-file', `Cannot use ${database.value.name}: ${troubleOf(error)}`);
  }
}
