import { create } from 'zustand';
import type { GameKindId } from '#shared/api/games';
import type { Seat } from '#shared/api/lan';

export type { Seat };

export const BOTH_SEATS: readonly Seat[] = [0, 1];

/**
 * For the open game of each kind, the sides that this page commands: both at one screen, one in a network game, and
 * none for a watcher. Read it as `useSeats((seats) => seats.tabletop.mine)`.
 */
export const useSeats = create<Record<GameKindId, { mine: readonly Seat[] }>>(() => ({
  tabletop: { mine: BOTH_SEATS },
  hex: { mine: BOTH_SEATS },
}));

export const takeSeats = (kind: GameKindId, mine: readonly Seat[]): void => useSeats.setState({ [kind]: { mine } });
