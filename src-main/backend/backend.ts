import type { Database } from 'better-sqlite3';
import type { z } from 'zod';
import {
  REQUEST_SCHEMAS,
  requestSchema,
  settingsSchema,
  type Answers,
  type ChangePush,
  type ParamsOf,
  type RequestName,
} from '#shared/api/requests';
import type { Endpoint } from '#shared/api/transport';
import { validate } from '#shared/fields';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import { openDatabase } from '../store/database';
import { gameStore } from '../store/game-store';
import { libraryStore } from '../store/library-store';
import { settingsStore } from '../store/settings-store';
import { runGames } from './games';
import { keepLibrary, type LibraryKeeper } from './library';
import { giveStarters, type Stores } from './starters';

export interface Backend extends Endpoint {
  close(): void;
}

type Handlers = { [Name in RequestName]: (params: ParamsOf<Name>) => Result<Answers[Name]> };

function handlersOver(stores: Stores, library: LibraryKeeper): Handlers {
  const games = runGames(stores.games, () => library.current().library);
  return {
    'library.load': () => ok(library.current()),
    'library.change': library.change,
    'settings.load': () => ok(settingsSchema.parse({ theme: stores.settings.get('theme') })),
    'settings.save': ({ theme }) => {
      stores.settings.set('theme', theme);
      return ok(null);
    },
    'draft.load': ({ screen }) => ok(stores.settings.get(`draft.${screen}`) ?? null),
    'draft.save': ({ screen, text }) => {
      stores.settings.set(`draft.${screen}`, text);
      return ok(null);
    },
    'game.list': ({ kind }) => ok(stores.games.list(kind)),
    'game.create': games.create,
    'game.open': games.open,
    'game.play': games.play,
    'game.step': games.step,
    'game.discard': ({ id, discarded }) =>
      stores.games.setDiscarded(id, discarded) ? ok(null) : refuse('no-such-game', 'That game no longer exists'),
  };
}

function call<Name extends RequestName>(handlers: Handlers, name: Name, params: unknown): Result<unknown> {
  const checked = validate(REQUEST_SCHEMAS[name] as z.ZodType<ParamsOf<Name>>, params ?? {});
  return checked.ok ? handlers[name](checked.value) : checked;
}

function pushAfter({ name, params, from }: z.infer<typeof requestSchema>): ChangePush | null {
  if (name === 'library.change') return { type: 'library-changed', from };
  if (name !== 'game.play' && name !== 'game.step') return null;
  return { type: 'game-changed', id: (params as ParamsOf<typeof name>).id, from };
}

function failure(error: unknown): Refused {
  return refuse(
    'failed',
    `That could not be done, and nothing was changed: ${error instanceof Error ? error.message : error}`,
  );
}

function serve(database: Database): Backend {
  const stores = { library: libraryStore(database), games: gameStore(database), settings: settingsStore(database) };
  database.transaction(giveStarters).immediate(stores);
  const library = keepLibrary(stores.library, () => database.pragma('data_version', { simple: true }));
  const handlers = handlersOver(stores, library);
  // One write lock for the whole request, so that what it read still holds when it writes.
  const answer = database.transaction((name: RequestName, params: unknown) => call(handlers, name, params));
  const listeners = new Set<(push: unknown) => void>();
  return {
    handle(message) {
      const request = validate(requestSchema, message);
      if (!request.ok) return request;
      let result: Result<unknown>;
      try {
        result = answer.immediate(request.value.name, request.value.params);
      } catch (error) {
        library.forget();
        return failure(error);
      }
      const push = result.ok && pushAfter(request.value);
      if (push) for (const listener of listeners) listener(push);
      return result;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close: () => void database.close(),
  };
}

export function openBackend(dataFolder: string): Result<Backend> {
  const database = openDatabase(dataFolder);
  if (!database.ok) return database;
  try {
    return ok(serve(database.value));
  } catch (error) {
    database.value.close();
    return refuse('data-file', `Cannot use ${database.value.name}: ${error instanceof Error ? error.message : error}`);
  }
}
