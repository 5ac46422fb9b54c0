import type { z } from 'zod';
import { REQUEST_SCHEMAS, settingsSchema, type Answers, type ParamsOf, type RequestName } from '#shared/api/requests';
import { validate } from '#shared/fields';
import { ok, type Result } from '#shared/result';
import { NO_SUCH_GAME } from '../store/game-store';
import { runGames, type Games } from './games';
import { keepLibrary, type LibraryKeeper } from './library';
import type { Safekeeping } from './safekeeping';
import { giveStarters, type Stores } from './starters';

export interface Services {
  stores: Stores;
  library: LibraryKeeper;
  games: Games;
}

type Handlers = { [Name in RequestName]: (params: ParamsOf<Name>) => Result<Answers[Name]> };

export function servicesOver(stores: Stores): Services {
  const library = keepLibrary(stores.library);
  return { stores, library, games: runGames(stores.games, library) };
}

export function handlersOver({ stores, library, games }: Services, safekeeping: Safekeeping): Handlers {
  return {
    'library.load': () => ok(library.whole()),
    'library.first': () => ok(library.first(games.itemsInView)),
    'library.read': (params) => ok(library.piece(params)),
    'library.change': library.change,
    'data.status': () => ok(safekeeping.status()),
    'data.back-up': () => {
      safekeeping.backUp();
      return ok(safekeeping.status());
    },
    'data.restore': ({ name }) => {
      const restored = safekeeping.restore(name);
      if (!restored.ok) return restored;
      giveStarters(stores);
      safekeeping.endRecovery();
      return restored;
    },
    'data.end-recovery': () => {
      safekeeping.endRecovery();
      return ok(safekeeping.status());
    },
    'settings.load': () =>
      ok(
        settingsSchema.parse({
          theme: stores.settings.get('theme'),
          realDice: stores.settings.get('realDice') === 'true',
        }),
      ),
    'settings.save': (changed) => {
      for (const [key, value] of Object.entries(changed)) if (value !== undefined) stores.settings.set(key, `${value}`);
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
    'game.go': games.go,
    'game.lines': games.lines,
    'game.rename': games.rename,
    'game.export': games.export,
    'game.import': games.import,
    'game.discard': ({ id, discarded }) => (stores.games.setDiscarded(id, discarded) ? ok(null) : NO_SUCH_GAME),
  };
}

export function prepare<Name extends RequestName>(
  handlers: Handlers,
  name: Name,
  params: unknown,
): Result<() => Result<unknown>> {
  const checked = validate(REQUEST_SCHEMAS[name] as z.ZodType<ParamsOf<Name>>, params ?? {});
  return checked.ok ? ok(() => handlers[name](checked.value)) : checked;
}
