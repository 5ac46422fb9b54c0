import { SELF_PLAY_CATALOGUE } from '#shared/starter/self-play';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { kindsIn } from '#shared/tabletop/opponent/self-play';
import { coreStratagemsOf } from '#shared/tabletop/phases/stratagems/offers';
import { audit, featuresOf } from '#test/support/audit';
import { hasCorpus } from '#test/support/corpus';
import { corpusCatalogue, menagerie } from '#test/support/corpus-armies';
import { cramped, ordeal, startersOf } from '#test/support/ordeals';
import { report } from '../bench/measure';

const GAMES = Number(process.env.HALFRANGE_GAMES ?? 200);

const OTHER_DEEDS = ['switch', 'set-standing', 'choose-casualties', 'split', 'floor', 'waypoint', 'pivot'];
const EXPECTED = [...kindsIn('10th'), ...coreStratagemsOf(EDITIONS['10th']).map(({ name }) => name), ...OTHER_DEEDS];

export default async function run() {
  const corpus = hasCorpus ? await corpusCatalogue() : startersOf(1000);
  const [small, tight] = [startersOf(500), cramped(startersOf(500))];
  // An audited game at 2,000 points takes as long as ten small ones, which meet the same rules.
  const catalogues = [
    SELF_PLAY_CATALOGUE,
    corpus,
    cramped(startersOf(1000)),
    cramped(SELF_PLAY_CATALOGUE),
    ...Array(4).fill(hasCorpus ? cramped(menagerie(80)) : tight),
    ...Array(6).fill([small, tight]).flat(),
  ];
  const seen = new Set<string>();
  let [faulty, commands] = [0, 0];
  for (let game = 0; game < GAMES; game++) {
    const pair = game + Math.floor(game / catalogues.length);
    const board = ordeal(catalogues[game % catalogues.length], `soak ${game}`, pair, game % 3 === 2 ? 30 : 0);
    const { steps, faults } = audit({ board, players: [PLAYERS.random, PLAYERS.random], seed: `soak ${game}` });
    for (const fault of faults) console.error(fault);
    if (faults.length > 0) faulty++;
    commands += steps.length;
    for (const feature of steps.flatMap(featuresOf)) seen.add(feature);
    if (game % 20 === 19) console.error(`${game + 1} games, ${commands} commands`);
  }
  const unseen = EXPECTED.filter((feature) => !seen.has(feature));
  report({ name: `games with a fault, of ${GAMES} between random players`, value: faulty, unit: '', target: 0 });
  report({ name: 'kinds of command and stratagem that never occurred', value: unseen.length, unit: '', target: 0 });
  if (faulty > 0 || unseen.length > 0)
    throw new Error(`${faulty} games had faults. Never seen: ${unseen.join(', ') || 'nothing'}`);
}
