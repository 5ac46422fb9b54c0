import { clamp, sum } from '../../lists';
import { refuse, type Refused } from '../../result';
import { holding, statChange } from '../attack/with-effects';
import type { Task, TaskOf } from './agenda';
import { livingOf, unitById, unitsOf, type Board, type BoardUnit } from './board';
import { effectsReaching, partyOf, strengthOf } from './effects';
import { rollFor, setStatus, type Flow } from './flow';
import { roundOf, sideToPlay } from './game';
import { SIDES, type Side } from './pieces';
import { unitsStanding } from './turns';

/** CMD-1 */
export function gainCommandPoints(flow: Flow): void {
  const { commandPoints } = flow.board.game;
  for (const side of SIDES)
    flow.emit({ type: 'points-changed', side, total: commandPoints[side] + 1, why: 'command-phase' });
}

/** CMD-2 */
export function gainExtraPoint(flow: Flow, { game }: Board, side: Side): Refused | null {
  if (!game.mission) return refuse('no-mission', 'Only a game with a mission has command points');
  if (game.extraPointIn[side] === roundOf(game.turn))
    return refuse('point-cap', 'A player gains at most 1 extra command point in a battle round');
  flow.emit({ type: 'points-changed', side, total: game.commandPoints[side] + 1, why: 'extra' });
  return null;
}

/** SHOCK-3, MOD-2: the best in the unit, or null where no model has one. */
export function leadershipOf(board: Board, unit: BoardUnit): number | null {
  const reaching = effectsReaching(board, unit);
  const own = partyOf(board, unit);
  const each = livingOf(board, unit).flatMap((model) => {
    const { leadership } = model.stats;
    const change = statChange(holding(reaching(model), { own }), 'leadership');
    if (leadership === null) return [];
    return change === 0 ? leadership : clamp(leadership - change, Math.min(5, leadership), Math.max(8, leadership));
  });
  return each.length > 0 ? Math.min(...each) : null;
}

/** SHOCK-3, 11-SHOCK-1: whether a unit has to test in its Command phase. */
export function isShaken(board: Board, unit: BoardUnit): boolean {
  const { persists, testsAtExactlyHalf } = board.edition.shock;
  const strength = strengthOf(board, unit);
  return strength < 0.5 || (testsAtExactlyHalf && strength === 0.5) || (persists && unit.status.isShocked);
}

function unitsShaken(board: Board): BoardUnit[] {
  const army = (board.edition.shock.persists ? unitsOf : unitsStanding)(board, sideToPlay(board.game));
  return army.filter((unit) => isShaken(board, unit));
}

export function shockStep(board: Board): Task[] {
  return unitsShaken(board).flatMap(({ id: unitId, side }): Task[] => [
    { do: 'offer', side, trigger: { on: 'shock', unitId } },
    { do: 'shock-test', unitId },
  ]);
}

/** `occasion` tells a test that some rule forces from the one of the Command phase. */
export function testShock(
  flow: Flow,
  { unitId, isPassed, ...task }: Omit<TaskOf<'shock-test'>, 'do'>,
  occasion: string = task.occasion ?? '',
): void {
  const unit = unitById(flow.board, unitId);
  const needed = unit ? leadershipOf(flow.board, unit) : null;
  if (!unit || needed === null || isPassed) return;
  const { name } = unit;
  const faces = rollFor(flow, unitId, `shock${occasion}`, 2, `${name}: Battle-shock, ${needed}+ in total`);
  const holds = sum(faces, (face) => face) >= needed;
  flow.emit({
    type: 'rolled',
    roll: 'shock',
    unitId,
    name,
    faces,
    needed,
    outcome: holds ? 'passed' : 'Battle-shocked',
  });
  if (!holds) setStatus(flow, unitId, { isShocked: true });
  else if (unit.status.isShocked && occasion === '' && flow.board.edition.shock.persists)
    setStatus(flow, unitId, { isShocked: false });
}
