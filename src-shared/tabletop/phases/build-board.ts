import { circleAround, outlineAt } from '../../geometry/outline';
import { joined, unique } from '../../lists';
import { onceEach } from '../../once-each';
import type { Roster } from '../army/roster';
import type { WeaponProfile } from '../army/weapon';
import type { Edition } from '../rules/edition';
import { deployed as mapLayout } from '../table/deployments';
import { groundOf, type Ground } from '../table/ground';
import type { Table } from '../table/table';
import { viewpointOf, type Viewpoint } from '../table/visibility';
import type { Board, BoardModel, BoardUnit } from './board';
import { FRESH_UNIT, type Catalogue, type Game } from './game';
import { asDeclared, muster, type Member, type Mustered } from './muster';
import { SIDES, type Side } from './pieces';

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

/** Spelt out, as is a unit below: in Node 20 each object made by adding to a spread is of a new kind, and slow to read. */
export function modelOf(member: Member, view: Viewpoint, woundsLost: number): BoardModel {
  const { id, unitId, sheet, isLeader, isBodyguard, kind, stats, size, weapons } = member;
  const { outline, z } = view;
  return { id, unitId, sheet, isLeader, isBodyguard, kind, stats, size, weapons, outline, z, view, woundsLost };
}

/** `before` is a model already worked out, which is reused if nothing about it has changed. */
function standing(member: Member, game: Game, ground: Ground, before?: BoardModel): BoardModel | null {
  const pose = game.poses[member.id];
  if (!pose || game.slain[member.id]) return null;
  // A sandbox follows the library, where a wounded model's Wounds may since have been lowered.
  const woundsLost = Math.min(game.woundsLost[member.id] ?? 0, member.stats.wounds - 1);
  const { x, y, facing } = before?.outline ?? {};
  const z = pose.z ?? 0;
  const hasFired = game.turn - (game.units[member.unitId]?.firedIn ?? -Infinity) <= 1; // 11-TER-5
  const isUnmoved =
    x === pose.x && y === pose.y && facing === pose.facing && before?.z === z && before.view.hasFired === hasFired;
  if (isUnmoved) return before.woundsLost === woundsLost ? before : modelOf(member, before.view, woundsLost);
  const outline = outlineAt(member.size, pose);
  const view = viewpointOf(outline, member.sheet.keywords, ground.features, {
    z,
    stature: member.kind.stature,
    hasFired,
  });
  return modelOf(member, view, woundsLost);
}

function deployed(unit: Mustered | BoardUnit, game: Game, ground: Ground): BoardUnit {
  const was = 'models' in unit ? unit : undefined;
  const models: BoardModel[] = [];
  let kept = 0;
  for (const member of unit.members) {
    // Models are in the order of the members.
    const model = standing(member, game, ground, was?.models[kept]?.id === member.id ? was.models[kept++] : undefined);
    if (model) models.push(model);
  }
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
    id: unit.id,
    side: unit.side,
    sheets: unit.sheets,
    title: unit.title,
    members: unit.members,
    name: parts.map((sheet) => (sheet === bodyguard ? unit.title : sheet.name)).join(' + '),
    keywords: unique(joined(parts.map((sheet) => sheet.keywords))),
    isAttached: parts.length > 1 && parts.includes(bodyguard),
    models,
    extent: circleAround(models.map(({ outline }) => outline)),
    slainCount,
    status,
  };
}

// A sandbox is handed the whole library, which is too large to index afresh for every command.
const indexOf = onceEach((weapons: readonly WeaponProfile[]) => new Map(weapons.map((weapon) => [weapon.id, weapon])));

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
