import { PLAYERS } from '#shared/tabletop/opponent/players';
import { boardOfPair } from '#shared/tabletop/opponent/self-play';
import { audit } from '#test/support/audit';
import { hasCorpus } from '#test/support/corpus';
import { corpusCatalogue, menagerie } from '#test/support/corpus-armies';
import { report } from '../bench/measure';

/** The corpus's rosters meet two by two, and then armies with aircraft, titans and fortifications do. */
export default async function run() {
  if (!hasCorpus) return console.error('Skipped: there is no corpus.');
  const catalogues = { 'rosters of the corpus': await corpusCatalogue(), 'odd armies': menagerie(12) };
  for (const [kind, catalogue] of Object.entries(catalogues)) {
    const count = catalogue.rosters.length;
    let faulty = 0;
    for (let pair = 0; pair < count / 2; pair++) {
      const board = boardOfPair({ edition: '10th', catalogue, seed: 'corpus' }, pair);
      const { faults } = audit({ board, players: [PLAYERS.tactical, PLAYERS.tactical], seed: `${kind} ${pair}` });
      for (const fault of faults) console.error(fault);
      if (faults.length > 0) faulty++;
      console.error(`${pair + 1} of ${Math.ceil(count / 2)} games among the ${kind}`);
    }
    report({
      name: `games with a stall, refusal or other fault, among ${count} ${kind}`,
      value: faulty,
      unit: '',
      target: 0,
    });
    if (faulty > 0) throw new Error(`${faulty} games among the ${kind} had faults`);
  }
}
