import { readdirSync } from 'node:fs';
import { readArmies } from '#main/cli/import';
import { SELF_PLAY_CATALOGUE } from '#shared/starter/self-play';
import type { Catalogue } from '#shared/tabletop/phases/game';
import { unwrap } from '#shared/result';
import { corpusPath } from './corpus';

/** Every 10th-edition roster file of the corpus, on the starter tables. */
export async function corpusCatalogue(): Promise<Catalogue> {
  const names = readdirSync(corpusPath('rosters')).filter((name) => !/8th|9th|11th|kill-team/.test(name));
  const files = names.toSorted().map((name) => corpusPath('rosters', name));
  const { rosters, weapons } = unwrap(await readArmies(files, undefined));
  return { rosters, weapons, tables: SELF_PLAY_CATALOGUE.tables };
}
