import { SELF_PLAY_CATALOGUE, SELF_PLAY_TABLES } from '#shared/starter/self-play';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { coreStratagemsOf } from '#shared/tabletop/phases/stratagems/offers';
import { audit, featuresOf } from '#test/support/audit';
import { hasCorpus } from '#test/support/corpus';
import { menagerie } from '#test/support/corpus-armies';
import { cramped, ordeal, startersOf } from '#test/support/ordeals';
import { report } from '../bench/measure';

const GAMES = Number(process.env.HALFRANGE_GAMES ?? 60);
const { random, greedy } = PLAYERS;

export default async function run() {
  const tables = SELF_PLAY_TABLES['11th'];
  const catalogues = [
    { ...SELF_PLAY_CATALOGUE, tables },
    cramped(hasCorpus ? menagerie(80) : startersOf(500)),
    { ...startersOf(500), tables },
    cramped(startersOf(1000)),
  ];
  const seen = new Set<string>();
  let faulty = 0;
  for (let game = 0; game < GAMES; game++) {
    const seed = `soak ${game}`;
    const board = ordeal(
      catalogues[game % catalogues.length],
      seed,
      Math.floor(game / catalogues.length),
      game % 3 === 1 ? 30 : 0,
      '11th',
    );
    const { steps, faults } = audit({ board, players: [random, game % 3 === 2 ? greedy : random], seed });
    for (const fault of faults) console.error(fault);
    if (faults.length > 0) faulty++;
    for (const feature of steps.flatMap(featuresOf)) seen.add(feature);
    if (game % 4 === 3) console.error(`${game + 1} games`);
  }
  const unseen = ['declare', 'act', ...coreStratagemsOf(EDITIONS['11th']).map(({ name }) => name)].filter(
    (each) => !seen.has(each),
  );
  report({ name: `11th-edition games with a fault, of ${GAMES}`, value: faulty, unit: '', target: 0 });
  if (faulty > 0 || unseen.length > 0)
    throw new Error(`${faulty} games had faults. Never seen: ${unseen.join(', ') || 'nothing'}`);
}
