import { clamp, sum } from '../lists';
import { refuse, type Result } from '../result';
import { clipped, plural } from '../text';
import { readCatalogue, type Catalogue } from './bsdata/catalogue';
import { readBsData } from './bsdata/library';
import type { ImportedLibrary } from './community-library-draft';
import { refuseFile, sourceOf, unpackAll, unpackedSize } from './community-library-files';
import { readUnzipped } from './roster-file/document';
import type { NamedFile } from './roster-file/zip';
import { readWahapedia } from './wahapedia/library';
import { readTable, type Table } from './wahapedia/tables';

export { isCommunityFile } from './community-library-files';
export { planLibraryUpdate } from './community-library-update';
export type { ImportedLibrary, NamedFile };

/** These bound memory, where the limits on bytes would not. Real catalogues reach the limits on bytes first. */
const MAX_LIBRARY_NODES = 10_000_000;
const MAX_CATALOGUE_NODES = 2_000_000;
const MAX_TABLE_ROWS = 600_000;
/** Progress runs to this: the first half is parsing, and the second is building datasheets. */
const STEPS = 1000;
const NAMED_AS_DATA = /\.(?:catz?|gstz?|csv)$/i;

function whyNothing([first, ...others]: readonly string[], only: NamedFile | undefined): Result<never> {
  const wanted = 'Import BSData’s catalogues with their game system file, or the tables of Wahapedia’s export.';
  if (first === undefined && !only) return refuse('empty', `There are no files. ${wanted}`);
  if (only?.bytes.length === 0) return refuse('empty', `${only.name}: It is empty.`);
  const names = only?.name ?? `${first}${others.length > 0 ? ` and ${plural(others.length, 'other file')}` : ''}`;
  return refuse('not-a-library', `${names}: No catalogue or table is there. ${wanted}`);
}

/** Reads BSData's catalogues or Wahapedia's export, loose or zipped. Given both, it reads Wahapedia's as a supplement. */
export function readCommunityLibrary(
  files: readonly NamedFile[],
  onProgress: (done: number, total: number) => void = () => {},
): Result<ImportedLibrary> {
  const catalogues: Catalogue[] = [];
  const tables: Table[] = [];
  const others: string[] = [];
  const budget = { limit: MAX_LIBRARY_NODES, used: 0 };
  const rows = { limit: MAX_TABLE_ROWS, used: 0 };
  const size = sum(files, unpackedSize) || 1;
  let bytesRead = 0;
  for (const file of unpackAll(files)) {
    if (!file.ok) return file;
    const { name, bytes } = file.value;
    const source = sourceOf(bytes);
    if (source === 'BSData') {
      const document = readUnzipped(bytes, budget, MAX_CATALOGUE_NODES);
      const catalogue = document.ok ? readCatalogue(document.value) : document;
      if (!catalogue.ok) return refuseFile(name, catalogue);
      catalogues.push(catalogue.value);
    } else if (source === 'Wahapedia') {
      const table = readTable(bytes, rows);
      if (!table.ok) return refuseFile(name, table);
      tables.push(table.value);
    } else others.push(name);
    bytesRead += bytes.length;
    onProgress(Math.round((clamp(bytesRead / size, 0, 1) * STEPS) / 2), STEPS);
  }
  if (catalogues.length + tables.length === 0) return whyNothing(others, files.length === 1 ? files[0] : undefined);

  const onBuilt = (share: number): void => onProgress(Math.round(((1 + share) * STEPS) / 2), STEPS);
  const library = catalogues.length > 0 ? readBsData(catalogues, onBuilt) : readWahapedia(tables, onBuilt);
  if (!library.ok) return library;
  const { datasheets, skipped, warnings } = library.value;
  if (datasheets.length === 0) {
    const cause = skipped[0]
      ? `${skipped[0].name}: ${skipped[0].reason}`
      : (warnings[0] ?? 'Import the factions’ files too.');
    return refuse('empty', `The files hold no datasheet that can be read. ${cause}`);
  }
  if (catalogues.length > 0 && tables.length > 0) {
    const supplement = readWahapedia(tables, () => {});
    if (!supplement.ok) return supplement;
    library.value.supplement = supplement.value;
  }
  const unread = others.filter((name) => NAMED_AS_DATA.test(name)).join(', ');
  if (unread) warnings.unshift(`These files hold no catalogue or table and are left out: ${clipped(unread, 500)}.`);
  return library;
}
