import { GAME_KINDS, type GameKind } from '#shared/api/games';
import type { Room, Seat } from '#shared/api/lan';
import type { GuestMessage } from '#shared/api/lan-protocol';
import { sameContent } from '#shared/api/same-content';
import { backFrom } from '#shared/session/history';
import type { StoredGame } from '../store/game-store';
import { sealOf } from './digests';
import type { GuestRecord } from './records';
import { areSecretsDue } from './referee';

type Held = NonNullable<GuestRecord['secret']>;

/** Whether the host's choice on the table is the one that it had sealed before it saw the guest's. */
function keptItsWord({ round, against }: Held, { secrets, hostSeat }: Room, game: StoredGame): boolean {
  const { rules }: GameKind = GAME_KINDS[game.kind];
  const { nodes, head } = game.session;
  const [opened, played] = [secrets.opened, [...backFrom(nodes, head)].map(({ command }) => command)];
  // Thrown away unplayed, or never seen by the host.
  if (against === null || !played.some((command) => command !== null && rules.secrets?.isSecret(command))) return true;
  if (!opened || sealOf(opened, hostSeat, round) !== against) return false;
  return played.some((command) => sameContent(command, opened.command));
}

/**
 * What a guest that holds a secret choice does next. It follows from the room alone, so it comes out the same after
 * a lost message or a restart.
 */
export function nextStep(
  held: Held,
  seat: Seat,
  room: Room,
  game: StoredGame,
): { held: Held | null; message?: GuestMessage } | 'broken-seal' {
  const { round, seals } = room.secrets;
  const { command, salt, against } = held;
  if (against === null && !areSecretsDue(game)) return { held: null };
  if (round !== held.round) return keptItsWord(held, room, game) ? { held: null } : 'broken-seal';
  if (seals[seat] === null) return { held, message: { type: 'seal', round, seal: sealOf(held, seat, round) } };
  const theirs = seals[room.hostSeat];
  if (against !== null && theirs !== against) return 'broken-seal';
  if (theirs === null) return { held };
  return {
    held: against === null ? { ...held, against: theirs } : held,
    message: { type: 'reveal', round, secret: { command, salt } },
  };
}
