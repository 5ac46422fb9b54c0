import { refuse, type Refused } from '../../result';
import { SIDE_NAMES } from '../../session/sides';
import type { Question, QuestionOf, Task, TaskOf } from './agenda';
import { allHave, enemiesOf, hasCharged, unitById, type Board, type BoardUnit } from './board';
import { foesInReach } from './contact';
import { unitsAreWithin } from './distances';
import { answered, asked, NOT_ASKED, setStatus, unlessWaived, type Flow } from './flow';
import { sideToPlay } from './game';
import { CLOSING_IN } from './moving/cost';
import type { Orders } from './orders';
import { opponentOf, SIDES, type Side } from './pieces';
import { lineUpStrikes, strikeTargetsOf } from './strike';
import { unitsStanding } from './turns';

/** 11-FIGHT-4 */
const PASS_BEYOND = 5;

/** FIGHT-2, 11-FIGHT-4 */
export function mayFight(board: Board, unit: BoardUnit): boolean {
  const { hasFought, wasEngaged } = unit.status;
  return (
    !hasFought && unit.models.length > 0 && (wasEngaged || hasCharged(unit) || foesInReach(board, unit).length > 0)
  );
}

/** ABL-FIRST, CHG-6 */
export function fightsFirst(board: Board, unit: BoardUnit): boolean {
  const hasBonus = board.edition.combat.heroicFightsFirst ? hasCharged(unit) : unit.status.charge === 'made';
  return hasBonus || allHave(board, unit, 'fightsFirst');
}

/** FIGHT-2: who fights in the first step is settled as the phase starts. */
export function openFights(board: Board): Task[] {
  if (board.edition.combat.inThreeSteps) {
    const side = sideToPlay(board.game);
    const closeIns = (kind: TaskOf<'close-ins'>['kind']): Task[] =>
      [side, opponentOf(side)].map((each) => ({ do: 'close-ins', kind, side: each, doneIds: [] }));
    // 11-FIGHT-1
    return [
      ...closeIns('pile-in'),
      { do: 'note-engaged' },
      { do: 'fights', side, firstIds: null },
      ...closeIns('consolidate'),
    ];
  }
  const firstIds = board.units.filter((unit) => mayFight(board, unit) && fightsFirst(board, unit)).map(({ id }) => id);
  return [{ do: 'fights', side: opponentOf(sideToPlay(board.game)), firstIds }];
}

/** 11-FIGHT-3, 11-FIGHT-4: Fights First is looked at afresh for each pick. */
function nextInOneQueue(
  board: Board,
  { side, onlyIds, followsPass }: Omit<TaskOf<'fights'>, 'do'>,
): QuestionOf<'fighter'> | null {
  const eligible = board.units.filter((unit) => (onlyIds?.includes(unit.id) ?? true) && mayFight(board, unit));
  const open = eligible.filter((unit) => !followsPass || unit.side === side);
  const first = open.filter((unit) => fightsFirst(board, unit));
  const queue = first.length > 0 ? first : open;
  if (queue.length === 0) return null;
  const picker = queue.some((unit) => unit.side === side) ? side : opponentOf(side);
  const isFar = (unit: BoardUnit): boolean =>
    !enemiesOf(board, unit).some((enemy) => unitsAreWithin(unit, enemy, PASS_BEYOND));
  const mayPass =
    eligible.every((unit) => unit.side !== picker || isFar(unit)) && eligible.some((unit) => unit.side !== picker);
  const unitIds = queue.flatMap((unit) => (unit.side === picker ? unit.id : []));
  return { kind: 'fighter', side: picker, unitIds, isFirstStep: first.length > 0, ...(mayPass && { mayPass }) };
}

/** FIGHT-1: whose pick it is, and among which units. */
export function nextFighters(board: Board, task: Omit<TaskOf<'fights'>, 'do'>): QuestionOf<'fighter'> | null {
  if (board.edition.combat.inThreeSteps) return nextInOneQueue(board, task);
  const { side, firstIds } = task;
  for (const picker of [side, opponentOf(side)]) {
    const units = unitsStanding(board, picker).filter(
      (unit) => (firstIds?.includes(unit.id) ?? true) && mayFight(board, unit),
    );
    if (units.length > 0)
      return { kind: 'fighter', side: picker, unitIds: units.map(({ id }) => id), isFirstStep: firstIds !== null };
  }
  return firstIds && nextFighters(board, { side: opponentOf(sideToPlay(board.game)), firstIds: null });
}

export function closeIn(unitId: string, kind: TaskOf<'close-ins'>['kind']): TaskOf<'move'> {
  return { do: 'move', unitId, manoeuvre: { kind, distance: CLOSING_IN } };
}

/** The same step of fights, once a side has had its pick. */
export function afterPick({ onlyIds }: TaskOf<'fights'>, side: Side, firstIds: string[] | null): TaskOf<'fights'> {
  return { do: 'fights', side: opponentOf(side), firstIds, ...(onlyIds && { onlyIds }) };
}

/** 11-FIGHT-4: two passes running end the step. */
export function passPick(flow: Flow, board: Board): Refused | null {
  const question = asked(board, 'fighter');
  const [task] = flow.agenda;
  if (!question?.mayPass || task?.do !== 'fights') return NOT_ASKED;
  answered(flow);
  flow.emit({ type: 'declined', side: question.side, text: `${SIDE_NAMES[question.side]} passed` });
  if (!task.followsPass) flow.next({ ...afterPick(task, question.side, null), followsPass: true });
  return null;
}

/** FIGHT-3, 11-FIGHT-5 */
export function startFighting(flow: Flow, unit: BoardUnit, firstIds: string[] | null): void {
  const { id: unitId, side, status } = unit;
  const { inThreeSteps } = flow.board.edition.combat;
  const pilesIn = !inThreeSteps || !status.wasEngaged || foesInReach(flow.board, unit).length === 0;
  setStatus(flow, unitId, { hasFought: true });
  flow.next(
    { do: 'offer', side, trigger: { on: 'fighting', unitId } },
    ...(pilesIn ? [closeIn(unitId, 'pile-in')] : []),
    { do: 'strike', unitId },
    ...(inThreeSteps ? [] : [closeIn(unitId, 'consolidate')]),
    { do: 'offer', side: opponentOf(side), trigger: { on: 'fought', unitId, firstIds } },
  );
}

/** With one unit to pick there is nothing to ask. */
export function fights(flow: Flow, task: TaskOf<'fights'>): Question | void {
  const question = nextFighters(flow.board, task);
  const [onlyId, other] = question?.unitIds ?? [];
  const only = unitById(flow.board, onlyId);
  if (!question || !only) return;
  if (other || question.mayPass) return question;
  const firstIds = question.isFirstStep ? task.firstIds : null;
  flow.next(afterPick(task, question.side, firstIds));
  startFighting(flow, only, firstIds);
}

function whyCannotFight(board: Board, unit: BoardUnit): Refused | null {
  const question = asked(board, 'fighter');
  if (board.game.phase !== 'fight') return refuse('wrong-phase', 'Units fight in the Fight phase');
  if (question?.unitIds.includes(unit.id)) return null;
  if (unit.status.hasFought) return refuse('already-fought', `${unit.name} has already fought this phase`);
  if (!question || !mayFight(board, unit))
    return refuse('not-eligible', `${unit.name} is not in Engagement Range and has not charged`);
  if (question.side !== unit.side) return refuse('wrong-side', 'The other side picks the next unit to fight');
  return refuse('not-first', `Units with Fights First go before ${unit.name}`);
}

export function fight(flow: Flow, board: Board, unit: BoardUnit): Refused | null {
  if (!board.game.mission) return refuse('no-mission', 'Only a game with a mission has a Fight phase');
  const refused = unlessWaived(board, whyCannotFight(board, unit));
  if (refused) return refused;
  const [task] = flow.agenda;
  const firstIds = task?.do === 'fights' && asked(board, 'fighter')?.isFirstStep ? task.firstIds : null;
  if (task?.do === 'fights') flow.agenda[0] = afterPick(task, unit.side, firstIds);
  startFighting(flow, unit, firstIds);
  // A fight that the referee allows in another phase does not use up the unit's own.
  if (board.game.phase !== 'fight') setStatus(flow, unit.id, { hasFought: false });
  return null;
}

export function strikeDue({ board }: Flow, { unitId }: TaskOf<'strike'>): Question | void {
  const unit = unitById(board, unitId);
  const targetIds = unit ? strikeTargetsOf(board, unit).map(({ id }) => id) : [];
  if (unit && targetIds.length > 0) return { kind: 'strike', side: unit.side, unitId, targetIds };
}

export function whyCannotStrike(board: Board, unit: BoardUnit, targetIds: readonly string[]): Refused | null {
  const question = asked(board, 'strike');
  if (question?.unitId !== unit.id) return refuse('not-fighting', `${unit.name} is not the unit that is fighting`);
  const strayId = targetIds.find((id) => !question.targetIds.includes(id));
  if (!strayId) return null;
  const stray = unitById(board, strayId);
  return stray
    ? refuse('out-of-reach', `No model of ${unit.name} is near enough to strike ${stray.name}`)
    : refuse('no-such-unit', 'That unit is not in this game');
}

export function strike(flow: Flow, board: Board, unit: BoardUnit, target: BoardUnit, orders: Orders): Refused | null {
  const refused = whyCannotStrike(board, unit, [target.id, ...(orders.splits ?? []).map(({ targetId }) => targetId)]);
  if (refused) return refused;
  const targetIds = lineUpStrikes(board, unit, target, orders).flatMap((each) =>
    each.plan.groups.length > 0 ? each.target.id : [],
  );
  if (targetIds.length === 0) return refuse('nothing-strikes', `${unit.name} must strike with something`);
  answered(flow);
  flow.next(
    { do: 'offer', side: target.side, trigger: { on: 'targeted', unitId: unit.id, targetIds } },
    { do: 'aim', kind: 'fight', unitId: unit.id, targetId: target.id, orders },
  );
  return null;
}

export function hasFights(board: Board): boolean {
  return SIDES.some((side) => unitsStanding(board, side).some((unit) => mayFight(board, unit)));
}
