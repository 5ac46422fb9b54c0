// Measures what each weight of the tactical player is worth: node build/run.js test/tuning/tactical.ts GAMES [NAME…]
// Each game is played twice against `greedy`, with every named weight at random high or low, and then the other way round.
// One game says little, so all the weights share all the games.
import { sum, times } from '#shared/lists';
import { chanceFrom } from '#shared/tabletop/opponent/chance';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { boardOfPair, playMatch } from '#shared/tabletop/opponent/self-play';
import { tacticalWith } from '#shared/tabletop/opponent/tactical/tactical';
import { WEIGHTS } from '#shared/tabletop/opponent/tactical/weights';
import { missionOf } from '#shared/tabletop/phases/missions';
import { totalOf } from '#shared/tabletop/phases/objectives';
import { opponentOf, SIDES } from '#shared/tabletop/phases/pieces';
import { tuningGrounds } from './grounds';

const FACTOR = 1.6;

const [count = '', ...asked] = process.argv.slice(2);
const trials = Number(count) / 2;
const names = asked.length > 0 ? asked : Object.keys(WEIGHTS);
if (!Number.isInteger(trials) || trials < 2 || !names.every((name) => Object.hasOwn(WEIGHTS, name)))
  throw new Error(`Give an even number of games from 4 up, then any of ${Object.keys(WEIGHTS).join(', ')}.`);

/** In markers scored, which varies less than winning does. */
function leadIn(trial: number, signs: number[]): number {
  const [pair, side] = [Math.floor(trial / 2), SIDES[trial % 2]];
  const edition = pair % 3 === 2 ? '11th' : '10th';
  const board = boardOfPair({ edition, catalogue: tuningGrounds(edition, `tuning ${pair}`), seed: 'tuning' }, pair);
  const changes = names.map((name, place) => [name, WEIGHTS[name] * FACTOR ** signs[place]]);
  const player = () => tacticalWith({ ...WEIGHTS, ...Object.fromEntries(changes) });
  const players = side === 0 ? ([player, PLAYERS.greedy] as const) : ([PLAYERS.greedy, player] as const);
  const { game } = playMatch({ board, players, seed: `tuning ${trial}` });
  return (totalOf(game, side) - totalOf(game, opponentOf(side))) / missionOf(game).pointsPerMarker;
}

const chance = chanceFrom('weights');
const results = times(trials, (trial) => {
  const signs = names.map(() => (chance.happens(0.5) ? 1 : -1));
  const leads = [1, -1].map((way) =>
    leadIn(
      trial,
      signs.map((sign) => way * sign),
    ),
  );
  return { signs, leads };
});

const meanOf = (values: number[]) => sum(values, (value) => value) / values.length;
console.log(`Mean lead: ${meanOf(results.flatMap(({ leads }) => leads)).toFixed(2)} markers`);
for (const [place, name] of names.entries()) {
  const gains = results.map(({ signs, leads: [first, second] }) => signs[place] * (first - second));
  const mean = meanOf(gains);
  const error = Math.sqrt(meanOf(gains.map((gain) => (gain - mean) ** 2)) / (trials - 1));
  console.log(`${name.padEnd(14)}high leads low by ${mean.toFixed(2)} ± ${error.toFixed(2)}`);
}
