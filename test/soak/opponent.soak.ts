import { SELF_PLAY_CATALOGUE, SELF_PLAY_TABLES } from '#shared/starter/self-play';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { contest } from '#test/support/tactical-series';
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
    const catalogue = { ...SELF_PLAY_CATALOGUE, tables: SELF_PLAY_TABLES[edition] };
    const series = contest({ edition, catalogue, seed: '1' }, [PLAYERS.tactical, PLAYERS[rival]], GAMES);
    const name = `tactical against ${rival} in ${edition} edition (${series.text})`;
    report({ name, value: 100 * series.rate, unit: '%', target, higherIsBetter: true });
    if (series.finished < GAMES || series.safeMoves > 0)
      throw new Error(`${series.finished} of ${GAMES} games finished. ${series.warnings.join(' ')}`);
  }
}
