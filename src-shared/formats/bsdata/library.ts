import { best, groupBy, sum, unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import { clipped } from '../../text';
import { draftLibrary, MAX_DATASHEETS, type ImportedLibrary } from '../community-library-draft';
import { refuseFile } from '../community-library-files';
import { factionIn } from '../roster-file/army';
import { editionOf } from '../roster-file/edition';
import { withBorrowedLeaders } from '../rule-text/leaders';
import { asName, flagAt, listAt, numberAt, textAt, type Catalogue } from './catalogue';
import { readDatasheet } from './datasheet';
import { Abandoned, linksAmong, OPTION_KEYS, type Entry, type Links } from './entries';

/** The work allowed, in proportion to the entries in the files. Real catalogues need a small part of it. */
const BASE_STEPS = 500_000;
const STEPS_PER_ENTRY = 500;

interface Root {
  entry: Entry;
  /** The catalogue that offers it. */
  file: Catalogue;
}

function systemIdOf({ isSystem, id, root }: Catalogue): string {
  return isSystem ? id : textAt(root, 'gameSystemId');
}

function editionAmong(files: readonly Catalogue[]): Result<string | null> {
  const editions: (string | null)[] = [];
  for (const [file] of groupBy(files, systemIdOf)) {
    const gameSystemId = systemIdOf(file);
    const system = files.find(({ isSystem, id }) => isSystem && id === gameSystemId);
    const edition = editionOf({ gameSystemId, gameSystemName: system?.name ?? '' }, 'a catalogue');
    if (!edition.ok) return refuseFile(file.name, edition);
    if (!system && edition.value === null) {
      const advice = 'Import it together with its game system file (.gst).';
      return refuse('other-game', `${file.name}: It is a catalogue for another game or an older edition. ${advice}`);
    }
    editions.push(edition.value);
  }
  if (unique(editions).length === 1) return ok(editions[0] ?? null);
  return refuse('edition', 'The catalogues are of more than one edition. Import one edition at a time.');
}

/** Each unit once, under the catalogue that defines it if that offers it. A unit that none offers is taken too. */
function rootsOf(files: readonly Catalogue[], links: Links, onMissing: (name: string) => void): Root[] {
  const entriesAt = (file: Catalogue, key: string): Root[] =>
    listAt(file.root, key).flatMap((element) => {
      links.startUnit(() => {});
      const entry = links.resolve(element, file);
      if (!entry) onMissing(asName(textAt(element, 'name')) || 'Unnamed');
      return entry ? [{ entry, file }] : [];
    });
  const linkedIds = new Set(
    files.flatMap((file) => [...file.targets.values()].map((element) => textAt(element, 'targetId'))),
  );
  const offered = files.flatMap((file) => ['selectionEntries', 'entryLinks'].flatMap((key) => entriesAt(file, key)));
  const unoffered = files
    .flatMap((file) => entriesAt(file, 'sharedSelectionEntries'))
    .filter(({ entry }) => !entry.ids.some((id) => linkedIds.has(id)));
  const hasModels = (entry: Entry, depth: number): boolean =>
    entry.type === 'model' ||
    (depth > 0 && links.under(entry, OPTION_KEYS).some((inner) => hasModels(inner, depth - 1)));
  const units = [...offered, ...unoffered].filter(
    ({ entry }) => entry.type === 'unit' || (entry.type !== 'group' && hasModels(entry, 2)),
  );
  return groupBy(units, ({ entry }) => entry.ids.at(-1) || entry.name).map(
    (same) => best(same, ({ entry, file }) => Number(entry.layers.at(-1)?.file === file)) ?? same[0],
  );
}

function missingFiles(files: readonly Catalogue[]): string[] {
  const ids = new Set(files.map(({ id }) => id));
  const wanted = files.flatMap((file) => listAt(file.root, 'catalogueLinks'));
  const absent = wanted
    .filter((link) => !ids.has(textAt(link, 'targetId')))
    .map((link) => asName(textAt(link, 'name')));
  return unique([...(files.some((file) => file.isSystem) ? [] : ['the game system file (.gst or .json)']), ...absent]);
}

function build(
  files: readonly Catalogue[],
  edition: string | null,
  onProgress: (share: number) => void,
): Result<ImportedLibrary> {
  const draft = draftLibrary('BSData', edition === '11th' ? edition : '10th');
  const absent = missingFiles(files);
  if (absent.length > 0)
    draft.warn(`The catalogues refer to files that are not among them: ${clipped(absent.join(', '), 500)}.`);

  const links = linksAmong(files, BASE_STEPS + STEPS_PER_ENTRY * sum(files, (file) => file.targets.size));
  const unreachable = new Set<string>();
  const roots = rootsOf(files, links, (name) => unreachable.add(name));
  if (roots.length + unreachable.size > MAX_DATASHEETS)
    return refuse('too-large', `A library has at most ${MAX_DATASHEETS} datasheets.`);
  const forces = files.filter((file) => file.isSystem).flatMap((file) => listAt(file.root, 'forceEntries'));
  const force = forces.find((each) => !flagAt(each, 'hidden') && !/crusade|boarding/i.test(textAt(each, 'name')));

  const namesakes = groupBy(roots, ({ entry }) => entry.name).filter((same) => same.length > 1);
  const repeated = new Set(namesakes.map(([{ entry }]) => entry.name));
  const contents = new Set<string>();
  for (const [index, { entry, file }] of roots.entries()) {
    const setting = { links, catalogueId: file.id, forceId: textAt(force ?? {}, 'id') };
    draft.add(entry.name, (context) => {
      const missing = new Set<string>();
      links.startUnit((name) => void missing.add(name));
      const sheet = readDatasheet(entry, setting, factionIn(file.name), context);
      const lost = clipped([...missing].join(', '), 200);
      if (lost) context.warn(`these links lead to nothing in the files, and are left out: ${lost}.`);
      const content =
        sheet.ok && repeated.has(entry.name) ? JSON.stringify({ ...sheet.value, id: '', reminders: [] }) : undefined;
      if (content && contents.has(content))
        return refuse('duplicate', 'The catalogue has it twice, and the other is kept');
      if (content) contents.add(content);
      return sheet;
    });
    onProgress((index + 1) / roots.length);
  }
  for (const name of unreachable)
    draft.add(name, () => refuse('missing', 'It is defined in a file that is not among these'));
  const library = draft.finish();
  return ok({ ...library, datasheets: withBorrowedLeaders(library.datasheets) });
}

export function readBsData(
  catalogues: readonly Catalogue[],
  onProgress: (share: number) => void,
): Result<ImportedLibrary> {
  // A folder may hold a catalogue both zipped and not, or two releases of it. The order of the files changes nothing.
  const files = groupBy(catalogues, (file) => `${systemIdOf(file)} ${file.id}`)
    .map((copies) => best(copies, (file) => numberAt(file.root, 'revision')) ?? copies[0])
    .toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const edition = editionAmong(files);
  if (!edition.ok) return edition;
  try {
    return build(files, edition.value, onProgress);
  } catch (error) {
    if (error instanceof Abandoned) return error.refused;
    throw error;
  }
}
