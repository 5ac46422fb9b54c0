import { areWithin } from '../../geometry/gap';
import { circleAround, outlineAt, type Outline } from '../../geometry/outline';
import { unique } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import type { Roster } from '../army/roster';
import type { WeaponProfile } from '../army/weapon';
import type { Edition } from '../rules/edition';
import { groundOf, type Ground } from '../table/ground';
import type { Table } from '../table/table';
import { viewpointOf, type Viewpoint } from '../table/visibility';
import { FRESH_UNIT, SIDES, type Catalogue, type Game, type Side, type UnitStatus } from './game';
import { muster, type Member, type Mustered } from './muster';

/** A living model on the table. */
export interface BoardModel extends Member {
  outline: Outline;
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
  table: Table;
  ground: Ground;
  rosters: [Roster | undefined, Roster | undefined];
  units: BoardUnit[];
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
  if (before?.woundsLost === woundsLost && x === pose.x && y === pose.y && facing === pose.facing) return [before];
  const outline = outlineAt(member.size, pose);
  return [{ ...member, outline, view: viewpointOf(outline, member.sheet.keywords, ground.features), woundsLost }];
}

function deployed(unit: Mustered & { models?: BoardModel[] }, game: Game, ground: Ground): BoardUnit {
  const before = new Map(unit.models?.map((model) => [model.id, model]));
  const models = unit.members.flatMap((member) => standing(member, game, ground, before.get(member.id)));
  const [bodyguard] = unit.sheets;
  const living = unit.sheets.filter((sheet) => models.some((model) => model.sheet === sheet));
  const parts = living.length > 0 ? living : unit.sheets;
  return {
    ...unit,
    name: parts.map((sheet) => (sheet === bodyguard ? unit.title : sheet.name)).join(' + '),
    keywords: unique(parts.flatMap((sheet) => sheet.keywords)),
    isAttached: parts.length > 1 && parts.includes(bodyguard),
    models,
    extent: circleAround(models.map(({ outline }) => outline)),
    slainCount: unit.members.filter((member) => game.slain[member.id]).length,
    status: game.units[unit.id] ?? FRESH_UNIT,
  };
}

// A sandbox is handed the whole library, which is too large to index afresh for every command.
const indexes = new WeakMap<readonly WeaponProfile[], Map<string, WeaponProfile>>();

function indexOf(weapons: readonly WeaponProfile[]): Map<string, WeaponProfile> {
  const index = indexes.get(weapons) ?? new Map(weapons.map((weapon) => [weapon.id, weapon]));
  indexes.set(weapons, index);
  return index;
}

export function boardOf(game: Game, catalogue: Catalogue, edition: Edition): Board {
  const table = catalogue.tables.find(({ id }) => id === game.tableId) ?? BARE_TABLE;
  const ground = groundOf(table);
  const profiles = indexOf(catalogue.weapons);
  const rosterOf = (side: Side): Roster | undefined => catalogue.rosters.find(({ id }) => id === game.rosterIds[side]);
  const rosters: Board['rosters'] = [rosterOf(0), rosterOf(1)];
  const units = SIDES.flatMap((side) => {
    const roster = rosters[side];
    return roster ? muster(roster, side, profiles).map((unit) => deployed(unit, game, ground)) : [];
  });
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
export function diceNameOf(board: Board, id: string): string {
  return `unit ${board.units.findIndex((unit) => unit.id === id)}`;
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

/** ENG-1 */
export function engagedWith(board: Board, unit: BoardUnit): BoardUnit[] {
  const range = board.edition.engagementRange;
  return enemiesOf(board, unit).filter(
    (enemy) =>
      areWithin(unit.extent, enemy.extent, range) && unit.models.some(({ outline }) => isNear(enemy, outline, range)),
  );
}

/** MH-10: the mark outlasts its turn, but earns Heavy's bonus only in that turn. */
export function isStationary({ game }: Board, unit: BoardUnit): boolean {
  return unit.status.stationaryIn === game.turn;
}
