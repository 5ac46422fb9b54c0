import { create } from 'zustand';
import type { GameKindId } from '#shared/api/games';

export type Seat = 0 | 1;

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
