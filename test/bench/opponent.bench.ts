import { SELF_PLAY_CATALOGUE } from '#shared/starter/self-play';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { selfPlay } from '#shared/tabletop/opponent/self-play';
import { report } from './measure';

const GAMES = 4;

/** The Rustborn Horde on both sides, for its numbers, and then the two starter armies. */
export default async function opponent(): Promise<void> {
  const sizeOf = ({ units }) => units.flatMap(({ models }) => models).reduce((all, { count }) => all + count, 0);
  const [small, large] = SELF_PLAY_CATALOGUE.rosters.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  if (sizeOf(large) < 100) throw new Error(`${large.name} has only ${sizeOf(large)} models`);
  for (const rosters of [
    [large, { ...large, id: 'rival' }],
    [small, large],
  ]) {
    const { turnMs, safeMoves, warnings } = selfPlay({
      edition: '10th',
      catalogue: { ...SELF_PLAY_CATALOGUE, rosters },
      seed: 'bench',
      players: [PLAYERS.tactical, PLAYERS.tactical],
      games: GAMES,
      now: () => performance.now(),
    });
    if (safeMoves > 0) throw new Error(warnings.join(' '));
    const name = `a turn of tactical at 2,000 points, ${rosters.map(sizeOf).join(' models against ')}`;
    report({ name: `${name} (median)`, value: turnMs.median, unit: 'ms', target: 2000 });
    report({ name: `${name} (worst)`, value: turnMs.max, unit: 'ms', target: 5000 });
  }
  report({ name: 'peak memory of the process', value: process.resourceUsage().maxRSS / 1024, unit: 'MB', target: 500 });
}
