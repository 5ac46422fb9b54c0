import { MAX_NAME_LENGTH, validate } from '../fields';
import { groupBy } from '../lists';
import type { Result } from '../result';
import { datasheetSchema, sheetWeaponIds, type Datasheet } from '../tabletop/army/datasheet';
import type { Detachment } from '../tabletop/army/detachment';
import type { CarriedWeapon } from '../tabletop/army/roster';
import type { WeaponProfile } from '../tabletop/army/weapon';
import type { EditionId } from '../tabletop/rules/edition';
import { clipped } from '../text';
import { capped, weaponRegister } from './roster-file/army';
import { nameKey } from './roster-file/names';
import type { UnitContext } from './roster-file/unit';

export const MAX_DATASHEETS = 10_000;
const MAX_WARNINGS = 2000;

/** Its ids hold only within this value. `planLibraryUpdate` gives it lasting ones. */
export interface ImportedLibrary {
  source: string;
  datasheets: Datasheet[];
  weapons: WeaponProfile[];
  skipped: { name: string; reason: string }[];
  warnings: string[];
  /** The models whose base the source states, as `datasheet id:kind id`. All other bases are estimates. */
  statedBases?: string[];
  detachments?: Detachment[];
  /** Wahapedia’s data, where it came along with BSData’s. */
  supplement?: ImportedLibrary;
}

export interface LibraryDraft {
  warn: (message: string) => void;
  /** Keeps the datasheet that `read` gives, or else lists it with the reason. */
  add: (name: string, read: (context: UnitContext) => Result<Datasheet>) => void;
  finish: () => ImportedLibrary;
}

/** An id that stays the same from one release to the next. */
export function idFrom(text: string): string {
  return text.replace(/[^\w-]+/g, '-').slice(0, 70) || 'unnamed';
}

/** Legends and the like are marked in brackets by one source and not by the other. */
export function sheetKey(name: string): string {
  return nameKey(name.replace(/ ?\[[^\]]*\]/g, ''));
}

/** Each weapon once, less those that the model has by default. */
export function optionsBeside(defaults: readonly CarriedWeapon[], options: readonly CarriedWeapon[]): CarriedWeapon[] {
  const keyOf = ({ profiles }: CarriedWeapon): string => profiles.toSorted().join();
  const held = new Map(defaults.map((weapon) => [keyOf(weapon), weapon.count]));
  return groupBy(options, keyOf)
    .map(([first]) => first)
    .filter((weapon) => held.get(keyOf(weapon)) !== weapon.count);
}

/** Each edition of a provider's data is a source of its own, so importing one leaves the other alone. */
export function draftLibrary(provider: string, edition: EditionId): LibraryDraft {
  const source = edition === '10th' ? provider : `${provider}, ${edition} edition`;
  const { weaponId, profiles } = weaponRegister();
  const datasheets = new Map<string, Datasheet>();
  const skipped: ImportedLibrary['skipped'] = [];
  const warnings = new Set<string>();
  return {
    warn: (message) => void warnings.add(message),
    add(name, read) {
      const notes: string[] = [];
      const drafted = read({ edition, weaponId, warn: (message) => void notes.push(`${name}: ${message}`) });
      const sheet = drafted.ok ? validate(datasheetSchema, drafted.value) : drafted;
      if (sheet.ok && !datasheets.has(sheet.value.id)) {
        datasheets.set(sheet.value.id, sheet.value);
        for (const note of notes) warnings.add(note);
      } else {
        const reason = sheet.ok ? 'Another datasheet has the same id' : sheet.refusal.message;
        skipped.push({ name: clipped(name, MAX_NAME_LENGTH), reason: `${reason}.` });
      }
    },
    finish() {
      const used = new Set([...datasheets.values()].flatMap(sheetWeaponIds));
      const weapons = profiles().filter(({ id }) => used.has(id));
      return {
        source,
        datasheets: [...datasheets.values()],
        weapons,
        skipped,
        warnings: capped([...warnings], MAX_WARNINGS),
      };
    },
  };
}
