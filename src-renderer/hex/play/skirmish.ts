import { create } from 'zustand';
import type { Hex } from '#shared/geometry/hex';
import type { Vec } from '#shared/geometry/vector';
import type { SavedContent } from '#shared/hex/game';
import type { HexEvent } from '#shared/hex/rules/events';
import type { HexState } from '#shared/hex/rules/state';
import { createGameClient, type OpenGame } from '../../app/game-client';
import { useSeats, type Seat } from '../../app/seats';
import { createLens } from '../../board/lens';

export const hexGames = createGameClient('hex');
export const hexLens = createLens();

export interface Skirmish {
  state: HexState;
  content: SavedContent;
  events: readonly HexEvent[];
  /** Whether the side whose turn it is plays at another computer. */
  isTheirTurn: boolean;
}

export function skirmishOf(
  open: OpenGame<'hex'> | null,
  mine: readonly Seat[] = useSeats.getState().hex.mine,
): Skirmish | null {
  if (!open?.content) return null;
  return {
    state: open.state,
    content: open.content,
    events: open.events,
    isTheirTurn: !mine.includes(open.state.side),
  };
}

export type PanelPage = 'squads' | 'shot' | 'log';

/** What the player is looking at. None of it is part of the game. */
export interface SkirmishUi {
  /** The actor picked by hand. With none, the next that has something to do is selected. */
  actorId: number | null;
  /** The enemy pointed at last. With none, the best target is shown. */
  targetId: number | null;
  /** The hex under the pointer, or under the cursor that the arrow keys move. */
  pointed: Hex | null;
  isByKeys: boolean;
  isDragging: boolean;
  page: PanelPage;
  showsDamage: boolean;
  /** While undo or redo passes over the computer's moves. */
  isStepping: boolean;
  /** Until a person next has something to decide. */
  isHurried: boolean;
}

export const NOTHING_PICKED = { actorId: null, targetId: null, pointed: null, isByKeys: false, isDragging: false };

export const useSkirmishUi = create<SkirmishUi>(() => ({
  ...NOTHING_PICKED,
  page: 'shot',
  showsDamage: true,
  isStepping: false,
  isHurried: false,
}));

/** Where a dragged token is. Apart from the rest, since it changes on every frame. */
export const useHand = create<{ at: Vec | null }>(() => ({ at: null }));
