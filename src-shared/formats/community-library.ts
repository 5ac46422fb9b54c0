import { refuse, type Result } from '../result';
import type { Datasheet } from '../tabletop/army/datasheet';
import type { Roster } from '../tabletop/army/roster';
import type { WeaponProfile } from '../tabletop/army/weapon';

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** Its ids hold only within this value. `planLibraryUpdate` gives it lasting ones. */
export interface ImportedLibrary {
  source: string;
  datasheets: Datasheet[];
  weapons: WeaponProfile[];
  skipped: { name: string; reason: string }[];
  warnings: string[];
}

export interface LibraryItems {
  datasheets: readonly Datasheet[];
  weapons: readonly WeaponProfile[];
  rosters: readonly Roster[];
}

export interface LibraryUpdate {
  put: { datasheets: Datasheet[]; weapons: WeaponProfile[]; rosters: Roster[] };
  added: string[];
  changed: { name: string; differences: string[] }[];
  /** What the player had edited, and so was left as it is though the release says otherwise. */
  keptEdits: { name: string; differences: string[] }[];
  unchanged: number;
}

export function isCommunityFile(_name: string, _bytes: Uint8Array): boolean {
  return false;
}

export function readCommunityLibrary(
  _files: readonly NamedFile[],
  _onProgress?: (done: number, total: number) => void,
): Result<ImportedLibrary> {
  return refuse('unsupported', 'Community data is not read yet.');
}

export function planLibraryUpdate(
  _imported: ImportedLibrary,
  _library: LibraryItems,
  _newId: () => string,
): LibraryUpdate {
  return { put: { datasheets: [], weapons: [], rosters: [] }, added: [], changed: [], keptEdits: [], unchanged: 0 };
}
