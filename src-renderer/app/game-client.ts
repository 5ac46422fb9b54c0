import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { withUpdate } from '#shared/api/game-views';
import type {
  CommandOf,
  ContentOf,
  EventOf,
  GameKindId,
  GameSummary,
  GameUpdate,
  GameView,
  SetupOf,
  StateOf,
} from '#shared/api/games';
import { ok, refuse, type Result } from '#shared/result';
import type { Step } from '#shared/session/session';
import { createQueue, onPush, request } from './client';
import { notify, reported } from './notices';

/** The page's replica of a game. Its `events` run from the start to the head. */
export type OpenGame<K extends GameKindId> = GameView<StateOf<K>, EventOf<K>, ContentOf<K>>;

export interface GamesState<K extends GameKindId> {
  isLoaded: boolean;
  games: GameSummary[];
  open: OpenGame<K> | null;
}

export interface GameClient<K extends GameKindId> {
  useGames: UseBoundStore<StoreApi<GamesState<K>>>;
  /** Opens the game that was open last, unless one is open already. */
  resume(): Promise<void>;
  open(id: string): Promise<void>;
  create(name: string, seed: string, setup: SetupOf<K>): Promise<Result<unknown>>;
  discard(game: GameSummary): Promise<void>;
  /** A function is asked for its command when its turn comes, after those before it have been answered. */
  play(command: CommandOf<K> | (() => Result<CommandOf<K>>)): Promise<Result<EventOf<K>[]>>;
  step(step: Step): Promise<Result<unknown>>;
}

export function createGameClient<K extends GameKindId>(kind: K): GameClient<K> {
  const useGames = create<GamesState<K>>(() => ({ isLoaded: false, games: [], open: null }));
  const inTurn = createQueue();

  async function list(): Promise<GameSummary[]> {
    const listed = await request('game.list', { kind });
    if (listed.ok) useGames.setState({ games: listed.value });
    return useGames.getState().games;
  }

  async function show(opening: Promise<Result<GameView>>): Promise<Result<GameView>> {
    const view = await opening;
    // The list comes first, so that a new game is never on show without its name, or behind its own dialog.
    await list();
    if (view.ok) useGames.setState({ open: view.value as OpenGame<K> });
    return view;
  }

  const load = (id: string): Promise<Result<GameView>> => show(request('game.open', { id }));

  async function openLatest(): Promise<void> {
    const [latest] = await list();
    const isOpen = latest !== undefined && reported(await load(latest.id)).ok;
    useGames.setState(isOpen ? { isLoaded: true } : { isLoaded: true, open: null });
  }

  function change(
    ask: (at: { id: string; revision: number }) => Promise<Result<GameUpdate>>,
  ): Promise<Result<EventOf<K>[]>> {
    const meantId = useGames.getState().open?.id;
    return inTurn(async () => {
      const { open } = useGames.getState();
      // Another game may have been opened while this waited for its turn.
      if (!open || open.id !== meantId) return refuse('no-game', 'That game is no longer open');
      const answer = await ask({ id: open.id, revision: open.revision });
      if (!answer.ok) {
        if (answer.refusal.code === 'stale') await load(open.id);
        return answer;
      }
      const update = answer.value as GameUpdate<StateOf<K>, EventOf<K>>;
      useGames.setState({ open: withUpdate(open, update) });
      return ok(update.events);
    });
  }

  function setDiscarded(id: string, discarded: boolean): Promise<boolean> {
    return inTurn(async () => {
      const isDone = reported(await request('game.discard', { id, discarded })).ok;
      if (isDone && !discarded) reported(await load(id));
      else if (useGames.getState().open?.id === id) await openLatest();
      else await list();
      return isDone;
    });
  }

  /** Follows what another window did to the open game. */
  async function catchUp(id: string): Promise<void> {
    const { open } = useGames.getState();
    if (open?.id !== id) return;
    await load(id);
    if (useGames.getState().games.some((game) => game.id === id)) return;
    notify({ tone: 'info', text: `“${open.name}” was deleted in another window` });
    await openLatest();
  }

  onPush((push) => {
    const id = useGames.getState().open?.id;
    const isBack = push.type === 'connection' && push.problem === null;
    if (id && (isBack || (push.type === 'game-changed' && push.id === id))) void inTurn(() => catchUp(id));
  });

  return {
    useGames,
    resume: () => inTurn(async () => (useGames.getState().open ? undefined : openLatest())),
    open: (id) => inTurn(async () => void reported(await load(id))),
    create: (name, seed, setup) => inTurn(() => show(request('game.create', { kind, name, seed, setup }))),
    async discard({ id, name }) {
      if (!(await setDiscarded(id, true))) return;
      notify({
        tone: 'info',
        text: `Deleted “${name}”`,
        actions: [{ name: 'Undo', run: () => void setDiscarded(id, false) }],
      });
    },
    play: (command) =>
      change(async (at) => {
        const made = command instanceof Function ? command() : ok(command);
        return made.ok ? request('game.play', { ...at, command: made.value }) : made;
      }),
    step: (step) => change((at) => request('game.step', { ...at, step })),
  };
}
