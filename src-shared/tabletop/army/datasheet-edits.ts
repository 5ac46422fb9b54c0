import { best, groupBy, sum } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import { clipped } from '../../text';
import { roundBase } from './base';
import { bodyOf, refreshedUnit, type Datasheet, type SheetKind } from './datasheet';
import { modelCount, type CarriedWeapon, type Roster, type Stats, type Unit } from './roster';
import { withUnits } from './roster-edits';
import { NO_RULES } from './unit-rules';
import { isSameWeapon } from './wargear';

export const PLAIN_STATS: Stats = {
  move: 6,
  toughness: 4,
  save: 3,
  wounds: 2,
  leadership: 7,
  control: 1,
  invulnerable: null,
  feelNoPain: null,
};

export function blankDatasheet(id: string, name: string = 'New datasheet'): Datasheet {
  const troopers = { id: 'model-1', name: 'Trooper', stats: PLAIN_STATS, base: roundBase(32), min: 5, max: 10 };
  return {
    ...NO_RULES,
    id,
    name,
    faction: '',
    keywords: ['Infantry'],
    models: [{ ...troopers, weapons: [], options: [] }],
    sizes: [],
  };
}

function rewritten(
  rosters: readonly Roster[],
  isHit: (unit: Unit) => boolean,
  rewrite: (unit: Unit) => Unit,
): Roster[] {
  return rosters
    .filter(({ units }) => units.some(isHit))
    .map((roster) =>
      withUnits(
        roster,
        roster.units.map((unit) => (isHit(unit) ? rewrite(unit) : unit)),
      ),
    );
}

/** The rosters that have units of these datasheets, with those units brought up to date. */
export function refreshedRosters(rosters: readonly Roster[], sheets: readonly Datasheet[]): Roster[] {
  const byId = new Map<string | null, Datasheet>(sheets.map((sheet) => [sheet.id, sheet]));
  return rewritten(
    rosters,
    ({ datasheetId }) => byId.has(datasheetId),
    (unit) => refreshedUnit(unit, byId.get(unit.datasheetId) as Datasheet),
  );
}

/** The unit as it stands, no longer following any datasheet. */
export function unlinked(unit: Unit): Unit {
  return { ...unit, datasheetId: null, models: unit.models.map(({ sheetKindId: _link, ...kind }) => kind) };
}

export function rostersWithoutSheet(rosters: readonly Roster[], sheetId: string): Roster[] {
  return rewritten(rosters, ({ datasheetId }) => datasheetId === sheetId, unlinked);
}

/** A datasheet that describes a unit, and the unit linked to it. Models that differ only in wargear are one kind. */
export function sheetFromUnit(unit: Unit, id: string, faction: string): Result<{ sheet: Datasheet; unit: Unit }> {
  const kindIds = new Map<string, string>();
  const models: SheetKind[] = [];
  for (const rows of groupBy(unit.models, (row) => JSON.stringify([row.name, row.stats, bodyOf(row)]))) {
    const commonest = best(rows, ({ count }) => count) ?? rows[0];
    const { id: kindId, name, stats, weapons } = commonest;
    if (!stats) return refuse('no-stats', `Give “${clipped(name)}” a stat line first`);
    const options: CarriedWeapon[] = [];
    for (const weapon of rows.flatMap((row) => row.weapons)) {
      if (![...weapons, ...options].some((other) => isSameWeapon(other, weapon))) options.push(weapon);
    }
    const count = sum(rows, (row) => row.count);
    models.push({ id: kindId, name, stats, ...bodyOf(commonest), min: count, max: count, weapons, options });
    for (const row of rows) kindIds.set(row.id, kindId);
  }
  const { name, keywords, core, leads, transport, effects, reminders } = unit;
  const points = unit.points === null ? null : Math.max(0, unit.points - (unit.enhancement?.points ?? 0));
  const sizes = points === null ? [] : [{ models: modelCount(unit), points }];
  return ok({
    sheet: { id, name, faction, keywords, core, leads, transport, effects, reminders, models, sizes },
    unit: {
      ...unit,
      datasheetId: id,
      models: unit.models.map((kind) => ({ ...kind, sheetKindId: kindIds.get(kind.id) ?? kind.id })),
    },
  });
}
