import { block } from '../../geometry/formation';
import { rectangle } from '../../geometry/polygon';
import { isWhollyIn, regionOf, type Region } from '../../geometry/region';
import { plus, type Vec } from '../../geometry/vector';
import { sum, unique } from '../../lists';
import { ok, refuse, type Refused, type Result } from '../../result';
import { clipped } from '../../text';
import type { Ground } from '../table/ground';
import { apply } from './apply';
import { unitById, unitIdOf, type Board, type BoardUnit } from './board';
import { boardAfter } from './build-board';
import type { CommandOf } from './commands';
import type { GameEvent } from './events';
import type { Game } from './game';
import type { Side } from './pieces';
import { facingOf, homeOf } from './solver/home';
import { siteOf, squeezeEitherWay, standWhole, UNIT_SPACING, type Site } from './solver/site';
import { isJumbled, whyCannotStand, whyIncoherent, whyNotHere } from './standing';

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

/** The whole unit in a block around a point. */
export function formUp(unit: BoardUnit, at: Vec, ground: Pick<Ground, 'zones'> = { zones: [] }): Poses {
  const poses = block(
    unit.members.map((member) => member.size),
    { x: at.x, y: at.y, facing: facingOf(ground, unit.side) },
  );
  return Object.fromEntries(unit.members.flatMap((member, index) => (poses[index] ? [[member.id, poses[index]]] : [])));
}

function ownHalfOf({ table: { width, height } }: Board, side: Side): Region {
  const middle = { x: width / 2, y: height * (side === 0 ? 0.75 : 0.25) };
  return regionOf(rectangle(width, height / 2).map((corner) => plus(corner, middle)));
}

/** In its zone with room round it, then in its zone, then anywhere: as a whole block if it can, and otherwise bent. */
function roomFor(board: Board, unit: BoardUnit): Poses | null {
  const zone = board.ground.zones[unit.side] ?? ownHalfOf(board, unit.side);
  const at = { ...homeOf(board, unit), facing: facingOf(board.ground, unit.side) };
  const siteIn = (area: Region | null, room: number): Site => ({
    ...siteOf(
      board,
      unit,
      () => room,
      (rest, model) => (!area || isWhollyIn(model.outline, area)) && !whyNotHere(rest, unit, model),
    ),
    members: unit.members,
  });
  const within = (site: Site): Poses | null => standWhole(site, at) ?? squeezeEitherWay(site, at);
  return standWhole(siteIn(zone, UNIT_SPACING), at) ?? within(siteIn(zone, 0)) ?? within(siteIn(null, 0));
}

export function bulkOf({ members }: BoardUnit): number {
  return sum(members, ({ size }) => size.halfLength * size.halfWidth);
}

/** Places for units, spread along their own zone or table edge. A unit for which there is no room is left out. */
export function lineUp(board: Board, units: readonly BoardUnit[]): Poses {
  const found: Poses = {};
  // Judged as in a game, so that a line-up made in a sandbox can start one.
  let current: Board = { ...board, game: { ...board.game, mode: 'game', mission: null } };
  // The bulkiest go first, since the small fit into what is left.
  for (const unit of units.filter(({ members }) => members.length > 0).toSorted((a, b) => bulkOf(b) - bulkOf(a))) {
    const poses = roomFor(current, unit);
    if (!poses) continue;
    Object.assign(found, poses);
    current = tryPlacing(current, poses).after;
  }
  return found;
}
