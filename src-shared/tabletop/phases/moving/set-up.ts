import { areWithin, overlap, whollyWithin } from '../../../geometry/gap';
import { movedTo, outlineAt, pointOutline, shrunk, type Footing, type Outline } from '../../../geometry/outline';
import { isInPolygon } from '../../../geometry/polygon';
import { isPartlyIn, isWhollyIn, isWhollyNear } from '../../../geometry/region';
import { ZERO, type Vec } from '../../../geometry/vector';
import { refuse, type Refused } from '../../../result';
import { inches } from '../../../text';
import type { Arrival } from '../agenda';
import { apply } from '../apply';
import { allHave, livingOf, unitById, type Board, type BoardUnit } from '../board';
import { boardAfter } from '../build-board';
import type { EventOf } from '../events';
import { roundOf } from '../game';
import { opponentOf, type Poses } from '../pieces';
import { firstRefusal, whyIncoherent, whyNoRoom, whyNotHere, type Stance } from '../standing';
import { whyTooNearEnemy } from './goals';

export const EDGE_STRIP = 6;
export const DISEMBARK_RANGE = 3;
export const EMERGENCY_RANGE = 6;
/** How near the edge a model stands that is too large for the strip. */
const AT_THE_EDGE = 1;

/** Where a transport stands, or stood when it was destroyed. */
export function hullOf(board: Board, transportId: string): Outline | undefined {
  const [member] = unitById(board, transportId)?.members ?? [];
  const pose = member && board.game.poses[member.id];
  return pose && outlineAt(member.size, pose);
}

/** MIS-1, ABL-INFILTRATORS */
function whyNotDeployed(board: Board, unit: BoardUnit, model: Stance): Refused | null {
  const { outline, kind } = model;
  const zone = board.ground.zones[unit.side];
  if (!zone || isWhollyIn(outline, zone)) return null;
  if (!allHave(board, unit, 'infiltrators'))
    return refuse('outside-zone', `${kind.name} must be wholly within its deployment zone`);
  const { keepAway } = board.edition.movement;
  if (board.ground.zones[opponentOf(unit.side)]?.parts.some((part) => areWithin(outline, part, keepAway)))
    return refuse('too-near', `${kind.name} must be more than ${inches(keepAway)} from the enemy’s deployment zone`);
  return whyTooNearEnemy(board, unit, model);
}

/** RES-3, ABL-DEEP-STRIKE */
function whyNotArrived(board: Board, unit: BoardUnit, model: Stance): Refused | null {
  const { outline, kind } = model;
  const tooNear = whyTooNearEnemy(board, unit, model);
  if (tooNear || allHave(board, unit, 'deepStrike')) return tooNear;
  const inland = shrunk(board.ground.edge, EDGE_STRIP);
  const isOversized = 2 * outline.halfLength > EDGE_STRIP;
  if (overlap(outline, inland) && !(isOversized && !whollyWithin(outline, shrunk(board.ground.edge, AT_THE_EDGE))))
    return refuse('off-edge', `${kind.name} must be wholly within ${inches(EDGE_STRIP)} of a table edge`);
  const enemyZone = board.ground.zones[opponentOf(unit.side)];
  return roundOf(board.game.turn) <= 2 && enemyZone && isPartlyIn(outline, enemyZone)
    ? refuse('enemy-zone', `${kind.name} cannot arrive in the enemy’s deployment zone before round 3`)
    : null;
}

/** TRN-3, TRN-5, TRN-6 */
function whyNotDisembarked(
  board: Board,
  unit: BoardUnit,
  model: Stance,
  transportId: string,
  range: number,
): Refused | null {
  const { outline, kind } = model;
  const hull = hullOf(board, transportId);
  const transport = unitById(board, transportId);
  if (!hull || !transport) return refuse('not-on-table', `The transport of ${unit.name} is not on the table`);
  if (overlap(outline, hull)) return refuse('overlap', `${kind.name} would stand on ${transport.name}`);
  const across = Math.sqrt(Math.max(0, range ** 2 - model.z ** 2));
  if (!isWhollyNear(outline, { parts: [hull] }, across))
    return refuse('too-far', `${kind.name} must be wholly within ${inches(range)} of ${transport.name}`);
  if (!transport.status.hasArrived || transport.models.length === 0) return null;
  const { passengersShareLimits } = board.edition.arrivals; // 11-TRN-1
  return passengersShareLimits ? whyNotArrived(board, transport, model) : whyTooNearEnemy(board, unit, model);
}

/** Why one model may not come onto the table at a place, among the models that `board` has. */
export function whyNotSetUpHere(board: Board, unit: BoardUnit, arrival: Arrival, model: Stance): Refused | null {
  const mayEngage = ({ id }: BoardUnit): boolean => arrival.kind === 'disembark' && !!arrival.amongIds?.includes(id);
  const refused = whyNotHere(board, unit, model, mayEngage);
  if (refused) return refused;
  if (arrival.kind === 'deploy') return whyNotDeployed(board, unit, model);
  if (arrival.kind === 'reserves') return whyNotArrived(board, unit, model);
  return whyNotDisembarked(board, unit, model, arrival.transportId, arrival.range);
}

/** Covers the depth to which a base may cross a line, and the corners of the points at which a rim is judged. */
const LEEWAY = 0.02;

/** A quick test that fails for most of the places that an arrival is denied, and for none that it is allowed. */
export function roughGroundFor(board: Board, unit: BoardUnit, arrival: Arrival): (base: Footing, at: Vec) => boolean {
  const halfOf = ({ halfLength, halfWidth }: Footing): number => Math.min(halfLength, halfWidth);
  if (arrival.kind === 'disembark') {
    const hull = hullOf(board, arrival.transportId);
    const dot = pointOutline(ZERO);
    return (base, { x, y }) => !!hull && areWithin(movedTo(dot, x, y), hull, arrival.range + LEEWAY - halfOf(base));
  }
  if (arrival.kind === 'reserves') {
    const inland = allHave(board, unit, 'deepStrike') ? null : shrunk(board.ground.edge, EDGE_STRIP);
    return (base, at) => !inland || 2 * base.halfLength > EDGE_STRIP || !overlap(movedTo(base, at.x, at.y), inland);
  }
  const zone = allHave(board, unit, 'infiltrators') ? null : board.ground.zones[unit.side];
  return (_base, at) => !zone || isInPolygon(zone.points, at);
}

export interface SetUpTrial {
  event: EventOf<'set-up'>;
  after: Board;
  refused: Refused | null;
}

/** The judge of every way onto the table. It does not ask whether it is the time for it. */
export function trySetUp(board: Board, unit: BoardUnit, arrival: Arrival, poses: Poses): SetUpTrial {
  const event: EventOf<'set-up'> = { type: 'set-up', unitId: unit.id, name: unit.name, poses, as: arrival.kind };
  const after = boardAfter(board, apply(board.game, event), [unit.id]);
  const placed = unitById(after, unit.id) ?? unit;
  const living = livingOf(board, unit);
  if (living.length !== Object.keys(poses).length || !living.every(({ id }) => id in poses))
    return { event, after, refused: refuse('part-of-unit', `${unit.name} is set up all at once`) };
  const refused = board.isWaived
    ? firstRefusal(placed.models, (model) => whyNoRoom(after, model))
    : (firstRefusal(placed.models, (model) => whyNotSetUpHere(after, placed, arrival, model)) ??
      whyIncoherent(after, placed));
  return { event, after, refused };
}
