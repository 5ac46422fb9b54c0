import { wilson } from '#shared/dice/interval';
import { SELF_PLAY_CATALOGUE, SELF_PLAY_TABLES } from '#shared/starter/self-play';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { selfPlay } from '#shared/tabletop/opponent/self-play';
import { percent } from '#shared/text';
import { report } from '../bench/measure';

const GAMES = Number(process.env.HALFRANGE_GAMES ?? 100);

const SERIES = [
  { edition: '10th', rival: 'greedy', target: 75 },
  { edition: '11th', rival: 'greedy', target: 75 },
  { edition: '10th', rival: 'random', target: 98 },
] as const;

/** The same games as `halfrange play --games 100 --players tactical,RIVAL --ruleset EDITION`. */
export default async function run() {
  for (const { edition, rival, target } of SERIES) {
    const { wins, draws, finished, safeMoves, warnings } = selfPlay({
      edition,
      catalogue: { ...SELF_PLAY_CATALOGUE, tables: SELF_PLAY_TABLES[edition] },
      seed: '1',
      players: [PLAYERS.tactical, PLAYERS[rival]],
      games: GAMES,
      now: () => performance.now(),
    });
    const { rate, low, high } = wilson(wins[0], GAMES);
    const record = `${wins[0]} won, ${draws} drawn, ${wins[1]} lost; 95% interval ${percent(low)} to ${percent(high)}`;
    const name = `tactical against ${rival} in ${edition} edition (${record})`;
    report({ name, value: 100 * rate, unit: '%', target, higherIsBetter: true });
    if (finished < GAMES || safeMoves > 0)
      throw new Error(`${finished} of ${GAMES} games finished. ${warnings.join(' ')}`);
  }
}
