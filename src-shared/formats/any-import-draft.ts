import { validate } from '../fields';
import { sum, unique } from '../lists';
import { refuse, type Result } from '../result';
import type { Datasheet } from '../tabletop/army/datasheet';
import { editionOfRoster } from '../tabletop/army/limits';
import {
  MAX_KEPT_LIST,
  rosterSchema,
  weaponIdsOf,
  type ModelKind,
  type Roster,
  type Stats,
  type Unit,
} from '../tabletop/army/roster';
import type { WeaponProfile } from '../tabletop/army/weapon';
import { clipped } from '../text';
import type { ArmySource } from './any-import';
import { adoptArmy, type ImportedArmy } from './army-file';
import { stratagemsOffered } from './detachment-stratagems';
import type { Draft, DraftUnit } from './list-text/draft';
import { draftList } from './list-text/draft-list';
import { sheetFinder } from './list-text/find-sheet';
import { kindFor } from './list-text/muster';
import type { Recall, Shelf } from './list-text/shelf';

const MOST_SKIPPED_LINES_TOLD = 50;

export function howToGetALibrary(edition: Roster['edition']): string {
  const repository = `wh40k-${Number.parseInt(editionOfRoster({ edition }))}e`;
  return `A list holds no stats, so it needs a library of datasheets. Download the zip of github.com/BSData/${repository}, or Wahapedia’s CSV export, and import it.`;
}

export function lacksStats({ models }: Unit): boolean {
  return models.some(({ stats }) => stats === null);
}

export function lacksWeapons({ models }: Unit): boolean {
  return models.every(({ weapons }) => weapons.length === 0);
}

/** The unit with the stat lines and the weapons that it lacks taken from a datasheet. */
export function completedFrom(unit: Unit, sheet: Datasheet, shelf: Shelf): Unit {
  const complete = (model: ModelKind): ModelKind => {
    const kind = kindFor({ name: model.name, count: model.count, items: [] }, sheet, shelf.armsOf(sheet));
    if (!kind) return model;
    const weapons = lacksWeapons(unit) ? kind.weapons : model.weapons;
    return model.stats ? { ...model, weapons } : { ...model, weapons, stats: kind.stats, base: kind.base };
  };
  return { ...unit, models: unit.models.map(complete) };
}

/** A roster file is whole in itself, so a datasheet is only ever offered, and only for a unit with a gap. */
function draftRoster({ roster, warnings }: ImportedArmy, shelf: Shelf, recall: Recall): Draft {
  const names = roster.units.map(({ name }) => name);
  const findSheet = sheetFinder(shelf, recall, { factions: [roster.faction], edition: roster.edition }, names);
  const units = roster.units.map((unit, index): DraftUnit => {
    const hasGap = lacksStats(unit) || lacksWeapons(unit);
    const found = hasGap ? findSheet(unit.name, []) : null;
    const own = names.indexOf(unit.name) === index ? warnings.filter((text) => text.startsWith(`${unit.name}: `)) : [];
    return {
      unit,
      sheet: null,
      question: { name: unit.name, scope: '' },
      offers: found?.sheet ? [found.sheet] : (found?.offers ?? []),
      doubts: [],
      notes: own.map((text) => text.slice(unit.name.length + 2)),
      gear: {},
    };
  });
  return { roster, units, notes: warnings.filter((text) => !names.some((name) => text.startsWith(`${name}: `))) };
}

export function draftOf(source: ArmySource, shelf: Shelf, recall: Recall): Draft {
  const draft =
    source.is === 'roster'
      ? draftRoster(source.army, shelf, recall)
      : draftList(source.list, source.fallbackName, shelf, recall);
  const stratagems = stratagemsOffered(draft.roster, shelf.detachments);
  const isKept = source.is === 'list' && source.text.length <= MAX_KEPT_LIST && draft.units.some(({ sheet }) => !sheet);
  const more = { ...(stratagems.length > 0 && { stratagems }), ...(isKept && { listText: source.text }) };
  return { ...draft, roster: { ...draft.roster, ...more } };
}

/** For a list: whether the library lacks its faction, rather than a unit or two. */
export function needsDatasheets(units: readonly DraftUnit[]): boolean {
  return units.filter(({ sheet, offers }) => !sheet && offers.length === 0).length > units.length / 2;
}

export function pointsOf({ units }: Draft): number {
  return sum(units, ({ unit }) => unit.points ?? 0);
}

function unitWarnings({ unit, sheet, offers, notes, doubts }: DraftUnit, hasLibrary: boolean): string[] {
  const guesses = offers.map(({ name, faction }) => (faction ? `${name} (${faction})` : name)).join(' or ');
  const missing = `no datasheet is known for it, so it has no stat line or weapons.${guesses && ` It may be ${guesses}.`}`;
  const open = doubts.filter(({ answer }) => answer === null).map(({ text }) => text);
  return [...(!sheet && hasLibrary ? [missing] : []), ...notes, ...open].map((text) => `${unit.name}: ${text}`);
}

/** All that was guessed or skipped, as sentences. */
export function warningsOf(source: ArmySource, draft: Draft, shelf: Shelf): string[] {
  if (source.is === 'roster') return source.army.warnings;
  const hasLibrary = shelf.sheets.length > 0;
  const [stated, added] = [draft.roster.points, pointsOf(draft)];
  const { skipped } = source.list;
  const untold = skipped.length - MOST_SKIPPED_LINES_TOLD;
  return unique([
    ...(!hasLibrary || needsDatasheets(draft.units) ? [howToGetALibrary(draft.roster.edition)] : []),
    ...draft.notes,
    ...(stated === null || stated === added
      ? []
      : [`The list states ${stated} points, but its units add up to ${added}.`]),
    ...skipped.slice(0, MOST_SKIPPED_LINES_TOLD).map(({ text }) => `This line is skipped: “${clipped(text, 80)}”.`),
    ...(untold > 0 ? [`Further lines skipped: ${untold}.`] : []),
    ...draft.units.flatMap((unit) => unitWarnings(unit, hasLibrary)),
  ]);
}

function withOwnStats(kind: ModelKind, sheet: Datasheet | null): ModelKind {
  const usual = sheet?.models.find(({ id }) => id === kind.sheetKindId)?.stats;
  const own = Object.entries(kind.stats ?? {}).filter(([key, value]) => usual && usual[key as keyof Stats] !== value);
  return own.length > 0 ? { ...kind, ownStats: Object.fromEntries(own) } : kind;
}

/** The draft as a roster that can be stored, or why it cannot be. */
export function rosterOf({ roster, units }: Draft): Result<Roster> {
  const ids = new Set(units.map(({ unit }) => unit.id));
  const kept = (id: string | null): string | null => (id !== null && ids.has(id) ? id : null);
  const checked = validate(rosterSchema, {
    ...roster,
    units: units.map(({ unit, sheet }) => ({
      ...unit,
      models: unit.models.map((kind) => withOwnStats(kind, sheet)),
      attachedTo: kept(unit.attachedTo),
      aboard: kept(unit.aboard),
    })),
  });
  if (checked.ok) return units.length > 0 ? checked : refuse('empty', 'The roster has no units.');
  const name = units[Number(/^units\[(\d+)/.exec(checked.refusal.field ?? '')?.[1])]?.unit.name;
  return refuse(checked.refusal.code, `${name === undefined ? '' : `${name}: `}${checked.refusal.message}.`);
}

/** Gives a roster lasting ids. `brought` are its file's own profiles; any others that it uses are the library's. */
export function adoptRoster(
  roster: Roster,
  brought: readonly WeaponProfile[],
  existing: readonly WeaponProfile[],
  newId: () => string,
): { roster: Roster; newWeapons: WeaponProfile[] } {
  const used = new Set(weaponIdsOf(roster.units));
  const weapons = brought.filter(({ id }) => used.has(id));
  const adopted = adoptArmy({ roster, weapons, warnings: [] }, weapons.length > 0 ? existing : [], newId);
  const lasting = new Map(roster.units.map(({ id }, index) => [id, adopted.roster.units[index]?.id]));
  const units = adopted.roster.units.map((unit, index) => {
    const { attachedTo, aboard } = roster.units[index] ?? unit;
    return { ...unit, attachedTo: lasting.get(attachedTo ?? '') ?? null, aboard: lasting.get(aboard ?? '') ?? null };
  });
  return { ...adopted, roster: { ...adopted.roster, units } };
}
