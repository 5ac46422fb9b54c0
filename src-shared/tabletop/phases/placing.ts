import { block, outwardFrom } from '../../geometry/formation';
import { whollyWithin } from '../../geometry/gap';
import { boundsOf, contains, outlineAt, type Outline } from '../../geometry/outline';
import { rectangle } from '../../geometry/polygon';
import { isWhollyIn, regionOf, type Region } from '../../geometry/region';
import { centreOf, minus, plus, ZERO, type Vec } from '../../geometry/vector';
import { sum, unique } from '../../lists';
import { ok, refuse, type Refused, type Result } from '../../result';
import { clipped } from '../../text';
import type { Ground } from '../table/ground';
import { apply } from './apply';
import { boardAfter, isNear, unitById, unitIdOf, type Board, type BoardUnit } from './board';
import type { CommandOf } from './commands';
import type { GameEvent } from './events';
import { opponentOf, type Game, type Side } from './game';
import { isJumbled, whyCannotStand, whyIncoherent } from './standing';

const EDGE_DISTANCE = 7;
/** Enough to tell where one unit ends and the next begins. */
const UNIT_SPACING = 1.25;

export type Poses = Game['poses'];

/** What a change would lead to, whether or not it is allowed: a drag draws `after` and shows `refused`. */
export interface Trial {
  event: GameEvent;
  after: Board;
  refused: Refused | null;
}

export function outcomeOf({ event, refused }: Trial): Result<GameEvent[]> {
  return refused ?? ok([event]);
}

function whyNoSetUp({ game }: Board): Refused | null {
  if (game.mission) return refuse('wrong-phase', 'In a game with a mission, units are deployed in turn');
  return game.phase === 'setup' ? null : refuse('wrong-phase', 'The game has begun: units can no longer be set up');
}

export function whyUnfit(unit: BoardUnit): Refused | null {
  if (unit.members.length > 0) return null;
  return refuse('no-stats', `${clipped(unit.name)} has no stat line yet: give it one under Rosters`);
}

/** Bases that are enlarged under a sandbox can come to overlap. Such a unit must still be free to move. */
function whyNotAmongOthers(before: Board, after: Board, unit: BoardUnit, modelIds: readonly string[]): Refused | null {
  const refused = whyCannotStand(after, unit, modelIds);
  const was = refused && after.game.mode === 'sandbox' ? unitById(before, unit.id) : undefined;
  if (!was || !isJumbled(was)) return refused;
  return whyCannotStand({ ...after, units: after.units.filter((other) => other !== unit) }, unit, modelIds);
}

function whyNotPlaced(
  before: Board,
  after: Board,
  unitIds: readonly string[],
  modelIds: readonly string[],
): Refused | null {
  const units = after.units.filter((unit) => unitIds.includes(unit.id));
  const known = new Set(units.flatMap((unit) => unit.members.map((member) => member.id)));
  const refusals = [
    ...units.map(whyUnfit),
    modelIds.length > 0 && modelIds.every((id) => known.has(id))
      ? null
      : refuse('no-such-model', 'That model is not in this game'),
    ...units.map((unit) => whyNotAmongOthers(before, after, unit, modelIds)),
    ...units.map((unit) =>
      after.game.mode === 'game' && unit.models.length + unit.slainCount < unit.members.length
        ? refuse('part-of-unit', `${unit.name} is set up all at once`)
        : whyIncoherent(after, unit),
    ),
  ];
  return refusals.find((refused) => refused !== null) ?? null;
}

export function tryPlacing(board: Board, poses: Poses): Trial {
  const event: GameEvent = { type: 'placed', poses };
  const modelIds = Object.keys(poses);
  const unitIds = unique(modelIds.map(unitIdOf));
  const after = boardAfter(board, apply(board.game, event), unitIds);
  return { event, after, refused: whyNoSetUp(board) ?? whyNotPlaced(board, after, unitIds, modelIds) };
}

export function decideWithdraw(board: Board, { unitIds }: CommandOf<'withdraw'>): Result<GameEvent[]> {
  if (!unitIds.every((id) => unitById(board, id))) return refuse('no-such-unit', 'That unit is not in this game');
  return whyNoSetUp(board) ?? ok([{ type: 'withdrawn', unitIds }]);
}

/** Towards the enemy's zone, squared to the table. With no zones, the first side has the bottom edge. */
function facingOf({ zones }: Pick<Ground, 'zones'>, side: Side): number {
  const [own, other] = [zones[side], zones[opponentOf(side)]];
  if (!own || !other) return side === 0 ? -90 : 90;
  const { x, y } = minus(centreOf(other.points), centreOf(own.points));
  return Math.abs(x) > Math.abs(y) ? (x > 0 ? 0 : 180) : y > 0 ? 90 : -90;
}

/** The whole unit in a block around a point. */
export function formUp(unit: BoardUnit, at: Vec, ground: Pick<Ground, 'zones'> = { zones: [] }): Poses {
  const poses = block(
    unit.members.map((member) => member.size),
    { x: at.x, y: at.y, facing: facingOf(ground, unit.side) },
  );
  return Object.fromEntries(unit.members.flatMap((member, index) => (poses[index] ? [[member.id, poses[index]]] : [])));
}

/** Where to look first: a unit's share of the way along its side's zone or table edge. */
function homeOf({ table: { width, height }, ground, units }: Board, unit: BoardUnit): Vec {
  const army = units.filter(({ side }) => side === unit.side);
  const share = (army.findIndex(({ id }) => id === unit.id) + 1) / (army.length + 1);
  const zone = ground.zones[unit.side];
  const edge = unit.side === 0 ? height - EDGE_DISTANCE : EDGE_DISTANCE;
  const { left, top, right, bottom } = zone ? boundsOf(zone.parts) : { left: 0, right: width, top: edge, bottom: edge };
  const isWide = right - left >= bottom - top;
  return { x: left + (right - left) * (isWide ? share : 0.5), y: top + (bottom - top) * (isWide ? 0.5 : share) };
}

function ownHalfOf({ table: { width, height } }: Board, side: Side): Region {
  const middle = { x: width / 2, y: height * (side === 0 ? 0.75 : 0.25) };
  return regionOf(rectangle(width, height / 2).map((corner) => plus(corner, middle)));
}

/** Clear points for a unit's block, the best first: in its zone with room round it, then in its zone, then anywhere. */
function* spotsFor(board: Board, unit: BoardUnit): Generator<Vec> {
  const { table, ground } = board;
  const zone = ground.zones[unit.side] ?? ownHalfOf(board, unit.side);
  const others = board.units.filter(({ id, models }) => id !== unit.id && models.length > 0);
  const poses = formUp(unit, ZERO, ground);
  const shape = unit.members.flatMap(({ id, size }) => (poses[id] ? [outlineAt(size, poses[id])] : []));
  const wishes = [
    { area: zone, room: UNIT_SPACING },
    { area: zone, room: 0 },
    { area: null, room: 0 },
  ];
  for (const { area, room } of wishes) {
    for (const spot of outwardFrom(homeOf(board, unit), Math.hypot(table.width, table.height))) {
      const fits = (base: Outline): boolean => {
        const outline = { ...base, ...plus(base, spot) };
        return (
          whollyWithin(outline, ground.edge) &&
          (!area || isWhollyIn(outline, area)) &&
          !others.some((other) => isNear(other, outline, room))
        );
      };
      if (contains(ground.edge, spot) && shape.every(fits)) yield spot;
    }
  }
}

function bulkOf({ members }: BoardUnit): number {
  return sum(members, ({ size }) => size.halfLength * size.halfWidth);
}

/** Places for units, spread along their own zone or table edge. A unit for which there is no room is left out. */
export function lineUp(board: Board, units: readonly BoardUnit[]): Poses {
  const found: Poses = {};
  // Judged as in a game, so that a line-up made in a sandbox can start one.
  let current: Board = { ...board, game: { ...board.game, mode: 'game', mission: null } };
  // The bulkiest go first, since the small fit into what is left.
  for (const unit of units.filter(({ members }) => members.length > 0).toSorted((a, b) => bulkOf(b) - bulkOf(a))) {
    for (const spot of spotsFor(current, unit)) {
      const poses = formUp(unit, spot, board.ground);
      const trial = tryPlacing(current, poses);
      // A block that is not coherent here is not coherent anywhere, and only a sandbox will take it.
      const isLoose = trial.refused?.refusal.code === 'incoherent';
      if (isLoose && board.game.mode === 'game') break;
      if (trial.refused && !isLoose) continue;
      Object.assign(found, poses);
      current = trial.after;
      break;
    }
  }
  return found;
}
