import { sum } from '../../../lists';
import type { Trigger } from '../agenda';
import { unitById } from '../board';
import { rollFor } from '../flow';
import type { Stratagem } from './stratagem';

const BEST_FACE = 6;

function couldBeBetter({ class: kind, faces, needed }: Trigger & { on: 'roll' }): boolean {
  if (kind === 'charge') return needed !== null && sum(faces, (face) => face) < needed;
  return faces.some((face) => face < (needed ?? BEST_FACE));
}

/** STRAT-REROLL, DICE-2 */
export const commandReroll: Stratagem = {
  id: 'reroll',
  name: 'Command Re-roll',
  cost: 1,
  text: 'Roll one die again, or both dice of a charge.',
  oncePer: 'phase',
  standingKey: (trigger) => (trigger.on === 'roll' ? `reroll-${trigger.class}` : 'reroll'),
  choices(board, side, trigger) {
    const unit = trigger?.on === 'roll' && couldBeBetter(trigger) ? unitById(board, trigger.unitId) : undefined;
    return unit?.side === side ? [{ unit }] : [];
  },
  resolve(flow, { unit }, trigger) {
    const [task] = flow.agenda;
    if (task?.do === 'resume-attack') flow.agenda[0] = { ...task, choice: 1 };
    if (!task || !('faces' in task) || trigger?.on !== 'roll') return;
    const isWhole = task.do === 'charge-rolled';
    const again = rollFor(
      flow,
      unit.id,
      `${task.do} re-roll`,
      isWhole ? task.faces.length : 1,
      `${unit.name}: ${trigger.label}, re-rolled`,
    );
    const worst = task.faces.indexOf(Math.min(...task.faces));
    const faces = isWhole ? again : task.faces.toSpliced(worst, 1, ...again);
    flow.agenda[0] = { ...task, faces, first: task.faces };
  },
};
