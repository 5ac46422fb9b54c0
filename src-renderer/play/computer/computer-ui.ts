import { create } from 'zustand';
import type { Decision } from '#shared/tabletop/opponent/player';
import { computerDue } from '#shared/tabletop/opponent/turn-taking';
import type { Board } from '#shared/tabletop/phases/board';
import type { Game } from '#shared/tabletop/phases/game';
import type { Side } from '#shared/tabletop/phases/pieces';
import { useIsLinked } from '../../lan/lan-state';
import { tableGames } from '../table-game';

const { useGames } = tableGames;

/** `pace` multiplies every wait. */
export const SPEEDS = [
  { id: 'slow', name: 'Slow', pace: 2 },
  { id: 'normal', name: 'Normal', pace: 1 },
  { id: 'fast', name: 'Fast', pace: 0.35 },
  { id: 'instant', name: 'Instant', pace: 0 },
] as const;
export type Speed = (typeof SPEEDS)[number]['id'];

/** A decision as the table draws it. */
export interface Shown extends Decision {
  side: Side;
  /** The board that it was made on. */
  board: Board;
  /** How long its models take to go along their paths. With 0 they are drawn only where they end. */
  glideMs: number;
  /** The game that it led to, once it is stored. */
  after: Game | null;
}

interface ComputerUi {
  speed: Speed;
  isPaused: boolean;
  /** The revision at which the player let it play on from a moment that was gone back to. */
  resumedAt: number | null;
  /** While paused: until it has done one thing. */
  isStepping: boolean;
  /** Until a person has something to decide, or with two computers until the turn ends. */
  isSkipping: boolean;
  /** The latest thing that it did or is doing. */
  shown: Shown | null;
  /** The game that a hint was asked for, and the hint once it has come. */
  hintFor: Game | null;
  hint: Shown | null;
  /** Counts the times that what it had in mind has lapsed. */
  rewinds: number;
}

const AT_REST = {
  isPaused: false,
  resumedAt: null,
  isStepping: false,
  isSkipping: false,
  shown: null,
  hintFor: null,
  hint: null,
} satisfies Partial<ComputerUi>;

export const useComputerUi = create<ComputerUi>(() => ({ ...AT_REST, speed: 'normal', rewinds: 0 }));

useGames.subscribe(({ open }, { open: before }) => {
  if (!open || open.id !== before?.id) return useComputerUi.setState(AT_REST);
  if (open.state === before.state) return;
  const hasGoneBack = open.canRedo || open.events.length < before.events.length;
  // A player takes what it has decided for done, so it must think afresh if a person got in first.
  const isOvertaken = computerDue(before.state) !== null && open.events[before.events.length]?.type !== 'reasoned';
  const isPersonsGo = computerDue(open.state) === null;
  const isWatchedTurnOver = !open.state.computers.includes(null) && open.state.turn !== before.state.turn;
  useComputerUi.setState(({ rewinds }) => ({
    hintFor: null,
    hint: null,
    ...((hasGoneBack || isOvertaken) && { rewinds: rewinds + 1, shown: null }),
    ...(`${open.state.computers}` !== `${before.state.computers}` && { isPaused: false }),
    ...((isPersonsGo || hasGoneBack) && { isStepping: false }),
    ...((isPersonsGo || hasGoneBack || isWatchedTurnOver) && { isSkipping: false }),
  }));
});

/** Whether the open game is one that the computer may play in: a whole game, at this screen alone. */
export function useMayCompute({ mission }: Game): boolean {
  const id = useGames(({ open }) => open?.id);
  return !useIsLinked(id) && mission !== null;
}

export function useComputerDue(game: Game): Side | null {
  return useMayCompute(game) ? computerDue(game) : null;
}

/** At a moment that was gone back to it waits to be told, or it would at once do the same thing again. */
export function useIsRewound(): boolean {
  const resumedAt = useComputerUi((ui) => ui.resumedAt);
  return useGames(({ open }) => open !== null && open.canRedo && open.revision !== resumedAt);
}

export function goOn(how: Partial<Pick<ComputerUi, 'isPaused' | 'isStepping' | 'isSkipping'>>): void {
  useComputerUi.setState({ ...how, resumedAt: useGames.getState().open?.revision ?? null });
}

/** What the table draws for a game: a hint, or what the computer is doing or has just done. */
export function useShown(game: Game): Shown | null {
  return useComputerUi(({ hint, shown }) =>
    hint?.board.game === game ? hint : shown?.board.game === game || shown?.after === game ? shown : null,
  );
}

/** The unit that is on its way, which the table leaves to be drawn there. */
export function useGlidingId(game: Game): string | null {
  return useComputerUi(({ shown }) =>
    shown?.board.game === game && shown.glideMs > 0 && shown.command.type === 'move' ? shown.command.unitId : null,
  );
}
