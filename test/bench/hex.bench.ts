import { damageOf } from '#shared/hex/damage/formula';
import { openShot } from '#shared/hex/damage/spread';
import { PLAYERS, type Player } from '#shared/hex/opponent/players';
import { selfPlay } from '#shared/hex/opponent/self-play';
import type { HexContent } from '#shared/hex/rules/content';
import { reachableHexes } from '#shared/hex/rules/movement';
import { damageField, previewShot } from '#shared/hex/rules/preview';
import { startGame } from '#shared/hex/rules/state';
import { times } from '#shared/lists';
import { HEX_STARTER, starterGames } from '#shared/starter/hex/library';
import { DEFAULT_SETTINGS } from '#shared/starter/hex/settings';
import { WEAPONS } from '#shared/starter/hex/weapons';
import { largestGame } from '#test/support/hex-large';
import { median, percentile, report, timeRuns } from './measure';

const perSecond = (count: number, work: (run: number) => unknown) =>
  (1000 * count) / median(timeRuns(work, { runs: 5, warmUp: 1 }));
const series = (contents: HexContent[], player: Player, games: number, seed: number) =>
  selfPlay({ contents, players: [player, player], games, seed: `${seed}`, now: () => performance.now() });

function formula() {
  const shots = HEX_STARTER.weapons.flatMap((weapon) =>
    times(weapon.maxRange - weapon.minRange + 1, (step) => openShot(weapon, weapon.minRange + step)).flatMap((shot) =>
      [0, 30, 40].flatMap((cover) => [0, 40].map((armor) => ({ ...shot, cover, armor }))),
    ),
  );
  const count = 1_000_000;
  const value = perSecond(count, () => {
    let total = 0;
    for (let n = 0; n < count; n++) {
      const luck = { random: 85 + (n % 31), critical: n % 20 === 0 };
      total += damageOf(shots[n % shots.length]!, luck, DEFAULT_SETTINGS).final;
    }
    if (total < count) throw new Error('Some shots were out of range');
  });
  report({ name: 'formula evaluations', value, unit: '/s', target: 1_000_000, higherIsBetter: true });
}

function games() {
  const value = perSecond(120, (run) => series(starterGames(), PLAYERS.greedy, 120, run));
  report({ name: 'five-a-side games between greedy players', value, unit: '/s', target: 100, higherIsBetter: true });
}

function slowestTurn(name: string, contents: () => HexContent[], count: number) {
  const value = median(times(5, (run) => series(contents(), PLAYERS.tactical, count, run).turnMs.max));
  report({ name: `tactical's slowest turn, ${name}`, value, unit: 'ms', target: 100 });
}

/** The engine's share of a frame at its worst: a weapon that reaches every hex. */
function dragStep() {
  const large = largestGame();
  const weapon = { ...WEAPONS.assaultRifle, maxRange: 100 };
  const content = { ...large, actors: large.actors.map((actor) => ({ ...actor, weapon })) };
  const state = startGame(content);
  const [actor, enemy] = [state.actors[0]!, state.actors[12]!];
  const steps = timeRuns((run) => {
    const from = { x: run % 64, y: (run * 7) % 64 };
    return [
      reachableHexes(state, content, actor),
      damageField(state, content, actor, from),
      previewShot(content, actor, enemy, from),
    ];
  });
  report({
    name: 'reach, damage field and preview on 64×64, p95',
    value: percentile(steps, 95),
    unit: 'ms',
    target: 8,
  });
}

export default async function run() {
  formula();
  games();
  slowestTurn('five a side', starterGames, 12);
  slowestTurn('twelve a side on 64×64', () => [largestGame()], 2);
  dragStep();
}
