import { times } from '#shared/lists';
import { luckOf } from '#shared/tabletop/review/luck';
import { replayOf } from '#shared/tabletop/review/replay';
import { report } from '#test/bench/measure';
import { distanceFromUniform, playedGame, smallBoard } from '#test/support/review';

const GAMES = Number(process.env.HALFRANGE_GAMES ?? 200);

export default async function (): Promise<void> {
  const board = smallBoard();
  const games = times(GAMES, (seed) => luckOf(replayOf(playedGame(`review ${seed}`, { board }))));
  const series = { 'Both sides': games.map(({ net }) => net), 'One side': games.map(({ sides }) => sides[0]) };
  for (const [name, tallies] of Object.entries(series))
    report({
      name: `${name}: luck percentiles of ${GAMES} whole games, distance from uniform`,
      value: 100 * distanceFromUniform(tallies.map(({ percentile }) => percentile)),
      unit: '%',
      target: Number((163 / Math.sqrt(GAMES)).toFixed(1)),
    });
}
