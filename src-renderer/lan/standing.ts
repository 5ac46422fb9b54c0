import { otherSeat, type LanSession } from '#shared/api/lan';
import { plural } from '#shared/text';
import { spacedCode } from './lan-state';

export interface Standing {
  tone: 'good' | 'warn' | 'problem';
  text: string;
}

/** What is happening to a network game, in one line. */
export function standingOf({ isHost, seat, link, problem, room, code, isOwed, gameId }: LanSession): Standing {
  const warn = (text: string): Standing => ({ tone: 'warn', text });
  if (link === 'ended')
    return { tone: 'problem', text: `${problem}.${gameId ? ' Your copy of the game is saved.' : ''}` };
  if (link === 'lost') return warn(`${problem}. Calling again…${isOwed ? ' Your last command is kept.' : ''}`);
  if (link === 'calling' || !room) return warn(room ? 'Catching up with the host…' : 'Calling the host…');
  if (isOwed) return warn('Waiting for the host to answer…');

  const away = room.players.find((player) => player && !player.isPresent);
  if (away) return warn(`${away.name} has lost the link, and will catch up on coming back`);
  if (room.players.includes(null))
    return warn(isHost ? `Waiting for a guest · code ${spacedCode(code)}` : 'Waiting for a second player');
  if (room.lobby) return warn('Waiting for both players to confirm');

  const [blue, pink] = room.players.map((player) => player?.name);
  if (seat === null) return { tone: 'good', text: `Watching ${blue} and ${pink}` };
  const other = room.players[otherSeat(seat)]?.name;
  const { seals } = room.secrets;
  if (seals[seat]) return warn(`Your choices are sealed. Waiting for ${other}’s`);
  const facts = [
    `Playing ${other}`,
    seals[otherSeat(seat)] && 'their choices are sealed',
    room.watchers.length > 0 && plural(room.watchers.length, 'watcher'),
  ];
  return { tone: 'good', text: facts.filter(Boolean).join(' · ') };
}
