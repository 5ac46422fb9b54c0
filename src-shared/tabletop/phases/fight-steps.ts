// 11-FIGHT-1: the steps of a Fight phase in which all pile in, then all fight, then all consolidate.
import type { TaskOf } from './agenda';
import { unitById } from './board';
import { foesInReach } from './contact';
import { closeIn, mayFight } from './fight';
import { setStatus, type Flow } from './flow';
import { opponentOf } from './pieces';
import { unitsStanding } from './turns';

/** One side's units, one at a time. Each is looked for afresh, as an earlier move may have engaged it. */
export function closeIns(flow: Flow, task: TaskOf<'close-ins'>): void {
  const { board } = flow;
  const { kind, side, doneIds } = task;
  const unitId = unitsStanding(board, side).find(
    (unit) => !doneIds.includes(unit.id) && (unit.status.hasFought || mayFight(board, unit)),
  )?.id;
  if (!unitId) return;
  flow.next({ ...task, doneIds: [...doneIds, unitId] });
  if (kind === 'consolidate') flow.next({ do: 'rouse', unitId });
  flow.next(closeIn(unitId, kind));
}

/** 11-FIGHT-4 */
export function noteEngaged(flow: Flow): void {
  const { board } = flow;
  for (const unit of board.units)
    if (foesInReach(board, unit).length > 0) setStatus(flow, unit.id, { wasEngaged: true });
}

/** 11-FIGHT-7: those that a consolidation has drawn in fight at once. */
export function rouse(flow: Flow, { unitId }: TaskOf<'rouse'>): void {
  const unit = unitById(flow.board, unitId);
  if (!unit) return;
  const onlyIds = foesInReach(flow.board, unit).map(({ id }) => id);
  flow.next({ do: 'fights', side: opponentOf(unit.side), firstIds: null, onlyIds });
}
