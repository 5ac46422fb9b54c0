import { ok, refuse, type Refused, type Result } from '../../result';
import type { Arrival, Question, TaskOf } from './agenda';
import { livingOf, passengersIn, unitById, unitsOf, type Board, type BoardUnit } from './board';
import { isAircraft } from './contact';
import { answered, asked, setStatus, unlessWaived, type Flow } from './flow';
import { roundOf } from './game';
import { missionOf } from './missions';
import { whyCannotChoose } from './move-legality';
import { trySetUp, type SetUpTrial } from './moving/set-up';
import { opponentOf, SIDES, type Poses } from './pieces';
import { afterDeploying } from './setup/deployment';
import { proposeSetUp } from './solver/propose';
import { spendSurge } from './surge';
import { afterDisembarking, wayOutOf, whyCannotDisembark } from './transports';
import { whyNotTheirPhase } from './turns';

const LAST_ROUND_TO_ARRIVE = 3;

/** RES-4, 11-RES-2 */
function areReservesTimed({ game, edition }: Board): boolean {
  return edition.arrivals.isAlwaysTimed || missionOf(game)?.isTournament === true;
}

/** RES-3, RES-4, AIR-1 */
export function whyNotThisRound(board: Board, { name, status }: BoardUnit): Refused | null {
  const { game } = board;
  if (status.reserve === 'returning')
    return status.movement === 'undecided'
      ? null
      : refuse('too-early', `${name} left the table this turn, and returns in a later one`);
  const mayComeAtOnce = status.reserve === 'deep-strike' && !areReservesTimed(board);
  return roundOf(game.turn) >= 2 || mayComeAtOnce ? null : refuse('too-early', `${name} cannot arrive before round 2`);
}

/** How a unit that is off the table would come onto it now, or why it cannot. */
export function arrivalOf(board: Board, unit: BoardUnit): Result<Arrival> {
  const { name, status } = unit;
  if (livingOf(board, unit).length === 0) return refuse('destroyed', `${name} has no models left`);
  if (unit.models.length > 0) return refuse('on-table', `${name} is on the table already`);
  const due = asked(board, 'set-up');
  if (due?.unitId === unit.id) return ok(due.arrival);
  if (asked(board, 'scout')?.unitIds.includes(unit.id)) return ok({ kind: 'deploy' }); // 11-ABL-SCOUTS
  if (status.reserve) {
    const refused = whyNotTheirPhase(board, unit, 'movement') ?? whyNotThisRound(board, unit);
    return unlessWaived(board, refused) ?? ok({ kind: 'reserves' });
  }
  const carrier = unitById(board, status.aboard);
  if (carrier) {
    if (carrier.models.length === 0)
      return refuse('not-on-table', `${name} is aboard ${carrier.name}, which is not on the table`);
    const refused = unlessWaived(board, whyCannotDisembark(board, unit, carrier));
    return refused ?? ok(wayOutOf(board, unit, carrier));
  }
  const deploying = asked(board, 'deploy');
  if (!deploying) return refuse('wrong-phase', `${name} cannot be set up now`);
  const isInTurn = deploying.unitIds.includes(unit.id);
  return (
    unlessWaived(board, isInTurn ? null : refuse('wrong-side', 'The other side deploys a unit first')) ??
    ok({ kind: 'deploy' })
  );
}

/** For a preview: the table with the unit put down, whether or not it may be. */
export function trySettingUp(board: Board, unit: BoardUnit, poses: Poses): SetUpTrial {
  const arrival = arrivalOf(board, unit);
  const trial = trySetUp(board, unit, arrival.ok ? arrival.value : { kind: 'deploy' }, poses);
  return arrival.ok ? trial : { ...trial, refused: arrival };
}

export function setUp(flow: Flow, board: Board, unit: BoardUnit, poses: Poses): Refused | null {
  const { event, refused } = trySettingUp(board, unit, poses);
  if (refused) return refused;
  const isDue = asked(board, 'set-up')?.unitId === unit.id;
  const carrier = unitById(board, unit.status.aboard);
  flow.emit(event);
  if (isDue) answered(flow);
  if (event.as === 'deploy') afterDeploying(flow, unit);
  else spendSurge(flow, board, unit, 'set-up');
  // RES-1, MH-10
  if (event.as === 'reserves') setStatus(flow, unit.id, { movement: 'moved', stationaryIn: null, hasArrived: true });
  if (carrier && !isDue) afterDisembarking(flow, unit, carrier, wayOutOf(board, unit, carrier));
  if (event.as !== 'deploy')
    flow.next({ do: 'offer', side: opponentOf(unit.side), trigger: { on: 'exposed', unitId: unit.id, by: 'set-up' } });
  return null;
}

/** A set-up that the rules call for: out of a wreck, or by Rapid Ingress. */
export function dueSetUp(flow: Flow, { unitId, arrival, poses: planned }: TaskOf<'set-up'>): Question | void {
  const { board } = flow;
  const unit = unitById(board, unitId);
  const modelIds = unit ? livingOf(board, unit).map(({ id }) => id) : [];
  if (!unit || modelIds.length === 0 || unit.models.length > 0) return;
  const isStillGood = planned && !trySetUp(board, unit, arrival, planned).refused;
  const poses = isStillGood ? planned : proposeSetUp(board, unit, arrival);
  if (poses) return { kind: 'set-up', side: unit.side, unitId, arrival, poses };
  if (arrival.kind === 'disembark') flow.emit({ type: 'lost', unitId, name: unit.name, modelIds, why: 'no-room' });
}

export function leaveForReserves(flow: Flow, { id, name }: BoardUnit): void {
  setStatus(flow, id, { movement: 'moved', stationaryIn: null });
  flow.emit({ type: 'left-table', unitId: id, name, transport: null });
}

/** AIR-1: an aircraft may fly as far as it likes, so it can always leave the table. */
export function whyCannotFlyOff(board: Board, unit: BoardUnit): Refused | null {
  if (!isAircraft(unit) || !board.game.mission) return refuse('no-aircraft', `${unit.name} cannot fly off the table`);
  return whyCannotChoose(board, unit);
}

export function flyOff(flow: Flow, board: Board, unit: BoardUnit): Refused | null {
  const refused = unlessWaived(board, whyCannotFlyOff(board, unit));
  if (!refused) leaveForReserves(flow, unit);
  return refused;
}

/** RES-1, RES-4: as a round ends, Reserves that can no longer come are destroyed with their passengers. */
export function loseLateReserves(flow: Flow): void {
  const { board } = flow;
  const round = roundOf(board.game.turn);
  const isOver = round === board.edition.rounds;
  if (!isOver && !(areReservesTimed(board) && round === LAST_ROUND_TO_ARRIVE)) return;
  const late = SIDES.flatMap((side) => unitsOf(board, side)).filter(
    ({ status: { reserve } }) => reserve !== null && reserve !== 'returning',
  );
  for (const unit of late.flatMap((each) => [each, ...passengersIn(board, each)])) {
    const modelIds = livingOf(board, unit).map(({ id }) => id);
    flow.emit({ type: 'lost', unitId: unit.id, name: unit.name, modelIds, why: 'never-arrived' });
  }
}
