import { readdirSync } from 'node:fs';
import { readArmies } from '#main/cli/import-outcome';
import { libraryOf } from '#shared/api/library';
import { planLibraryUpdate, readCommunityLibrary } from '#shared/formats/community-library';
import { times } from '#shared/lists';
import { unwrap } from '#shared/result';
import { SELF_PLAY_CATALOGUE } from '#shared/starter/self-play';
import { unitFrom } from '#shared/tabletop/army/datasheet';
import { PLAIN_ROSTER } from '#shared/tabletop/army/roster';
import { chanceFrom } from '#shared/tabletop/opponent/chance';
import type { Catalogue } from '#shared/tabletop/phases/game';
import { hasKeyword } from '#shared/tabletop/rules/keywords';
import { corpusFiles, corpusPath } from './corpus';

/** Every 10th-edition roster file of the corpus, on the starter tables. */
export async function corpusCatalogue(): Promise<Catalogue> {
  const names = readdirSync(corpusPath('rosters')).filter((name) => !/8th|9th|11th|kill-team/.test(name));
  const files = names.toSorted().map((name) => corpusPath('rosters', name));
  const { rosters, weapons } = unwrap(await readArmies(files, undefined));
  return { rosters, weapons, tables: SELF_PLAY_CATALOGUE.tables };
}

/** Armies that nobody would field, drawn from the corpus's datasheets for the rules that the starters seldom meet. */
export function menagerie(count: number): Catalogue {
  let ids = 0;
  const newId = () => `id-${++ids}`;
  const imported = unwrap(readCommunityLibrary(corpusFiles('wahapedia')));
  const { datasheets, weapons } = planLibraryUpdate(
    imported,
    libraryOf(() => []),
    newId,
  ).put;
  const chance = chanceFrom('menagerie');
  const draw = (suits) => unitFrom(chance.pick(datasheets.filter(suits)) ?? chance.pick(datasheets), newId());
  const is =
    (...wanted: string[]) =>
    ({ keywords }) =>
      hasKeyword(keywords, ...wanted);
  const rosters = times(count, (place) => {
    const guard = draw(({ keywords, leads }) => hasKeyword(keywords, 'Infantry') && leads.length === 0);
    const leaders = times(2, () => ({ ...draw(({ leads }) => leads.length > 0), attachedTo: guard.id }));
    const others = [
      is('Titanic', 'Fortification'),
      is('Aircraft'),
      is('Infantry'),
      ({ transport }) => transport,
      ({ core }) => core.deepStrike || core.scouts || core.infiltrators,
      () => true,
    ].map(draw);
    return { ...PLAIN_ROSTER, id: newId(), name: `Menagerie ${place + 1}`, units: [guard, ...leaders, ...others] };
  });
  return { rosters, weapons, tables: SELF_PLAY_CATALOGUE.tables };
}
