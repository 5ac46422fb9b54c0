import type { TaskOf, Trigger } from './agenda';
import type { Flow } from './flow';
import { sideOf } from './pieces';

export type RolledTask = TaskOf<'advance-rolled' | 'escape-rolled' | 'hazard-rolled' | 'charge-rolled'>;

/** Dice that have been rolled wait in their task, where Command Re-roll can change them before they count. */
export function offerReroll(
  flow: Flow,
  task: RolledTask,
  roll: Pick<Trigger & { on: 'roll' }, 'class' | 'label' | 'needed'>,
): void {
  const { unitId, faces } = task;
  flow.next({ do: 'offer', side: sideOf(unitId), trigger: { on: 'roll', unitId, faces, ...roll } }, task);
}
