// FIGHT-4, FIGHT-7, 11-FIGHT-2, 11-FIGHT-7: a pile-in or a consolidation that gains nothing is not asked about, but
// stays open to a player who sees a use for it, such as wrapping a model, until an enemy moves or anyone attacks.
import { refuse, type Refused } from '../../result';
import { isAtObjective } from '../table/ground';
import type { Task } from './agenda';
import { enemiesOf, type Board, type BoardUnit } from './board';
import { foesInReach, isTouching } from './contact';
import { closeIn } from './fight';
import type { Flow } from './flow';
import type { Game } from './game';
import { CLOSING_IN } from './moving/cost';
import { opponentOf } from './pieces';

export type Skipped = NonNullable<Game['skipped']>[number];

/** Whether any model is free to move, with an enemy or an objective to move towards. */
export function hasLeeway(board: Board, unit: BoardUnit, kind: Skipped['kind']): boolean {
  const free = unit.models.filter((model) => !enemiesOf(board, unit).some((enemy) => isTouching(model, enemy)));
  if (foesInReach(board, unit).length > 0) return free.length > 0;
  const isNear = (marker: Board['ground']['objectives'][number]): boolean =>
    free.some(({ outline }) => isAtObjective(marker, outline, CLOSING_IN));
  return kind === 'consolidate' && board.ground.objectives.some(isNear);
}

/** Those that may be taken up at this moment, the latest last. */
export function openSkippedMoves({ game: { skipped = [], question } }: Board): Skipped[] {
  if (question?.kind === 'move') return skipped.filter(({ unitId }) => unitId !== question.unitId);
  return !question || question.kind === 'fighter' || question.kind === 'strike' ? skipped : [];
}

export function takeUpSkippedMove(flow: Flow, board: Board, unit: BoardUnit): Refused | null {
  const { id: unitId, side, name } = unit;
  const kind = openSkippedMoves(board).find((each) => each.unitId === unitId)?.kind;
  if (!kind) return refuse('not-skipped', `${name} has no pile-in or consolidation left to make now`);
  // A consolidation may engage a unit that has yet to fight.
  const then: Task[] = board.edition.combat.inThreeSteps
    ? [{ do: 'rouse', unitId }]
    : flow.agenda.some((task) => task.do === 'fights')
      ? []
      : [{ do: 'fights', side: opponentOf(side), firstIds: null }];
  flow.next({ ...closeIn(unitId, kind), mustAsk: true }, ...(kind === 'consolidate' ? then : []));
  return null;
}
