import { randomUUID } from 'node:crypto';
import { GAME_KIND_IDS, GAME_KINDS, type GameKind, type GameUpdate, type GameView } from '#shared/api/games';
import type { Ids } from '#shared/api/library';
import type { ParamsOf } from '#shared/api/requests';
import { validate } from '#shared/fields';
import { sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { lineTo } from '#shared/session/history';
import { canStep, play, startSession, stepHead } from '#shared/session/session';
import type { AnySession, GameStore, StoredGame } from '../store/game-store';
import type { LibraryKeeper } from './library';

export interface Games {
  create(params: ParamsOf<'game.create'>): Result<GameView>;
  open(params: ParamsOf<'game.open'>): Result<GameView>;
  play(params: ParamsOf<'game.play'>): Result<GameUpdate>;
  step(params: ParamsOf<'game.step'>): Result<GameUpdate>;
  /** The items that the sandboxes opened last are showing. */
  itemsInView(): Ids[];
}

function updateBetween(before: AnySession | null, after: AnySession): GameUpdate {
  const known = before ? lineTo(before.nodes, before.head) : [];
  const line = lineTo(after.nodes, after.head);
  const shared = line.filter((node, depth) => known[depth]?.id === node.id);
  return {
    state: after.state,
    revision: after.revision,
    canUndo: canStep(after, 'undo'),
    canRedo: canStep(after, 'redo'),
    keptEvents: sum(shared, (node) => node.events.length),
    events: line.slice(shared.length).flatMap((node) => node.events),
  };
}

function viewOf({ id, name, content, session }: StoredGame): GameView {
  return { id, name, content, ...updateBetween(null, session) };
}

/** The authority over games: it rolls the dice, and stores what happened before it answers. */
export function runGames(store: GameStore, library: LibraryKeeper): Games {
  let latest: StoredGame | undefined;

  function load(id: string): Result<StoredGame> {
    // The stored revision decides, as another process may share the file, or a write may have been rolled back.
    if (latest?.id === id && latest.session.revision === store.revisionOf(id)) return ok(latest);
    const loaded = store.load(id);
    if (loaded.ok) latest = loaded.value;
    return loaded;
  }

  function change(
    { id, revision }: { id: string; revision: number },
    next: (game: StoredGame, kind: GameKind) => Result<AnySession>,
  ): Result<GameUpdate> {
    const loaded = load(id);
    if (!loaded.ok) return loaded;
    const game = loaded.value;
    if (game.session.revision !== revision) return refuse('stale', 'The game has changed in the meantime: try again');
    const session = next(game, GAME_KINDS[game.kind]);
    if (!session.ok) return session;
    store.advance(id, game.session, session.value);
    latest = { ...game, session: session.value };
    return ok(updateBetween(game.session, session.value));
  }

  return {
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
        return play(rules, session, command.value, table);
      }),
    step: (params) => change(params, ({ session }, { rules }) => stepHead(rules.apply, session, params.step)),
    itemsInView: () =>
      GAME_KIND_IDS.flatMap((kind) => {
        const { reads }: GameKind = GAME_KINDS[kind];
        const [last] = store.list(kind);
        const game = last?.followsLibrary ? load(last.id) : undefined;
        return reads && game?.ok ? [reads.state(game.value.session.state)] : [];
      }),
  };
}
