import { clamp, sum } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import { hasKeyword } from '../rules/keywords';
import { kindFrom, pointsFor, refreshedUnit, type Datasheet } from './datasheet';
import { modelCount, type Enhancement, type ModelKind, type Roster, type Unit } from './roster';

export function totalPoints({ units }: Pick<Roster, 'units'>): number {
  return sum(units, ({ points }) => points ?? 0);
}

/** The total that a source stated stands until the units' own points change. */
export function withUnits(roster: Roster, units: Unit[]): Roster {
  const total = totalPoints({ units });
  return { ...roster, units, points: total === totalPoints(roster) ? roster.points : total };
}

/** The first Character becomes the Warlord, and the first unit to have a faction gives it to the roster. */
export function withUnit(roster: Roster, unit: Unit, faction: string = ''): Roster {
  const isWarlord = hasKeyword(unit.keywords, 'Character') && !roster.units.some((other) => other.isWarlord);
  return withUnits({ ...roster, faction: roster.faction || faction }, [...roster.units, { ...unit, isWarlord }]);
}

/** The same models and wargear, without what only one unit can have. */
export function copyOfUnit(unit: Unit, id: string): Unit {
  return { ...withEnhancement(unit, null), id, attachedTo: null, aboard: null, isWarlord: false };
}

export function withoutUnit(roster: Roster, id: string): Roster {
  const unless = (link: string | null): string | null => (link === id ? null : link);
  const others = roster.units.filter((unit) => unit.id !== id);
  return withUnits(
    roster,
    others.map((unit) => ({ ...unit, attachedTo: unless(unit.attachedTo), aboard: unless(unit.aboard) })),
  );
}

export function withWarlord(roster: Roster, id: string | null): Roster {
  return { ...roster, units: roster.units.map((unit) => ({ ...unit, isWarlord: unit.id === id })) };
}

export function withEnhancement(unit: Unit, enhancement: Enhancement | null): Unit {
  const more = (enhancement?.points ?? 0) - (unit.enhancement?.points ?? 0);
  return { ...unit, enhancement, points: more === 0 ? unit.points : Math.max(0, (unit.points ?? 0) + more) };
}

/** A leader travels with its Bodyguard, and units that it led itself are let go. */
export function withLeader(roster: Roster, leaderId: string, bodyguardId: string | null): Roster {
  const bodyguard = roster.units.find(({ id }) => id === bodyguardId && id !== leaderId);
  const units = roster.units.map((unit) => {
    if (unit.id === leaderId) return { ...unit, attachedTo: bodyguard?.id ?? null, aboard: bodyguard?.aboard ?? null };
    return bodyguard && (unit === bodyguard || unit.attachedTo === leaderId) ? { ...unit, attachedTo: null } : unit;
  });
  return { ...roster, units };
}

/** A Bodyguard and its leaders board together, whichever of them is named. */
export function withPassenger(roster: Roster, unitId: string, transportId: string | null): Roster {
  const hostId = roster.units.find(({ id }) => id === unitId)?.attachedTo ?? unitId;
  const boards = ({ id, attachedTo }: Unit): boolean => id !== transportId && (id === hostId || attachedTo === hostId);
  return { ...roster, units: roster.units.map((unit) => (boards(unit) ? { ...unit, aboard: transportId } : unit)) };
}

/** The earlier row that a row of models with other wargear was split from. */
function plainRowOf({ models }: Unit, kind: ModelKind): ModelKind | undefined {
  const first = models.find((other) => other.sheetKindId === kind.sheetKindId && other.name === kind.name);
  return first?.id === kind.id ? undefined : first;
}

/** A split row trades models with its plain row while that has any to spare, so the unit keeps its size. */
export function withCount(unit: Unit, kindId: string, count: number): Result<Unit> {
  const kind = unit.models.find(({ id }) => id === kindId);
  if (!kind) return refuse('missing', 'Those models have been removed');
  const plain = plainRowOf(unit, kind);
  const models = unit.models.map((row) => {
    if (row === plain && Number.isInteger(count)) return { ...row, count: Math.max(1, row.count + kind.count - count) };
    return row === kind ? { ...row, count } : row;
  });
  return ok({ ...unit, models });
}

export function withoutRow(unit: Unit, kindId: string): Result<Unit> {
  if (unit.models.length === 1) return refuse('last-model', 'A unit has at least one model');
  const emptied = withCount(unit, kindId, 0);
  return emptied.ok ? ok({ ...unit, models: emptied.value.models.filter(({ id }) => id !== kindId) }) : emptied;
}

/** Gives one model of a row a row of its own, where it can have other wargear. */
export function withOneApart(unit: Unit, kindId: string, newId: string): Unit {
  const models = unit.models.flatMap((kind) =>
    kind.id === kindId && kind.count > 1
      ? [
          { ...kind, count: kind.count - 1 },
          { ...kind, id: newId, count: 1 },
        ]
      : [kind],
  );
  return { ...unit, models };
}

export function countOfKind({ models }: Unit, sheetKindId: string): number {
  return sum(models, (kind) => (kind.sheetKindId === sheetKindId ? kind.count : 0));
}

/** As near to a size as the datasheet allows. Its most numerous kinds grow first, and plain models leave first. */
export function resized(unit: Unit, sheet: Datasheet, size: number, newId: () => string): Unit {
  let models = unit.models;
  for (const sheetKind of sheet.models.toSorted((a, b) => Math.sign(b.min) - Math.sign(a.min) || b.max - a.max)) {
    const present = countOfKind(unit, sheetKind.id);
    const wanted = present + size - modelCount({ models });
    let more = clamp(wanted, Math.min(present, sheetKind.min), Math.max(present, sheetKind.max)) - present;
    if (present === 0 && more > 0) models = [...models, { ...kindFrom(sheetKind, 0), id: newId() }];
    models = models.flatMap((kind) => {
      if (kind.sheetKindId !== sheetKind.id) return [kind];
      const count = Math.max(0, kind.count + more);
      more -= count - kind.count;
      return count > 0 ? [{ ...kind, count }] : [];
    });
  }
  return refreshedUnit({ ...unit, models }, sheet);
}

/** After an edit to a unit: its datasheet's points, if it has changed size. */
export function repriced(before: Unit, unit: Unit, sheet: Datasheet | undefined): Unit {
  const points = sheet && modelCount(before) !== modelCount(unit) ? pointsFor(sheet, modelCount(unit)) : null;
  return points === null ? unit : { ...unit, points: points + (unit.enhancement?.points ?? 0) };
}

export const ROLES = ['Characters', 'Battleline', 'Other units', 'Transports'] as const;

export function roleOf({ keywords }: Pick<Unit, 'keywords'>): (typeof ROLES)[number] {
  if (hasKeyword(keywords, 'Character')) return 'Characters';
  if (hasKeyword(keywords, 'Battleline')) return 'Battleline';
  return hasKeyword(keywords, 'Dedicated Transport') ? 'Transports' : 'Other units';
}

/** The roles that have units, in the order in which army lists are written. */
export function byRole({ units }: Roster): { role: string; units: Unit[] }[] {
  return ROLES.map((role) => ({ role, units: units.filter((unit) => roleOf(unit) === role) })).filter(
    (group) => group.units.length > 0,
  );
}

/** Told apart from others of the same name, as on the table: "Scrap Mob 2". */
export function titleOf({ units }: Roster, unit: Unit): string {
  const namesakes = units.filter(({ name }) => name === unit.name);
  return namesakes.length > 1 ? `${unit.name} ${namesakes.findIndex(({ id }) => id === unit.id) + 1}` : unit.name;
}
