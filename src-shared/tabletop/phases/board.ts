import type { Footing, Outline } from '../../geometry/outline';
import { joined, sum } from '../../lists';
import { ok, refuse, type Result } from '../../result';
import type { Roster } from '../army/roster';
import type { Edition } from '../rules/edition';
import type { Ground } from '../table/ground';
import type { Table } from '../table/table';
import type { Viewpoint } from '../table/visibility';
import type { Catalogue, Game, UnitStatus } from './game';
import type { Member, Mustered } from './muster';
import type { Side } from './pieces';

/** A living model on the table. */
export interface BoardModel extends Member {
  outline: Footing;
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
  const end = modelId.indexOf(':', modelId.indexOf(':') + 1);
  return end < 0 ? modelId : modelId.slice(0, end);
}

export function unitOnTable(board: Board, id: string): Result<BoardUnit> {
  const unit = unitById(board, id);
  if (!unit) return refuse('no-such-unit', 'That unit is not in this game');
  return unit.models.length > 0 ? ok(unit) : refuse('not-on-table', `${unit.name} has no models on the table`);
}

export function modelsOf(units: readonly BoardUnit[]): BoardModel[] {
  return joined(units.map(({ models }) => models));
}

export function enemiesOf(board: Board, unit: BoardUnit): BoardUnit[] {
  return board.units.filter((other) => other.side !== unit.side && other.models.length > 0);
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

export function pointsOf({ sheets }: BoardUnit): number {
  return sum(sheets, ({ points }) => points ?? 0);
}
