import { sum } from '#shared/lists';
import { isMet, report, type Figure } from '../bench/measure';
import { HEX_SCRIPT, tableScript } from '../support/lan-scripts';
import { playThroughStorm } from '../support/lan-storm';

const GAMES = 50;
const SCRIPTS = [tableScript('random'), HEX_SCRIPT];

export default async function run(): Promise<void> {
  const games = [];
  for (let seed = 0; seed < GAMES; seed++) {
    // Two at a time of each kind, so that the host of each has both seats.
    const script = SCRIPTS[Math.floor(seed / 2) % SCRIPTS.length]!;
    games.push(await playThroughStorm(script, seed));
    console.error(`Game ${seed}, ${script.kind}: ${JSON.stringify(games.at(-1))}`);
  }
  const total = (name: string, key: string, target: number): Figure => ({
    name,
    value: sum(games, (game) => Number(game[key])),
    unit: '',
    target,
    higherIsBetter: true,
  });
  const figures = [
    total('games played to their end', 'isOver', GAMES),
    total('games that end with equal hashes', 'areHashesEqual', GAMES),
    total('games with no command lost or doubled', 'isEachPlayedOnce', GAMES),
    total('commands', 'commands', GAMES),
    total('connections cut', 'cuts', GAMES),
    total('commands sent again', 'resent', GAMES),
    total('restarts of the host', 'hostRestarts', GAMES),
    total('restarts of the guest', 'guestRestarts', GAMES),
  ];
  figures.forEach(report);
  const missed = figures.filter((figure) => !isMet(figure));
  if (missed.length > 0) throw new Error(`Missed: ${missed.map(({ name }) => name).join('; ')}`);
}
