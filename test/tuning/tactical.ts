// Tries other weights for the tactical player: node build/run.js test/tuning/tactical.ts GAMES RIVAL [CHANGE…]
// A change is `name=value`, or several joined by commas. With none, each weight is tried a third lower and higher.
import { BROKEN_CROSSROADS } from '#shared/starter/tables';
import { isPlayerName, PLAYERS } from '#shared/tabletop/opponent/players';
import { tacticalWith } from '#shared/tabletop/opponent/tactical/tactical';
import { WEIGHTS, type Weights } from '#shared/tabletop/opponent/tactical/weights';
import { deployed, DEPLOYMENTS } from '#shared/tabletop/table/deployments';
import { startersOf } from '#test/support/ordeals';
import { contest } from '#test/support/tactical-series';

const [count = '24', rival = 'greedy', ...asked] = process.argv.slice(2);
const games = Number(count);
if (!Number.isInteger(games) || games < 2 || !isPlayerName(rival))
  throw new Error(`Give a number of games, then one of ${Object.keys(PLAYERS).join(', ')}.`);

function changeOf(text: string): Partial<Weights> {
  const pairs = text.split(',').map((pair) => pair.split('='));
  const bad = pairs.find(([name, value]) => !Object.hasOwn(WEIGHTS, name) || !value || !(Number(value) >= 0));
  if (bad) throw new Error(`"${bad.join('=')}" is not one of ${Object.keys(WEIGHTS).join(', ')} with a number.`);
  return Object.fromEntries(pairs.map(([name, value]) => [name, Number(value)]));
}

// Neither these armies nor this table are among those that `halfrange play` measures on.
const tables = DEPLOYMENTS.map(({ id }) => ({ ...BROKEN_CROSSROADS, ...deployed(id, BROKEN_CROSSROADS), id }));
const catalogue = { ...startersOf(1000), tables };

const sweep = Object.entries(WEIGHTS).flatMap(([name, value]) =>
  [2 / 3, 4 / 3].map((factor) => ({ [name]: Number((value * factor).toPrecision(2)) })),
);
for (const change of asked.length > 0 ? asked.map(changeOf) : [{}, ...sweep]) {
  const player = () => tacticalWith({ ...WEIGHTS, ...change });
  const { margin, text } = contest({ edition: '10th', catalogue, seed: 'tuning' }, [player, PLAYERS[rival]], games);
  console.log(`${JSON.stringify(change)} leads by ${margin.toFixed(2)} markers; ${text}`);
}
