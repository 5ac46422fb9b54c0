import { wilson } from '#shared/dice/interval';
import { percent } from '#shared/text';
import type { PlayerMaker } from '#shared/tabletop/opponent/player';
import { selfPlay, type Programme } from '#shared/tabletop/opponent/self-play';
import { missionOf } from '#shared/tabletop/phases/missions';
import { totalOf } from '#shared/tabletop/phases/objectives';

/** Milliseconds of processor time, which other programs on the machine do not inflate. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The first player's record over a series. `margin` is its mean lead in markers scored, which varies less than wins. */
export function contest(programme: Programme, players: readonly [PlayerMaker, PlayerMaker], games: number) {
  let lead = 0;
  const answer = selfPlay({
    ...programme,
    players,
    games,
    now: processorTime,
    watch({ after: { game } }, place) {
      if (!game.verdict) return;
      const [own, other] = place % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
      lead += (totalOf(game, own) - totalOf(game, other)) / missionOf(game).pointsPerMarker;
    },
  });
  const { rate, low, high } = wilson(answer.wins[0], games);
  const record = `${answer.wins[0]} won, ${answer.draws} drawn, ${answer.wins[1]} lost`;
  const text = `${record}: ${percent(rate)}, 95% interval ${percent(low)} to ${percent(high)}`;
  return { ...answer, rate, margin: lead / games, text };
}
