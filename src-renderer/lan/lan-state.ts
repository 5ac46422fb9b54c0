import { create } from 'zustand';
import type { GameKindId } from '#shared/api/games';
import type { LanAnswer, LanParams, LanRequestName, LanSession, LanStatus } from '#shared/api/lan';
import type { Result } from '#shared/result';
import { askLan } from '../app/client';
import { reported } from '../app/notices';

export const useLan = create<LanStatus>(() => ({ serial: 0, playerName: '', session: null }));

interface LanUi {
  isOpen: boolean;
  /** The next game of this kind that is started is hosted, under this name. */
  hostsNext: { kind: GameKindId; name: string } | null;
}

export const useLanUi = create<LanUi>(() => ({ isOpen: false, hostsNext: null }));

export const openLan = (): void => useLanUi.setState({ isOpen: true, hostsNext: null });
export const closeLan = (): void => useLanUi.setState({ isOpen: false });

/** For a button, whose refusal has no field to stand beside. */
export async function tell<Name extends LanRequestName>(
  name: Name,
  params: LanParams<Name>,
): Promise<Result<LanAnswer<Name>>> {
  return reported(await askLan(name, params));
}

/** Whether a saved game is the one that is being played over the network. */
export function isLinked(session: LanSession | null, gameId: string | undefined): session is LanSession {
  return session !== null && session.link !== 'ended' && session.gameId === gameId;
}

/** Whether a game is waiting for its link or its lobby, so that what plays by itself should wait too. */
export function useIsHeldUp(gameId: string | undefined): boolean {
  return useLan(
    ({ session }) =>
      isLinked(session, gameId) && (session.link !== 'open' || session.isOwed || session.room?.lobby !== null),
  );
}

export function useIsLinked(gameId: string | undefined): boolean {
  return useLan(({ session }) => isLinked(session, gameId));
}

export function useIsWatching(gameId: string | undefined): boolean {
  return useLan(({ session }) => isLinked(session, gameId) && session.seat === null);
}

/** Why a player can do nothing in a network game just now, in words for its prompt. */
export function useLanWait(gameId: string | undefined): string | null {
  return useLan(({ session }) => {
    if (!isLinked(session, gameId)) return null;
    const { link, room, seat } = session;
    if (link !== 'open' || !room) return 'Waiting for the link to the host';
    if (room.lobby) return 'Waiting for both players to press Ready';
    return seat !== null && room.secrets.seals[seat]
      ? 'Your choices are sealed. Both are shown once both are made'
      : null;
  });
}

export const spacedCode = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;
