import { randomUUID } from 'node:crypto';
import { readGameFile, writeGameFile } from '#shared/api/game-file';
import { summariseLines, updateBetween } from '#shared/api/game-views';
import { GAME_KIND_IDS, GAME_KINDS, type GameKind, type GameUpdate, type GameView } from '#shared/api/games';
import type { Ids } from '#shared/api/library';
import type { Answers, ParamsOf } from '#shared/api/requests';
import { validate } from '#shared/fields';
import { ok, refuse, type Result } from '#shared/result';
import { moveHead, play, startSession, stepHead } from '#shared/session/session';
import { NO_SUCH_GAME, type AnySession, type GameStore, type StoredGame } from '../store/game-store';
import type { LibraryKeeper } from './library';

export interface Games {
  create(params: ParamsOf<'game.create'>): Result<GameView>;
  open(params: ParamsOf<'game.open'>): Result<GameView>;
  play(params: ParamsOf<'game.play'>): Result<GameUpdate>;
  step(params: ParamsOf<'game.step'>): Result<GameUpdate>;
  go(params: ParamsOf<'game.go'>): Result<GameUpdate>;
  lines(params: ParamsOf<'game.lines'>): Result<Answers['game.lines']>;
  rename(params: ParamsOf<'game.rename'>): Result<null>;
  export(params: ParamsOf<'game.export'>): Result<string>;
  import(params: ParamsOf<'game.import'>): Result<Answers['game.import']>;
  /** With its dice key, so never for a page. */
  load(id: string): Result<StoredGame>;
  /** Stores a game that has grown from `before`, or else whole. Its revision must have risen. */
  keep(game: StoredGame, before?: StoredGame): void;
  /** The items that the sandboxes opened last are showing. */
  itemsInView(): Ids[];
}

export const STALE = refuse('stale', 'The game has changed in the meantime: try again');

/** Enough for a game of each kind on screen, and others hosted or shown in other windows. */
const GAMES_IN_MEMORY = 4;

function viewOf({ id, kind, name, content, session }: StoredGame): GameView {
  const start = session.nodes[0]?.snapshot;
  return { id, name, content, start, ...updateBetween(GAME_KINDS[kind], null, session) };
}

/** The authority over games: it rolls the dice, and stores what happened before it answers. */
export function runGames(store: GameStore, library: LibraryKeeper): Games {
  let recent: StoredGame[] = [];

  function remember(game: StoredGame): StoredGame {
    recent = [game, ...recent.filter(({ id }) => id !== game.id)].slice(0, GAMES_IN_MEMORY);
    return game;
  }

  function load(id: string): Result<StoredGame> {
    // The stored revision decides, as another process may share the file, or a write may have been rolled back.
    const stamp = store.stampOf(id);
    const known = recent.find((game) => game.id === id && game.session.revision === stamp?.revision);
    if (known && stamp) return ok(remember({ ...known, name: stamp.name }));
    const loaded = store.load(id);
    return loaded.ok ? ok(remember(loaded.value)) : loaded;
  }

  /** A game's own copies, or all of the library that any line of a sandbox has read. */
  function wholeContentOf({ kind, content, session: { nodes } }: StoredGame): unknown {
    if (content !== null) return content;
    const { rules, reads }: GameKind = GAME_KINDS[kind];
    const commands = nodes.flatMap(({ command }) => (command === null ? [] : [command]));
    const wanted = reads && [reads.state(nodes[0]?.snapshot), ...commands.map(reads.command)];
    return rules.contentSchema.parse(wanted ? library.excerpt(wanted) : library.onDemand());
  }

  function change(
    { id, revision }: { id: string; revision: number },
    next: (game: StoredGame, kind: GameKind) => Result<AnySession>,
  ): Result<GameUpdate> {
    const loaded = load(id);
    if (!loaded.ok) return loaded;
    const game = loaded.value;
    if (game.session.revision !== revision) return STALE;
    const session = next(game, GAME_KINDS[game.kind]);
    if (!session.ok) return session;
    store.advance(game, session.value);
    remember({ ...game, session: session.value });
    return ok(updateBetween(GAME_KINDS[game.kind], game.session, session.value));
  }

  return {
    load,
    keep(game, before) {
      if (before) store.advance(before, game.session);
      else store.replace(game);
      remember(game);
    },
    create({ kind, name, seed, setup }) {
      const { setupSchema, start, reads }: GameKind = GAME_KINDS[kind];
      const checked = validate(setupSchema, setup);
      if (!checked.ok) return checked;
      const started = start(checked.value, reads ? library.excerpt([reads.setup(checked.value)]) : library.onDemand());
      if (!started.ok) return started;
      const { state, content } = started.value;
      const game = {
        id: randomUUID(),
        kind,
        name,
        content,
        diceKey: seed || randomUUID(),
        isSeeded: Boolean(seed),
        session: startSession(state),
      };
      store.create(game);
      return ok(viewOf(game));
    },
    open({ id }) {
      const game = load(id);
      return game.ok ? ok(viewOf(game.value)) : game;
    },
    play: (params) =>
      change(params, ({ session, content, diceKey }, { rules, reads }) => {
        const command = validate(rules.commandSchema, params.command);
        if (!command.ok) return command;
        const wanted = reads && [reads.state(session.state), reads.command(command.value)];
        const table = { content: content ?? (wanted ? library.excerpt(wanted) : library.onDemand()), diceKey };
        return play(rules, session, command.value, table, params.dice, params.reason);
      }),
    step: (params) => change(params, ({ session }, { rules }) => stepHead(rules.apply, session, params.step)),
    go: (params) => change(params, ({ session }, { rules }) => moveHead(rules.apply, session, params.node)),
    lines({ id }) {
      const game = load(id);
      if (!game.ok) return game;
      return ok(summariseLines(GAME_KINDS[game.value.kind], game.value.session, wholeContentOf(game.value)));
    },
    rename: ({ id, name }) => (store.rename(id, name) ? ok(null) : NO_SUCH_GAME),
    export({ id }) {
      const game = load(id);
      if (!game.ok) return game;
      const { kind, name, diceKey, isSeeded, session } = game.value;
      const content = wholeContentOf(game.value);
      return ok(writeGameFile({ kind, name, seed: isSeeded ? diceKey : null, content, session }));
    },
    import({ fileName, text }) {
      const read = readGameFile(text, fileName);
      if (!read.ok) return read;
      const { seed, ...game } = read.value;
      const id = randomUUID();
      store.create({ ...game, id, diceKey: seed ?? randomUUID(), isSeeded: seed !== null });
      return ok({ id, kind: game.kind, name: game.name });
    },
    itemsInView: () =>
      GAME_KIND_IDS.flatMap((kind) => {
        const { reads }: GameKind = GAME_KINDS[kind];
        const [last] = store.list(kind);
        const game = last?.followsLibrary ? load(last.id) : undefined;
        return reads && game?.ok ? [reads.state(game.value.session.state)] : [];
      }),
  };
}
