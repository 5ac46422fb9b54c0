import { groupBy, unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import { asName } from '../bsdata/catalogue';
import { draftLibrary, idFrom, MAX_DATASHEETS, type ImportedLibrary } from '../community-library-draft';
import { vocabularyOf } from '../rule-text/keywords';
import { withBorrowedLeaders } from '../rule-text/leaders';
import { readDatasheet } from './datasheet';
import { readDetachments } from './detachments';
import type { Row, Table, TableName } from './tables';

export const WAHAPEDIA = 'Wahapedia';

const NEEDED: TableName[] = ['Datasheets', 'Datasheets_models', 'Datasheets_wargear'];
const WANTED: TableName[] = [
  'Abilities',
  'Datasheets_abilities',
  'Datasheets_keywords',
  'Datasheets_leader',
  'Datasheets_models_cost',
  'Datasheets_unit_composition',
  'Factions',
];

function indexed(rows: readonly Row[], keyOf: (row: Row) => string): Map<string, Row[]> {
  return new Map(groupBy(rows, keyOf).map((group) => [keyOf(group[0]), group]));
}

/** A spreadsheet drops the zeros that ids start with. */
function idIn(row: Row, column: string): string {
  return row(column).replace(/^0+/, '');
}

export function readWahapedia(given: readonly Table[], onProgress: (share: number) => void): Result<ImportedLibrary> {
  const tables = new Map(given.map(({ name, rows }) => [name, rows]));
  const rowsOf = (name: TableName): Row[] => tables.get(name) ?? [];
  const absent = (names: readonly TableName[]): string =>
    names
      .filter((name) => !tables.has(name))
      .map((name) => `${name}.csv`)
      .join(', ');

  const editions = unique(rowsOf('Source').map((row) => row('edition'))).filter(
    (edition) => /^\d+$/.test(edition) && edition !== '0',
  );
  const link = rowsOf('Datasheets')[0]?.('link') ?? '';
  const edition = Number(/\/wh40k(\d+)ed\//.exec(link)?.[1] ?? editions.map(Number).toSorted((a, b) => b - a)[0] ?? 10);
  const game = /wahapedia\.\w+\/(?!wh40k)([\w-]+)/.exec(link)?.[1];
  if (game) return refuse('other-game', `It is Wahapedia’s export for another game, “${game}”.`);
  if (edition !== 10 && edition !== 11)
    return refuse(
      'edition',
      `It is Wahapedia’s export for the ${edition}th edition. Halfrange reads the 10th and 11th.`,
    );
  if (absent(NEEDED))
    return refuse(
      'incomplete',
      `Wahapedia’s tables are imported together as downloaded, with | between columns. These are missing: ${absent(NEEDED)}.`,
    );
  if (rowsOf('Datasheets').length > MAX_DATASHEETS)
    return refuse('too-large', `A library has at most ${MAX_DATASHEETS} datasheets.`);

  const editionId = edition === 10 ? '10th' : '11th';
  const draft = draftLibrary(WAHAPEDIA, editionId);
  for (const { name, damage } of given) if (damage) draft.warn(`${name}.csv is left out. ${damage}`);
  if (absent(WANTED)) draft.warn(`These tables are missing, and so is what they hold: ${absent(WANTED)}.`);
  const byId = (name: TableName): Map<string, Row[]> => indexed(rowsOf(name), (row) => idIn(row, 'id'));
  const [sheets, abilities, factions] = [byId('Datasheets'), byId('Abilities'), byId('Factions')];
  const bySheet = new Map(
    [...tables].map(([name, rows]) => [
      name,
      indexed(rows, (row) => idIn(row, 'datasheet_id') || idIn(row, 'leader_id')),
    ]),
  );
  const factionOf = (row: Row): string => asName(factions.get(row('faction_id'))?.[0]?.('name') ?? row('faction_id'));
  const statedBases: string[] = [];

  let done = 0;
  for (const [id, [sheet]] of sheets) {
    if (!sheet) continue;
    const rows = (name: TableName): Row[] =>
      (bySheet.get(name)?.get(id) ?? []).toSorted((a, b) => Number(a('line')) - Number(b('line')) || 0);
    const sharedAbility = (abilityId: string): Row | undefined => {
      const versions = abilities.get(abilityId.replace(/^0+/, '')) ?? [];
      return versions.slice(0, 100).find((row) => row('faction_id') === sheet('faction_id')) ?? versions[0];
    };
    const source = {
      sheet,
      rows,
      sharedAbility,
      faction: factionOf(sheet),
      leads: rows('Datasheets_leader')
        .map((row) => asName(sheets.get(idIn(row, 'attached_id'))?.[0]?.('name') ?? ''))
        .filter(Boolean),
      onStatedBase: (kindId: string): void => void statedBases.push(`${idFrom(idIn(sheet, 'id'))}:${kindId}`),
    };
    draft.add(asName(sheet('name')) || 'Unnamed', (context) => readDatasheet(source, context));
    onProgress(++done / sheets.size);
  }
  const vocabulary = vocabularyOf(unique(rowsOf('Datasheets_keywords').map((row) => asName(row('keyword')))));
  const detachments = readDetachments(rowsOf('Stratagems'), {
    edition: editionId,
    vocabulary,
    factionOf,
    warn: draft.warn,
  });
  const library = draft.finish();
  return ok({ ...library, datasheets: withBorrowedLeaders(library.datasheets), statedBases, detachments });
}
