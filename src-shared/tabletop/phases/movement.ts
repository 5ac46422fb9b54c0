import type { Refused } from '../../result';
import { plural } from '../../text';
import { spoilAction } from './actions';
import type { Manoeuvre, Question, Task, TaskOf } from './agenda';
import { unitById, type Board, type BoardUnit } from './board';
import { isAircraft } from './contact';
import { answered, rollFor, setStatus, unlessWaived, type Flow } from './flow';
import { escapingModels, manoeuvreOf, tryMoving, whyCannotAdvance, whyCannotStay } from './move-legality';
import { isCombatMove, tryManoeuvre } from './moving/manoeuvre';
import { opponentOf, type Path } from './pieces';
import { offerReroll } from './rerolls';
import { hasLeeway } from './skipped-moves';
import { proposeCharge, proposeConsolidation, proposePileIn } from './solver/propose';
import { standingAnswer } from './standing-answers';
import { proposeSurge, spendSurge } from './surge';

const ESCAPE_ON = 3;

/** 11-ABL-WALKER */
function riskStride(flow: Flow, { id: unitId, name }: BoardUnit): void {
  const faces = rollFor(flow, unitId, 'stride', 1, `${name}: striding through terrain, 2+`);
  const stumbles = faces.includes(1);
  flow.emit({
    type: 'rolled',
    roll: 'stride',
    unitId,
    name,
    faces,
    needed: 2,
    outcome: stumbles ? 'Battle-shocked' : 'passed',
  });
  if (stumbles) setStatus(flow, unitId, { isShocked: true });
}

/** 11-ACT-1, MOVE-12, 11-MOVE-4 */
function noteMove(flow: Flow, board: Board, unit: BoardUnit, { kind }: Manoeuvre): void {
  if (kind !== 'pile-in' && kind !== 'consolidate') spoilAction(flow, unit);
  spendSurge(flow, board, unit, kind);
}

function finishCombatMove(flow: Flow, unit: BoardUnit, { kind }: Manoeuvre): void {
  if (kind === 'charge') flow.next({ do: 'after-charge', unitId: unit.id });
}

export function move(flow: Flow, board: Board, unit: BoardUnit, paths: readonly Path[]): Refused | null {
  const { event, refused } = tryMoving(board, unit, paths);
  if (refused) return refused;
  const manoeuvre = manoeuvreOf(board, unit);
  if (paths.length > 0 || !isCombatMove(manoeuvre)) noteMove(flow, board, unit, manoeuvre);
  if (isCombatMove(manoeuvre)) {
    answered(flow);
    if (paths.length > 0) flow.emit(event);
    finishCombatMove(flow, unit, manoeuvre);
    return null;
  }
  const soFar = board.game.moving?.unitId === unit.id ? board.game.moving : null;
  const escaping = escapingModels(board, unit, paths).map(({ id }) => id);
  const testedIds = [...(soFar?.testedIds ?? []), ...escaping];
  flow.emit(escaping.length > 0 ? { ...event, testedIds } : event);
  if (board.game.phase !== 'movement') return null;

  const from = Object.fromEntries(
    unit.models.flatMap(({ id }) => (board.game.poses[id] ? [[id, board.game.poses[id]]] : [])),
  );
  const trigger = { on: 'exposed', unitId: unit.id, by: 'move', from, passedIds: soFar?.passedIds ?? [] } as const;
  flow.next({ do: 'offer', side: opponentOf(unit.side), trigger });
  if (unit.status.ways.includes('stride') && Object.keys(soFar?.spent ?? {}).length === 0) riskStride(flow, unit);
  if (escaping.length === 0) return null;
  if (board.edition.movement.escapeTests === 'chosen') {
    const test: Task[] = unit.status.isShocked ? [] : [{ do: 'shock-test', unitId: unit.id, occasion: ' escape' }];
    flow.next({ do: 'hazard', unitId: unit.id, count: escaping.length, carrierIds: [], cause: 'escape' }, ...test);
    return null;
  }
  const label = 'Desperate Escape';
  const faces = rollFor(flow, unit.id, `escape ${testedIds.length}`, escaping.length, `${unit.name}: ${label}, 3+`);
  offerReroll(flow, { do: 'escape-rolled', unitId: unit.id, faces }, { class: 'test', label, needed: ESCAPE_ON });
  return null;
}

export function escapeRolled(flow: Flow, { unitId, faces, first }: TaskOf<'escape-rolled'>): void {
  const failures = faces.filter((face) => face < ESCAPE_ON);
  const name = unitById(flow.board, unitId)?.name ?? '';
  const outcome = failures.length === 0 ? 'all get away' : `${plural(failures.length, 'model')} lost`;
  flow.emit({ type: 'rolled', roll: 'escape', unitId, name, faces, first, needed: ESCAPE_ON, outcome });
  flow.next(...failures.map(() => ({ do: 'lose-model', unitId, why: 'escape' }) as const));
}

export function remainStationary(flow: Flow, board: Board, unit: BoardUnit): Refused | null {
  const refused = unlessWaived(board, whyCannotStay(board, unit));
  if (refused) return refused;
  flow.emit({ type: 'stayed', unitId: unit.id, name: unit.name });
  if (board.isWaived) setStatus(flow, unit.id, { stationaryIn: board.game.turn });
  return null;
}

export function advance(flow: Flow, board: Board, unit: BoardUnit): Refused | null {
  const refused = unlessWaived(board, whyCannotAdvance(board, unit));
  if (refused) return refused;
  const faces = rollFor(flow, unit.id, 'advance', 1, `${unit.name}: Advance`);
  offerReroll(
    flow,
    { do: 'advance-rolled', unitId: unit.id, faces },
    { class: 'advance', label: 'Advance', needed: null },
  );
  return null;
}

export function advanceRolled(flow: Flow, { unitId, faces: [roll = 1], first }: TaskOf<'advance-rolled'>): void {
  const name = unitById(flow.board, unitId)?.name ?? '';
  flow.emit({ type: 'advanced', unitId, name, roll, ...(first && { first: first[0] }) });
  if (flow.board.edition.attack.heavyMove > 0) setStatus(flow, unitId, { travelled: 0 }); // 11-WPN-HEAVY
}

function proposalFor(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre): Path[] | null {
  if (manoeuvre.kind === 'charge') return proposeCharge(board, unit, manoeuvre);
  if (manoeuvre.kind === 'surge') return proposeSurge(board, unit, manoeuvre);
  if (isAircraft(unit)) return null; // AIR-2
  return manoeuvre.kind === 'pile-in' ? proposePileIn(board, unit) : proposeConsolidation(board, unit);
}

/** A charge, pile-in, consolidation or surge: proposed for the player to accept or adjust, unless they always accept. */
export function combatMove(flow: Flow, { unitId, manoeuvre, choiceIds, mustAsk }: TaskOf<'move'>): Question | void {
  const { board } = flow;
  const unit = unitById(board, unitId);
  const paths = unit && unit.models.length > 0 ? proposalFor(board, unit, manoeuvre) : null;
  if (!unit || !paths) return;
  const { kind } = manoeuvre;
  if (paths.length === 0 && kind !== 'surge') {
    if ((kind !== 'pile-in' && kind !== 'consolidate') || !hasLeeway(board, unit, kind)) return;
    if (!mustAsk && standingAnswer(board.game, unit.side, 'idle-move') !== 'ask')
      return flow.emit({ type: 'move-skipped', unitId, kind });
  }
  if (mustAsk || paths.length === 0 || standingAnswer(board.game, unit.side, kind) !== 'always')
    return { kind: 'move', side: unit.side, unitId, manoeuvre, paths, ...(choiceIds && { choiceIds }) };
  noteMove(flow, board, unit, manoeuvre);
  flow.emit(tryManoeuvre(board, unit, manoeuvre, paths).event);
  finishCombatMove(flow, unit, manoeuvre);
}
