import { minus } from '../../geometry/vector';
import { refuse, type Refused } from '../../result';
import { plural } from '../../text';
import { hasKeyword } from '../rules/keywords';
import { spoilAction } from './actions';
import type { Manoeuvre, Question, Task, TaskOf } from './agenda';
import { enemiesOf, livingOf, unitById, type Board, type BoardModel, type BoardUnit } from './board';
import { flies, isAircraft } from './contact';
import { engagedWith } from './distances';
import { answered, asked, rollFor, setStatus, unlessWaived, type Flow } from './flow';
import { allowancesFor, stretchesOf } from './moving/cost';
import { isCombatMove, tryManoeuvre, type MoveTrial } from './moving/manoeuvre';
import { meets } from './moving/obstacles';
import { isDesperate } from './moving/ways';
import { opponentOf, type Path } from './pieces';
import { offerReroll } from './rerolls';
import { proposeCharge, proposeConsolidation, proposePileIn, whyShortOfContact } from './solver/propose';
import { standingAnswer } from './standing-answers';
import { proposeSurge, spendSurge } from './surge';
import { whyNotTheirPhase } from './turns';

/** MOVE-1, AIR-1, AIR-2: whether Falling Back is the only way in which it can move. */
export function isPinned(board: Board, unit: BoardUnit): boolean {
  return !isAircraft(unit) && engagedWith(board, unit).some((enemy) => !isAircraft(enemy));
}

/** ABL-SCOUTS: how far a unit may scout, or 0. A Dedicated Transport may use its passengers' ability. */
export function scoutDistance(board: Board, unit: BoardUnit): number {
  const least = (units: readonly BoardUnit[]): number => {
    const distances = units.flatMap((each) => livingOf(board, each)).map(({ sheet }) => sheet.core.scouts ?? 0);
    return distances.length > 0 ? Math.min(...distances) : 0;
  };
  const passengers = board.units.filter(({ status }) => status.aboard === unit.id);
  return Math.max(least([unit]), hasKeyword(unit.keywords, 'Dedicated Transport') ? least(passengers) : 0);
}

/** The kind of move that moving this unit would be now. */
export function manoeuvreOf(board: Board, unit: BoardUnit): Manoeuvre {
  const due = asked(board, 'move');
  if (due?.unitId === unit.id) return due.manoeuvre;
  if (asked(board, 'scout')) return { kind: 'scout', distance: scoutDistance(board, unit) };
  const { movement } = unit.status;
  if (movement === 'advanced') return { kind: 'advance' };
  return { kind: movement === 'fell-back' || isPinned(board, unit) ? 'fall-back' : 'normal' };
}

export function allowancesOf(board: Board, unit: BoardUnit): (model: BoardModel) => number {
  return allowancesFor(board, unit, manoeuvreOf(board, unit));
}

const DEEDS = { stayed: 'remained stationary', moved: 'moved', advanced: 'Advanced', 'fell-back': 'Fallen Back' };

function whyChosen({ name, status: { movement } }: BoardUnit): Refused | null {
  return movement === 'undecided' ? null : refuse('already-moved', `${name} has already ${DEEDS[movement]} this turn`);
}

/** MOVE-1: a unit makes one choice, and may go on with its move only until another unit starts one. */
export function whyCannotChoose(board: Board, unit: BoardUnit): Refused | null {
  const isLate = board.game.isReinforcing && board.edition.arrivals.hasReinforcementsStep;
  const isGrounded = isAircraft(unit) && board.game.mission !== null && !board.edition.movement.aircraftMove; // 11-AIR-1
  return (
    whyNotTheirPhase(board, unit, 'movement') ??
    whyChosen(unit) ??
    (isGrounded ? refuse('aircraft', `${unit.name} makes no move, and leaves as the enemy’s turn ends`) : null) ??
    (isLate ? refuse('reinforcing', 'Units move before Reserves arrive: undo the arrival to move this one') : null)
  );
}

export function whyCannotMove(board: Board, unit: BoardUnit): Refused | null {
  if (asked(board, 'move')?.unitId === unit.id) return null;
  const scouts = asked(board, 'scout');
  if (scouts && !scouts.unitIds.includes(unit.id))
    return refuse('no-scouts', `${unit.name} has no Scout move to make now`);
  // AIR-1: a flight is one straight line, so it cannot be taken up again after the turn that ends it.
  if (board.game.moving?.unitId === unit.id && !(isAircraft(unit) && board.game.mission)) return null;
  return scouts ? whyChosen(unit) : whyCannotChoose(board, unit);
}

export function whyCannotStay(board: Board, unit: BoardUnit): Refused | null {
  const refused = whyCannotChoose(board, unit);
  if (refused) return refused;
  if (unit.status.hasDisembarked)
    return refuse('disembarked', `${unit.name} has disembarked, so it cannot Remain Stationary`);
  return isAircraft(unit) && board.game.mission ? refuse('aircraft', `${unit.name} must fly on`) : null;
}

export function whyCannotAdvance(board: Board, unit: BoardUnit): Refused | null {
  const refused = whyCannotChoose(board, unit);
  if (refused) return refused;
  if (isAircraft(unit)) return refuse('aircraft', `${unit.name} can only make Normal moves`);
  return isPinned(board, unit)
    ? refuse('engaged', `${unit.name} is in Engagement Range: it can only stay or Fall Back`)
    : null;
}

export function tryMoving(board: Board, unit: BoardUnit, paths: readonly Path[]): MoveTrial {
  const manoeuvre = manoeuvreOf(board, unit);
  const trial = tryManoeuvre(board, unit, manoeuvre, paths);
  if (board.isWaived) return trial;
  // The search for a better move has been made already for the one that was proposed.
  const isProposed = JSON.stringify(asked(board, 'move')?.paths) === JSON.stringify(paths);
  const refused =
    whyCannotMove(board, unit) ??
    trial.refused ??
    (isCombatMove(manoeuvre) && !isProposed ? whyShortOfContact(board, unit, manoeuvre, paths) : null);
  return { ...trial, refused };
}

/** MOVE-7: the models that must take a Desperate Escape test for these paths, and have not yet. */
export function escapingModels(board: Board, unit: BoardUnit, paths: readonly Path[]): BoardModel[] {
  if (manoeuvreOf(board, unit).kind !== 'fall-back') return [];
  const { moving } = board.game;
  const testedIds = (moving?.unitId === unit.id && moving.testedIds) || [];
  if (board.edition.movement.escapeTests === 'chosen')
    return isDesperate(board, unit) && testedIds.length === 0 ? unit.models : []; // 11-MOVE-2
  const enemies = enemiesOf(board, unit).filter((enemy) => !isAircraft(enemy));
  const crossesEnemy = (model: BoardModel): boolean => {
    const path = paths.find(({ modelId }) => modelId === model.id);
    if (!path || flies(model.sheet) || hasKeyword(model.sheet.keywords, 'Titanic')) return false;
    return stretchesOf(model, path).some(({ outline, to }) =>
      enemies.some((enemy) => meets({ unit: enemy, margin: 0 }, outline, minus(to, outline), [model.z])),
    );
  };
  return unit.models.filter((model) => !testedIds.includes(model.id) && (unit.status.isShocked || crossesEnemy(model)));
}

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
  if (!unit || !paths || (paths.length === 0 && manoeuvre.kind !== 'surge')) return;
  if (mustAsk || paths.length === 0 || standingAnswer(board.game, unit.side, manoeuvre.kind) !== 'always')
    return { kind: 'move', side: unit.side, unitId, manoeuvre, paths, ...(choiceIds && { choiceIds }) };
  noteMove(flow, board, unit, manoeuvre);
  flow.emit(tryManoeuvre(board, unit, manoeuvre, paths).event);
  finishCombatMove(flow, unit, manoeuvre);
}
