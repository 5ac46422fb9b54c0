import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { withUpdate } from '#shared/api/game-views';
import {
  GAME_KINDS,
  type CommandOf,
  type ContentOf,
  type EventOf,
  type GameKind,
  type GameKindId,
  type GameSummary,
  type GameUpdate,
  type GameView,
  type SetupOf,
  type StateOf,
} from '#shared/api/games';
import { validate } from '#shared/fields';
import { ok, refuse, type Result } from '#shared/result';
import { nodeOfEvent } from '#shared/session/lines';
import type { Reason } from '#shared/session/reason';
import type { DiceChoice, Retry } from '#shared/session/retry';
import type { Step } from '#shared/session/session';
import { createQueue, onPush, request, type Push } from './client';
import { useLibrary } from './library';
import { notify, reported } from './notices';
import { abandonRoll, ABANDONED, askForFaces, loadRealDiceSwitch, useRealDice } from './real-dice';

/** The page's replica of a game. Its `events` run from the start to the head. */
export type OpenGame<K extends GameKindId> = GameView<StateOf<K>, EventOf<K>, ContentOf<K>>;

export interface GamesState<K extends GameKindId> {
  isLoaded: boolean;
  games: GameSummary[];
  open: OpenGame<K> | null;
  /** The player's answer to the retry on offer, if any. */
  chosenRetry: Retry | null;
}

export interface PlayOptions {
  /** For a command that nobody at this screen rolls for, such as the computer's: it never asks for real dice. */
  skipsTray?: boolean;
  /** Stored with a command of the computer's. */
  reason?: Reason;
}

export interface GameClient<K extends GameKindId> {
  kind: K;
  useGames: UseBoundStore<StoreApi<GamesState<K>>>;
  /** Opens the game that was open last, unless one is open already. */
  resume(): Promise<void>;
  list(): Promise<GameSummary[]>;
  open(id: string): Promise<void>;
  rename(id: string, name: string): Promise<Result<unknown>>;
  create(name: string, seed: string, setup: SetupOf<K>): Promise<Result<unknown>>;
  discard(game: GameSummary): Promise<void>;
  /** A function is asked for its command when its turn comes, after those before it have been answered. */
  play(command: CommandOf<K> | (() => Result<CommandOf<K>>), options?: PlayOptions): Promise<Result<EventOf<K>[]>>;
  step(step: Step): Promise<Result<unknown>>;
  /** Moves the head to any node of any line. A command given there begins a new line. */
  go(node: number): Promise<Result<unknown>>;
  /** The node that the event at this place in `open.events` belongs to. */
  nodeOfEvent(place: number): number | undefined;
  chooseRetry(retry: Retry): void;
  /** While `applies` holds for the open game, as in a network game, no command asks for real dice. */
  skipTrayWhile(applies: (gameId: string) => boolean): void;
}

const ROLLING = refuse('rolling', 'First finish the roll, or abandon it with Esc');

export function createGameClient<K extends GameKindId>(kind: K): GameClient<K> {
  const useGames = create<GamesState<K>>(() => ({ isLoaded: false, games: [], open: null, chosenRetry: null }));
  const inTurn = createQueue();
  const trayBars: ((gameId: string) => boolean)[] = [];

  /** A command that waits for real dice holds up the queue, so whatever leaves that moment ends the wait. */
  function leaving<T>(task: () => Promise<T>): Promise<T> {
    abandonRoll();
    return inTurn(task);
  }

  function setOpen(open: OpenGame<K>): void {
    const before = useGames.getState();
    const isStillOffered = open.retry !== null && open.id === before.open?.id;
    useGames.setState({ open, chosenRetry: isStillOffered ? before.chosenRetry : null });
  }

  async function list(): Promise<GameSummary[]> {
    const listed = await request('game.list', { kind });
    if (listed.ok) useGames.setState({ games: listed.value });
    return useGames.getState().games;
  }

  async function show(opening: Promise<Result<GameView>>): Promise<Result<GameView>> {
    const view = await opening;
    // The list comes first, so that a new game is never on show without its name, or behind its own dialog.
    await list();
    if (view.ok) setOpen(view.value as OpenGame<K>);
    return view;
  }

  const load = (id: string): Promise<Result<GameView>> => show(request('game.open', { id }));

  async function openLatest(): Promise<void> {
    const [latest] = await list();
    const view = latest && reported(await request('game.open', { id: latest.id }));
    if (view?.ok) setOpen(view.value as OpenGame<K>);
    useGames.setState(view?.ok ? { isLoaded: true } : { isLoaded: true, open: null });
  }

  function change(
    ask: (at: { id: string; revision: number }, open: OpenGame<K>) => Promise<Result<GameUpdate>>,
  ): Promise<Result<EventOf<K>[]>> {
    const meantId = useGames.getState().open?.id;
    return inTurn(async () => {
      const { open } = useGames.getState();
      // Another game may have been opened while this waited for its turn.
      if (!open || open.id !== meantId) return refuse('no-game', 'That game is no longer open');
      const answer = await ask({ id: open.id, revision: open.revision }, open);
      if (!answer.ok) {
        if (answer.refusal.code === 'stale') await load(open.id);
        return answer;
      }
      const update = answer.value as GameUpdate<StateOf<K>, EventOf<K>>;
      setOpen(withUpdate(open, update));
      return ok(update.events);
    });
  }

  async function realDiceFor({ id, state, content }: OpenGame<K>, command: unknown): Promise<Result<DiceChoice>> {
    if (!useRealDice.getState().isOn || trayBars.some((applies) => applies(id))) return ok({});
    const { rules }: GameKind = GAME_KINDS[kind];
    const checked = validate(rules.commandSchema, command);
    if (!checked.ok) return checked;
    const table = content ?? useLibrary.getState().library;
    return askForFaces((dice) => rules.decide(state, checked.value, dice, table));
  }

  function setDiscarded(id: string, discarded: boolean): Promise<boolean> {
    return leaving(async () => {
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

  /** Follows a network game, whose changes are pushed so that the page need not load it again. */
  async function follow({ id, after, update }: Extract<Push, { type: 'game-updated' }>): Promise<void> {
    const { open } = useGames.getState();
    if (open?.id !== id || open.revision >= update.revision) return;
    if (open.revision === after) setOpen(withUpdate(open, update as GameUpdate<StateOf<K>, EventOf<K>>));
    else await load(id);
  }

  onPush((push) => {
    if (push.type === 'game-updated') void inTurn(() => follow(push));
    const id = useGames.getState().open?.id;
    const isBack = push.type === 'connection' && push.problem === null;
    if (id && (isBack || (push.type === 'game-changed' && push.id === id))) void leaving(() => catchUp(id));
  });

  return {
    kind,
    useGames,
    resume: () =>
      inTurn(async () => {
        const { isLoaded, open } = useGames.getState();
        if (!isLoaded) await loadRealDiceSwitch();
        if (open) useGames.setState({ isLoaded: true });
        else await openLatest();
      }),
    list,
    open: (id) => leaving(async () => void reported(await load(id))),
    rename: (id, name) =>
      leaving(async () => {
        const renamed = await request('game.rename', { id, name });
        const { open } = useGames.getState();
        if (renamed.ok && open?.id === id) setOpen({ ...open, name });
        await list();
        return renamed;
      }),
    create: (name, seed, setup) => leaving(() => show(request('game.create', { kind, name, seed, setup }))),
    async discard({ id, name }) {
      if (!(await setDiscarded(id, true))) return;
      notify({
        tone: 'info',
        text: `Deleted “${name}”`,
        actions: [{ name: 'Undo', run: () => void setDiscarded(id, false) }],
      });
    },
    async play(command, { skipsTray = false, reason } = {}) {
      if (useRealDice.getState().tray && !skipsTray) return ROLLING;
      return change(async (at, open) => {
        const made = command instanceof Function ? command() : ok(command);
        if (!made.ok) return made;
        const real = skipsTray ? ok({}) : await realDiceFor(open, made.value);
        if (!real.ok) return real;
        const retry = useGames.getState().chosenRetry ?? undefined;
        return request('game.play', { ...at, command: made.value, dice: { ...real.value, retry }, reason });
      });
    },
    async step(step) {
      if (!useRealDice.getState().tray) return change((at) => request('game.step', { ...at, step }));
      // The command that waits is the last thing that the player did, so it is what an undo takes back.
      abandonRoll();
      return ABANDONED;
    },
    go(node) {
      abandonRoll();
      return change((at) => request('game.go', { ...at, node }));
    },
    nodeOfEvent: (place) => nodeOfEvent(useGames.getState().open?.moments ?? [], place),
    chooseRetry: (chosenRetry) => useGames.setState({ chosenRetry }),
    skipTrayWhile: (applies) => void trayBars.push(applies),
  };
}

/** Not `stale`, on which the client loads the game again and so would overtake the next command too. */
export const OVERTAKEN = refuse('overtaken', 'The game has moved on');
