import { gap } from '../../geometry/gap';
import { within } from '../../geometry/tolerance';
import { sum } from '../../lists';
import { onceEach } from '../../once-each';
import { refuse, type Refused } from '../../result';
import { inches, inchesBeyond, plural } from '../../text';
import { mayBoard, placesOf } from '../army/legality';
import { spoilAction } from './actions';
import type { Arrival, TaskOf } from './agenda';
import { enemiesOf, livingOf, passengersIn, unitById, type Board, type BoardUnit } from './board';
import { engagedWith } from './distances';
import { rollFor, setStatus, unlessWaived, type Flow } from './flow';
import { isPinned, whyCannotMove } from './move-legality';
import { DISEMBARK_RANGE, EMERGENCY_RANGE } from './moving/set-up';
import { proposePartialSetUp, proposeSetUp } from './solver/propose';
import { whyNotTheirPhase } from './turns';

/** TRN-1: why a unit may not ride in a transport that already holds `others`. */
export function whyNoSeat(
  board: Board,
  unit: BoardUnit,
  carrier: BoardUnit,
  others: readonly BoardUnit[],
): Refused | null {
  const { transport } = carrier.sheets[0];
  if (!transport || carrier.side !== unit.side || carrier.id === unit.id)
    return refuse('no-transport', `${carrier.name} is no transport for ${unit.name}`);
  if (unit.sheets[0].transport || !livingOf(board, unit).every(({ sheet }) => mayBoard(sheet, transport)))
    return refuse('barred', `${carrier.name} may not carry ${unit.name}`);
  const taken = sum(
    [...others, unit].flatMap((each) => livingOf(board, each)),
    ({ sheet }) => placesOf(sheet, transport),
  );
  return taken > transport.capacity
    ? refuse(
        'full',
        `${carrier.name} has ${plural(transport.capacity, 'place')}, and its passengers would need ${taken}`,
      )
    : null;
}

/** TRN-2. A unit that has yet to move embarks after a move of 0". */
export function whyCannotEmbark(board: Board, unit: BoardUnit, carrier: BoardUnit): Refused | null {
  const refused =
    whyNotTheirPhase(board, unit, 'movement') ??
    (board.game.haltedId === unit.id ? null : whyCannotMove(board, unit)) ??
    whyNoSeat(board, unit, carrier, passengersIn(board, carrier));
  if (refused) return refused;
  if (unit.status.hasDisembarked) return refuse('disembarked', `${unit.name} has disembarked this phase`);
  if (isPinned(board, unit)) return refuse('engaged', `${unit.name} must Fall Back before it can embark`);
  const [hull] = carrier.models;
  const furthest = Math.max(
    ...unit.models.map(({ outline, z }) => (hull ? Math.hypot(gap(outline, hull.outline), z - hull.z) : Infinity)),
  );
  if (within(furthest, DISEMBARK_RANGE)) return null;
  const needs = `every model must be within ${inches(DISEMBARK_RANGE)}`;
  return refuse('too-far', `A model is ${inchesBeyond(furthest, DISEMBARK_RANGE)} from ${carrier.name}: ${needs}`);
}

export function embark(flow: Flow, board: Board, unit: BoardUnit, carrier: BoardUnit): Refused | null {
  if (carrier.side !== unit.side || carrier.id === unit.id || passengersIn(board, unit).length > 0)
    return refuse('no-transport', `${carrier.name} is no transport for ${unit.name}`);
  const refused = unlessWaived(board, whyCannotEmbark(board, unit, carrier));
  if (refused) return refused;
  spoilAction(flow, unit);
  if (unit.status.movement === 'undecided') setStatus(flow, unit.id, { movement: 'moved', stationaryIn: null });
  flow.emit({
    type: 'left-table',
    unitId: unit.id,
    name: unit.name,
    transport: { unitId: carrier.id, name: carrier.name },
  });
  return null;
}

/** TRN-3, TRN-4 */
export function whyCannotDisembark(board: Board, unit: BoardUnit, carrier: BoardUnit): Refused | null {
  const refused = whyNotTheirPhase(board, unit, 'movement');
  if (refused) return refused;
  if (unit.status.movement !== 'undecided') return refuse('embarked', `${unit.name} has only just embarked`);
  const { movement, hasArrived } = carrier.status;
  if (movement === 'advanced' || movement === 'fell-back')
    return refuse(
      'transport-ran',
      `Nobody leaves ${carrier.name} after it has ${movement === 'advanced' ? 'Advanced' : 'Fallen Back'}`,
    );
  return board.game.isReinforcing && board.edition.arrivals.hasReinforcementsStep && !hasArrived
    ? refuse('reinforcing', 'Units disembark before Reserves arrive: undo the arrival first')
    : null;
}

type WayOut = Arrival & { kind: 'disembark' };

// The screen asks on every pointer move, and the answer takes a search for room.
const roomAmong = onceEach<Board['units'], Map<string, boolean>>(() => new Map());

/** TRN-3, 11-TRN-2 */
export function wayOutOf(board: Board, unit: BoardUnit, carrier: BoardUnit): WayOut {
  const near: WayOut = { kind: 'disembark', transportId: carrier.id, range: DISEMBARK_RANGE };
  const { movement } = carrier.status;
  if (!board.edition.arrivals.forcesWayOut || (movement !== 'undecided' && movement !== 'stayed')) return near;
  const known = roomAmong(board.units);
  const hasRoom = known.get(unit.id) ?? proposeSetUp({ ...board, isWaived: false }, unit, near) !== null;
  known.set(unit.id, hasRoom);
  return hasRoom
    ? near
    : { ...near, range: EMERGENCY_RANGE, amongIds: engagedWith(board, carrier).map(({ id }) => id) };
}

/** TRN-4, MH-10, 11-TRN-2 */
export function afterDisembarking(flow: Flow, unit: BoardUnit, carrier: BoardUnit, { range }: WayOut): void {
  if (range !== DISEMBARK_RANGE) return flow.next({ do: 'bail-out-roll', unitId: unit.id, range });
  const isSpent = carrier.status.movement === 'moved';
  setStatus(flow, unit.id, {
    hasDisembarked: true,
    stationaryIn: null,
    ...(isSpent && { movement: 'moved', charge: 'barred' }),
  });
}

/** TRN-5, TRN-6, 11-TRN-3 */
export function bailOut(flow: Flow, { unitId, transportId }: TaskOf<'bail-out'>): void {
  const { board } = flow;
  const unit = unitById(board, unitId);
  const carrier = unitById(board, transportId);
  // The referee may have taken the passengers out, or brought the transport back.
  if (unit?.status.aboard !== transportId || !carrier || livingOf(board, carrier).length > 0) return;
  const near = { kind: 'disembark', transportId, range: DISEMBARK_RANGE } as const;
  const far = { ...near, range: EMERGENCY_RANGE };
  const { forcesWayOut } = board.edition.arrivals;
  const orderly = proposeSetUp(board, unit, near) ?? (forcesWayOut ? proposeSetUp(board, unit, far) : null);
  const amongIds = enemiesOf(board, unit).map(({ id }) => id);
  const [usual, last] = forcesWayOut ? [far, { ...far, amongIds }] : [near, far];
  const arrival = orderly ? usual : last;
  const poses = orderly ?? proposePartialSetUp(board, unit, arrival);
  const modelIds = livingOf(board, unit).flatMap(({ id }) => (id in poses ? [] : id));
  if (modelIds.length > 0) flow.emit({ type: 'lost', unitId, name: unit.name, modelIds, why: 'no-room' });
  flow.next({ do: 'set-up', unitId, arrival, poses }, { do: 'bail-out-roll', unitId, range: arrival.range });
}

export function bailOutRoll(flow: Flow, { unitId, range }: TaskOf<'bail-out-roll'>): void {
  const unit = unitById(flow.board, unitId);
  if (!unit || unit.models.length === 0) return;
  const { name, status } = unit;
  const movement = status.movement === 'advanced' || status.movement === 'fell-back' ? status.movement : 'moved';
  setStatus(flow, unitId, { isShocked: true, hasDisembarked: true, stationaryIn: null, movement, charge: 'barred' });
  if (flow.board.edition.arrivals.forcesWayOut)
    return flow.next({ do: 'hazard', unitId, count: unit.models.length, carrierIds: [], cause: 'bail-out' });
  const needed = range === DISEMBARK_RANGE ? 2 : 4;
  const faces = rollFor(flow, unitId, 'bail-out', unit.models.length, `${name}: leaving the wreck, ${needed}+`);
  const count = faces.filter((face) => face < needed).length;
  const outcome = `${plural(count, 'mortal wound')}, and Battle-shocked`;
  flow.emit({ type: 'rolled', roll: 'bail-out', unitId, name, faces, needed, outcome });
  flow.next({ do: 'mortal-wounds', unitId, source: 'Destroyed transport', count });
}
