import { create } from 'zustand';
import { unitById } from '#shared/tabletop/phases/board';
import type { Side } from '#shared/tabletop/phases/pieces';
import type { Action } from '../../app/actions';
import { currentBoard, tableGames } from '../table-game';
import { useTableUi } from '../table-ui';
import type { Pair } from './answer';

interface PlannerUi {
  isOpen: boolean;
  /** Whose fire is planned in a sandbox. */
  side: Side;
  /** The player's own picks, by unit. A null holds its fire. */
  pinned: Record<string, string | null>;
  priorities: Record<string, number>;
  /** Whether units without a pick are given a target. */
  isSuggesting: boolean;
  isFiring: boolean;
  /** How many events the game had when the plan was begun. In a sandbox, a unit fires once after that. */
  begunAt: number;
  pointed: Partial<Pair>;
  /** The plan as the table draws it, in firing order. Empty while it is out of date. */
  lines: readonly Pair[];
}

const NO_PLAN = { pinned: {}, isSuggesting: false, isFiring: false } satisfies Partial<PlannerUi>;

export const usePlanner = create<PlannerUi>(() => ({
  ...NO_PLAN,
  isOpen: false,
  side: 0,
  priorities: {},
  begunAt: 0,
  pointed: {},
  lines: [],
}));

const { useGames } = tableGames;

export function clearPlan(more: Partial<PlannerUi> = {}): void {
  usePlanner.setState({ ...NO_PLAN, begunAt: useGames.getState().open?.events.length ?? 0, ...more });
}

useGames.subscribe(({ open }, { open: before }) => {
  if (!open || open.id !== before?.id || `${open.state.rosterIds}` !== `${before.state.rosterIds}`)
    clearPlan({ isOpen: false, priorities: {} });
  else if (
    open.state.turn !== before.state.turn ||
    (before.state.phase === 'shooting' && open.state.phase !== 'shooting')
  )
    clearPlan(open.state.mode === 'game' ? { isOpen: false } : {});
  // After an undo the player wants to do it differently, not to see it done again.
  else if (open.events.length < before.events.length)
    usePlanner.setState(({ begunAt }) => ({ isFiring: false, begunAt: Math.min(begunAt, open.events.length) }));
});

function togglePlanner(): void {
  const { isOpen, isSuggesting, pinned, side } = usePlanner.getState();
  const board = currentBoard();
  const inHand = (board && unitById(board, useTableUi.getState().unitId))?.side ?? side;
  if (!isOpen && !isSuggesting && Object.keys(pinned).length === 0) clearPlan({ side: inHand });
  usePlanner.setState({ isOpen: !isOpen, isFiring: false, pointed: {} });
}

export const PLANNER_ACTION = {
  id: 'planner',
  name: 'Fire planner',
  keys: ['p'],
  once: true,
  run: togglePlanner,
} satisfies Action;

/** Gives a unit this target, or takes it away if it has it. */
export function togglePick({ unitId, targetId }: Pair, isPlanned: boolean): void {
  usePlanner.setState(({ pinned }) => ({
    pinned: { ...pinned, [unitId]: isPlanned || pinned[unitId] === targetId ? null : targetId },
  }));
}

export function suggest(): void {
  usePlanner.setState(({ pinned }) => ({
    isSuggesting: true,
    pinned: Object.fromEntries(Object.entries(pinned).filter(([, targetId]) => targetId !== null)),
  }));
}

export const PRIORITIES = [
  { weight: 1, name: 'normal', mark: '×1' },
  { weight: 2, name: 'high', mark: '×2' },
  { weight: 5, name: 'top', mark: '×5' },
  { weight: 0, name: 'ignore', mark: '×0' },
] as const;

export function nextPriority(targetId: string): void {
  usePlanner.setState(({ priorities }) => {
    const place = PRIORITIES.findIndex(({ weight }) => weight === (priorities[targetId] ?? 1));
    return { priorities: { ...priorities, [targetId]: PRIORITIES[place + 1]?.weight ?? 1 } };
  });
}

export function pointAt(pointed: Partial<Pair>): void {
  usePlanner.setState({ pointed });
}
