import { areWithin, gap } from '../../geometry/gap';
import { circleAround, outlineAt, type Outline } from '../../geometry/outline';
import { within } from '../../geometry/tolerance';
import { distance } from '../../geometry/vector';
import { unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import type { Roster } from '../army/roster';
import type { WeaponProfile } from '../army/weapon';
import type { Edition } from '../rules/edition';
import { deployed as mapLayout } from '../table/deployments';
import { groundOf, type Ground } from '../table/ground';
import type { Table } from '../table/table';
import { viewpointOf, type Viewpoint } from '../table/visibility';
import { FRESH_UNIT, type Catalogue, type Game, type UnitStatus } from './game';
import { asDeclared, muster, type Member, type Mustered } from './muster';
import { SIDES, type Side } from './pieces';

/** A living model on the table. */
export interface BoardModel extends Member {
  outline: Outline;
  /** The height of the floor that it stands on. */
  z: number;
  view: Viewpoint;
  woundsLost: number;
}

export interface BoardUnit extends Mustered {
  /** These three follow the parts of it that still live (ABL-LEADER-2, ABL-LEADER-3). */
  name: string;
  keywords: string[];
  isAttached: boolean;
  models: BoardModel[];
  /** A circle round all of them. */
  extent: Outline;
  slainCount: number;
  status: UnitStatus;
}

/** A game read together with its armies and table: what the rules and the screen both look at. */
export interface Board {
  game: Game;
  catalogue: Catalogue;
  edition: Edition;
  /** With the game's markers, and its zones in the order of the sides. */
  table: Table;
  ground: Ground;
  rosters: [Roster | undefined, Roster | undefined];
  units: BoardUnit[];
  /** Set while the referee lets one command through that the rules would refuse. */
  isWaived?: boolean;
  /** Set while shots are lined up for Fire Overwatch. */
  isOverwatch?: boolean;
}

/** Stands in for a table that has been deleted from under a sandbox. */
const BARE_TABLE: Table = {
  id: 'bare',
  name: 'Bare table',
  width: 60,
  height: 44,
  terrain: [],
  objectives: [],
  zones: [null, null],
};

/** `before` is a model already worked out, which is reused if nothing about it has changed. */
function standing(member: Member, game: Game, ground: Ground, before?: BoardModel): BoardModel[] {
  const pose = game.poses[member.id];
  if (!pose || game.slain[member.id]) return [];
  // A sandbox follows the library, where a wounded model's Wounds may since have been lowered.
  const woundsLost = Math.min(game.woundsLost[member.id] ?? 0, member.stats.wounds - 1);
  const { x, y, facing } = before?.outline ?? {};
  const z = pose.z ?? 0;
  const hasFired = game.turn - (game.units[member.unitId]?.firedIn ?? -Infinity) <= 1; // 11-TER-5
  const isUnmoved =
    x === pose.x && y === pose.y && facing === pose.facing && before?.z === z && before.view.hasFired === hasFired;
  if (isUnmoved) return [before.woundsLost === woundsLost ? before : { ...before, woundsLost }];
  const outline = outlineAt(member.size, pose);
  const view = viewpointOf(outline, member.sheet.keywords, ground.features, {
    z,
    stature: member.kind.stature,
    hasFired,
  });
  return [{ ...member, outline, z, view, woundsLost }];
}

function deployed(unit: Mustered | BoardUnit, game: Game, ground: Ground): BoardUnit {
  const was = 'models' in unit ? unit : undefined;
  const before = new Map(was?.models.map((model) => [model.id, model]));
  const models = unit.members.flatMap((member) => standing(member, game, ground, before.get(member.id)));
  const alive = unit.members.filter(({ id }) => !game.slain[id]);
  const slainCount = unit.members.length - alive.length;
  const status = game.units[unit.id] ?? FRESH_UNIT;
  // The very same unit keeps what has been worked out about it.
  const isSame = was?.models.length === models.length && models.every((model, place) => model === was.models[place]);
  if (isSame && was.status === status && was.slainCount === slainCount) return was;
  const [bodyguard] = unit.sheets;
  const living = unit.sheets.filter((sheet) => alive.some((model) => model.sheet === sheet));
  const parts = living.length > 0 ? living : unit.sheets;
  return {
    ...unit,
    name: parts.map((sheet) => (sheet === bodyguard ? unit.title : sheet.name)).join(' + '),
    keywords: unique(parts.flatMap((sheet) => sheet.keywords)),
    isAttached: parts.length > 1 && parts.includes(bodyguard),
    models,
    extent: circleAround(models.map(({ outline }) => outline)),
    slainCount,
    status,
  };
}

// A sandbox is handed the whole library, which is too large to index afresh for every command.
const indexes = new WeakMap<readonly WeaponProfile[], Map<string, WeaponProfile>>();

function indexOf(weapons: readonly WeaponProfile[]): Map<string, WeaponProfile> {
  const index = indexes.get(weapons) ?? new Map(weapons.map((weapon) => [weapon.id, weapon]));
  indexes.set(weapons, index);
  return index;
}

/** A mission on a table that has no zones or no markers borrows those of Dawn of War (MIS-2). */
function tableOf({ tableId, mission, markers, defender }: Game, catalogue: Catalogue): Table {
  const table = catalogue.tables.find(({ id }) => id === tableId) ?? BARE_TABLE;
  if (!mission) return table;
  const borrowed = mapLayout('MAP-DAWN', table);
  const [first, second] = table.zones.includes(null) ? borrowed.zones : table.zones;
  const objectives = markers ?? (table.objectives.length > 0 ? table : borrowed).objectives;
  return { ...table, objectives, zones: defender === 0 ? [first, second] : [second, first] };
}

export function boardOf(game: Game, catalogue: Catalogue, edition: Edition): Board {
  const table = tableOf(game, catalogue);
  const ground = groundOf(table, edition.terrain.areas);
  const profiles = indexOf(catalogue.weapons);
  const rosterOf = (side: Side): Roster | undefined => catalogue.rosters.find(({ id }) => id === game.rosterIds[side]);
  const rosters: Board['rosters'] = [rosterOf(0), rosterOf(1)];
  const units = SIDES.flatMap((side) => {
    const roster = rosters[side];
    const mustered = roster ? muster(asDeclared(roster, side, game), side, profiles) : [];
    return mustered.map((unit) => deployed(unit, game, ground));
  });
  return { game, catalogue, edition, table, ground, rosters, units };
}

const LAYOUT = ['tableId', 'rosterIds', 'mission', 'markers', 'defender', 'leaders', 'hoveringIds'] as const;
const OF_MODELS = ['poses', 'slain', 'woundsLost'] as const;

/** The board in any other state of its game. Only what differs is worked out again. */
export function boardWith(board: Board, game: Game): Board {
  const { catalogue, edition, table, ground, rosters } = board;
  const isSame = (key: keyof Game): boolean => game[key] === board.game[key];
  if (!LAYOUT.every(isSame)) return boardOf(game, catalogue, edition);
  const changed = OF_MODELS.filter((key) => !isSame(key)).map((key) => [board.game[key], game[key]] as const);
  const isUntouched = ({ id, status, members }: BoardUnit): boolean =>
    status === (game.units[id] ?? FRESH_UNIT) &&
    (status.firedIn === null || isSame('turn')) &&
    changed.every(([before, after]) => members.every((member) => before[member.id] === after[member.id]));
  const units =
    changed.length === 0 && isSame('units') && isSame('turn')
      ? board.units
      : board.units.map((unit) => (isUntouched(unit) ? unit : deployed(unit, game, ground)));
  return { game, catalogue, edition, table, ground, rosters, units };
}

/** The same armies and table in a state that differs only for the given units: quick enough for every frame. */
export function boardAfter(board: Board, game: Game, unitIds: readonly string[]): Board {
  const units = board.units.map((unit) => (unitIds.includes(unit.id) ? deployed(unit, game, board.ground) : unit));
  return { ...board, game, units };
}

export function unitById(board: Board, id: string | null | undefined): BoardUnit | undefined {
  return board.units.find((unit) => unit.id === id);
}

/** Names a unit for its dice. Ids differ from one import to the next, and a seed should give the same game. */
export function diceNameOf({ game: { detachedIds }, units }: Board, id: string): string {
  // Counted apart, or the units after a new one would take over each other's dice in the middle of a turn.
  if (detachedIds.includes(id)) return `leader ${detachedIds.indexOf(id)}`;
  return `unit ${units.filter((unit) => !detachedIds.includes(unit.id)).findIndex((unit) => unit.id === id)}`;
}

export function unitIdOf(modelId: string): string {
  return modelId.split(':', 2).join(':');
}

export function unitOnTable(board: Board, id: string): Result<BoardUnit> {
  const unit = unitById(board, id);
  if (!unit) return refuse('no-such-unit', 'That unit is not in this game');
  return unit.models.length > 0 ? ok(unit) : refuse('not-on-table', `${unit.name} has no models on the table`);
}

export function enemiesOf(board: Board, unit: BoardUnit): BoardUnit[] {
  return board.units.filter((other) => other.side !== unit.side && other.models.length > 0);
}

/** Whether any model of a unit is within `range` of an outline. */
export function isNear(unit: BoardUnit, outline: Outline, range: number): boolean {
  return (
    areWithin(outline, unit.extent, range) && unit.models.some((model) => areWithin(outline, model.outline, range))
  );
}

/** ENG-1, COH-1, OBJ-1: how far above or below something may be and still count as near. */
export const VERTICAL_RANGE = 5;

/** MEAS-6: a straight line, between floors too. */
export function rangeBetween(a: Pick<BoardModel, 'outline' | 'z'>, b: BoardModel): number {
  const across = gap(a.outline, b.outline);
  return a.z === b.z ? across : Math.hypot(across, a.z - b.z);
}

export function gapBetween(a: BoardUnit, b: BoardUnit): number {
  let least = Infinity;
  for (const model of a.models) {
    if (distance(model.outline, b.extent) - model.outline.reach - b.extent.reach >= least) continue;
    for (const other of b.models) least = Math.min(least, rangeBetween(model, other));
  }
  return least;
}

export function unitsAreWithin(a: BoardUnit, b: BoardUnit, range: number): boolean {
  const reaches = (model: BoardModel, other: BoardModel): boolean =>
    areWithin(model.outline, other.outline, range) &&
    (model.z === other.z || within(rangeBetween(model, other), range));
  return (
    areWithin(a.extent, b.extent, range) && a.models.some((model) => b.models.some((each) => reaches(model, each)))
  );
}

/** MEAS-6: the horizontal and the vertical gap are tested apart. */
export function areBeside(a: Pick<BoardModel, 'outline' | 'z'>, b: BoardModel, range: number): boolean {
  return areWithin(a.outline, b.outline, range) && within(Math.abs(a.z - b.z), VERTICAL_RANGE);
}

/** ENG-1 */
export function isEngagedBy({ edition }: Board, model: Pick<BoardModel, 'outline' | 'z'>, enemy: BoardUnit): boolean {
  const range = edition.engagementRange;
  return areWithin(model.outline, enemy.extent, range) && enemy.models.some((other) => areBeside(model, other, range));
}

export function engagedWith(board: Board, unit: BoardUnit): BoardUnit[] {
  return enemiesOf(board, unit).filter(
    (enemy) =>
      areWithin(unit.extent, enemy.extent, board.edition.engagementRange) &&
      unit.models.some((model) => isEngagedBy(board, model, enemy)),
  );
}

/** On the table or off it. */
export function livingOf({ game }: Board, unit: BoardUnit): Member[] {
  return unit.members.filter(({ id }) => !game.slain[id]);
}

export function unitsOf(board: Board, side: Side): BoardUnit[] {
  return board.units.filter((unit) => unit.side === side && unit.slainCount < unit.members.length);
}

export function passengersIn(board: Board, transport: BoardUnit): BoardUnit[] {
  return unitsOf(board, transport.side).filter(({ status }) => status.aboard === transport.id);
}

/** A core ability counts for a unit only if all its living models have it. */
export function allHave(board: Board, unit: BoardUnit, ability: keyof Member['sheet']['core']): boolean {
  return livingOf(board, unit).every(({ sheet }) => sheet.core[ability] !== undefined);
}

/** MH-10: the mark outlasts its turn, but earns Heavy's bonus only in that turn. */
export function isStationary({ game }: Board, unit: BoardUnit): boolean {
  return unit.status.stationaryIn === game.turn;
}

/** Whether it has made a Charge move this turn. */
export function hasCharged({ status }: BoardUnit): boolean {
  return status.charge === 'made' || status.charge === 'heroic';
}
