import { groupBy } from '../lists';
import { datasheetSchema, refreshedUnit, sheetWeaponIds, type Datasheet } from '../tabletop/army/datasheet';
import type { Detachment } from '../tabletop/army/detachment';
import type { CarriedWeapon, Roster, Unit } from '../tabletop/army/roster';
import { weaponFingerprint, type WeaponProfile } from '../tabletop/army/weapon';
import { weaponText } from '../tabletop/army/weapon-text';
import type { ImportedLibrary } from './community-library-draft';
import { digest, mergeSheet } from './community-library-merge';
import { counterpartKind, counterpartsAmong, supplied } from './community-library-supply';
import { nameKey } from './roster-file/names';
import { WAHAPEDIA } from './wahapedia/library';

export interface LibraryItems {
  datasheets: readonly Datasheet[];
  weapons: readonly WeaponProfile[];
  rosters: readonly Roster[];
  detachments?: readonly Detachment[];
}

export interface LibraryUpdate {
  put: { datasheets: Datasheet[]; weapons: WeaponProfile[]; rosters: Roster[]; detachments?: Detachment[] };
  added: string[];
  changed: { name: string; differences: string[] }[];
  /** What the player had edited, and so was left as it is though the release says otherwise. */
  keptEdits: { name: string; differences: string[] }[];
  unchanged: number;
}

/** The library as the import leaves it, and what there is to tell of each datasheet that it touched. */
interface Plan {
  sheets: Map<string, Datasheet>;
  weapons: Map<string, WeaponProfile>;
  idsByPrint: Map<string, string>;
  notes: Map<string, Note>;
  newId: () => string;
}

interface Note {
  differences: string[];
  keptEdits: string[];
  /** The profiles that the release changed, each with the id of its new version. */
  successors: Map<string, string>;
}

function noteOn(plan: Plan, id: string): Note {
  const note = plan.notes.get(id) ?? { differences: [], keptEdits: [], successors: new Map() };
  plan.notes.set(id, note);
  return note;
}

function printOf(weapon: WeaponProfile): string {
  return digest(weaponFingerprint(weapon));
}

function swapped(weapons: readonly CarriedWeapon[], ids: ReadonlyMap<string, string>): CarriedWeapon[] {
  return weapons.map((weapon) => ({ ...weapon, profiles: weapon.profiles.map((id) => ids.get(id) ?? id) }));
}

function rearmed(sheet: Datasheet, ids: ReadonlyMap<string, string>): Datasheet {
  const models = sheet.models.map((kind) => ({
    ...kind,
    weapons: swapped(kind.weapons, ids),
    options: swapped(kind.options, ids),
  }));
  return { ...sheet, models };
}

function weaponChange(old: WeaponProfile, next: WeaponProfile): string {
  const after: Record<string, string> = weaponText(next);
  const fields = Object.entries(weaponText(old)).filter(([field, text]) => text !== after[field]);
  return fields
    .map(([field, text]) => `${field === 'ap' ? 'AP' : field} ${text || 'none'} → ${after[field] || 'none'}`)
    .join(', ');
}

/** Gives a release's weapons their ids in the library. A profile that the player edited stands for its successor. */
function adoptWeapons(
  released: readonly WeaponProfile[],
  mine: Datasheet | undefined,
  note: Note,
  plan: Plan,
): { ids: Map<string, string>; prints: Record<string, string> } {
  const newPrints = released.map(printOf);
  const former = Object.entries(mine?.origin?.weapons ?? {}).flatMap(([id, print]) => {
    const weapon = plan.weapons.get(id);
    return weapon ? [{ weapon, print }] : [];
  });
  const retired = new Set(former.filter(({ print }) => !newPrints.includes(print)));
  const [ids, prints] = [new Map<string, string>(), {} as Record<string, string>];
  for (const [index, weapon] of released.entries()) {
    const print = newPrints[index] ?? '';
    let id = former.find((old) => old.print === print)?.weapon.id;
    const old = id
      ? undefined
      : [...retired].find(
          (each) =>
            nameKey(each.weapon.name) === nameKey(weapon.name) &&
            (each.weapon.range === 'melee') === (weapon.range === 'melee'),
        );
    if (old) retired.delete(old);
    if (old && printOf(old.weapon) !== old.print) {
      id = old.weapon.id;
      note.keptEdits.push(
        `${weapon.name}: your profile is kept (the release would give ${weaponChange(old.weapon, weapon) || 'it no effects'})`,
      );
    }
    id ??= plan.idsByPrint.get(print);
    if (id === undefined) {
      id = plan.newId();
      plan.weapons.set(id, { ...weapon, id });
      plan.idsByPrint.set(print, id);
    }
    if (old && id !== old.weapon.id) {
      note.successors.set(old.weapon.id, id);
      note.differences.push(`${weapon.name}: ${weaponChange(old.weapon, weapon)}`);
    }
    ids.set(weapon.id, id);
    prints[id] = print;
  }
  return { ids, prints };
}

function takeSheet(
  released: Datasheet,
  weapons: readonly WeaponProfile[],
  source: string,
  mine: Datasheet | undefined,
  plan: Plan,
): Datasheet {
  const id = mine?.id ?? plan.newId();
  const note = noteOn(plan, id);
  const { ids, prints } = adoptWeapons(weapons, mine, note, plan);
  const theirs = { ...rearmed(released, ids), id };
  const merged = mergeSheet(mine ?? theirs, theirs, (weaponId) => plan.weapons.get(weaponId)?.name ?? '');
  const origin = { source, key: released.id, parts: merged.parts, weapons: prints, supplied: merged.supplied };
  const sheet = { ...rearmed(merged.sheet, note.successors), origin };
  if (mine && !datasheetSchema.safeParse(sheet).success) {
    plan.notes.set(id, {
      differences: [],
      keptEdits: ['Your edits and the release do not fit together, so it is left as it is'],
      successors: new Map(),
    });
    return mine;
  }
  // A new version of a weapon is told of once, and not again for each list that holds it.
  note.differences.push(
    ...merged.differences.filter((line) => note.successors.size === 0 || !/, (?:weapons|options): changed$/.test(line)),
  );
  note.keptEdits.push(...merged.keptEdits);
  return sheet;
}

function take(imported: ImportedLibrary, plan: Plan): void {
  const { source } = imported;
  const isWahapedia = source.startsWith(WAHAPEDIA);
  const otherSource = isWahapedia ? source.replace(WAHAPEDIA, 'BSData') : source.replace('BSData', WAHAPEDIA);
  const from = (name: string): Datasheet[] => [...plan.sheets.values()].filter(({ origin }) => origin?.source === name);
  const [known, others] = [from(source), from(otherSource)];
  const byKey = new Map(
    groupBy(known, ({ origin }) => origin?.key ?? '').map((copies) => [copies[0].origin?.key, copies]),
  );
  const keys = new Set(imported.datasheets.map(({ id }) => id));
  // A release may give a datasheet a new id.
  const predecessor = counterpartsAmong([
    ...known.filter(({ origin }) => !keys.has(origin?.key ?? '')),
    ...(isWahapedia ? [] : others),
  ]);
  const counterpart = counterpartsAmong(isWahapedia ? others : []);
  const weapons = new Map(imported.weapons.map((weapon) => [weapon.id, weapon]));
  const taken = new Set<string>();

  for (const released of imported.datasheets) {
    const copies = byKey.get(released.id);
    const found = copies?.find(({ name }) => name === released.name) ?? copies?.[0] ?? predecessor(released);
    const mine = found && !taken.has(found.id) ? found : undefined;
    if (!mine && counterpart(released)) continue;
    let sheet = takeSheet(
      released,
      sheetWeaponIds(released).flatMap((id) => weapons.get(id) ?? []),
      source,
      mine,
      plan,
    );
    // Where BSData takes over from Wahapedia, its estimated bases do not replace the stated ones.
    if (mine?.origin?.source === otherSource) {
      sheet = supplied(sheet, mine, () => true).sheet;
      const note = noteOn(plan, sheet.id);
      note.differences = note.differences.filter((line) => !line.includes(', base: '));
    }
    taken.add(sheet.id);
    plan.sheets.set(sheet.id, sheet);
  }

  const stated = new Set(imported.statedBases);
  const donorOf = counterpartsAmong(imported.datasheets);
  for (const other of isWahapedia ? others : []) {
    const donor = donorOf(other);
    if (!donor) continue;
    const { sheet, differences } = supplied(other, donor, (kind) => stated.has(`${donor.id}:${kind.id}`));
    plan.sheets.set(sheet.id, sheet);
    noteOn(plan, sheet.id).differences.push(...differences);
  }
}

function updatedUnit(unit: Unit, sheet: Datasheet, successors: ReadonlyMap<string, string>): Unit {
  const models = unit.models.map((kind) => {
    const isLost = kind.sheetKindId !== undefined && !sheet.models.some(({ id }) => id === kind.sheetKindId);
    const heir = isLost ? counterpartKind(kind.name, sheet.models) : undefined;
    return { ...kind, ...(heir && { sheetKindId: heir.id }), weapons: swapped(kind.weapons, successors) };
  });
  return refreshedUnit({ ...unit, models }, sheet);
}

/** What to store so that the library follows a release, and what that changes. It removes nothing. */
export function planLibraryUpdate(
  imported: ImportedLibrary,
  library: LibraryItems,
  newId: () => string,
): LibraryUpdate {
  const before = new Map(library.datasheets.map((sheet) => [sheet.id, sheet]));
  const plan: Plan = {
    sheets: new Map(before),
    weapons: new Map(library.weapons.map((weapon) => [weapon.id, weapon])),
    idsByPrint: new Map(library.weapons.toReversed().map((weapon) => [printOf(weapon), weapon.id])),
    notes: new Map(),
    newId,
  };
  take(imported, plan);
  if (imported.supplement) take(imported.supplement, plan);

  const update: LibraryUpdate = {
    put: { datasheets: [], weapons: [], rosters: [] },
    added: [],
    changed: [],
    keptEdits: [],
    unchanged: 0,
  };
  for (const [id, { differences, keptEdits }] of plan.notes) {
    const [old, sheet] = [before.get(id), plan.sheets.get(id)];
    if (!sheet) continue;
    if (!old || digest(old) !== digest(sheet)) update.put.datasheets.push(sheet);
    if (!old) update.added.push(sheet.name);
    else if (differences.length > 0) update.changed.push({ name: sheet.name, differences });
    else update.unchanged++;
    if (keptEdits.length > 0) update.keptEdits.push({ name: sheet.name, differences: keptEdits });
  }

  for (const roster of library.rosters) {
    const units = roster.units.map((unit) => {
      const [sheet, note] = [plan.sheets.get(unit.datasheetId ?? ''), plan.notes.get(unit.datasheetId ?? '')];
      return sheet && note && note.differences.length > 0 ? updatedUnit(unit, sheet, note.successors) : unit;
    });
    if (digest(units) !== digest(roster.units)) update.put.rosters.push({ ...roster, units });
  }
  update.put.weapons = [...plan.weapons.values()].slice(library.weapons.length);
  const held = new Map(library.detachments?.map((detachment) => [detachment.id, digest(detachment)]));
  const detachments = ((imported.supplement ?? imported).detachments ?? []).filter(
    (each) => held.get(each.id) !== digest(each),
  );
  if (detachments.length > 0) update.put.detachments = detachments;
  return update;
}
