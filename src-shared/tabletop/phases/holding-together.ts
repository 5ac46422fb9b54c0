import type { AttackPlan } from '../attack/plan';
import { unitById, type Board } from './board';
import { isInRangeOf } from './moving/goals';
import { isInCoherency } from './standing';

/**
 * The same plan, with models that are alike put in an order that keeps their unit coherent as they fall, where
 * there is one, and with those on an objective last. No odds change. A wounded model stays first (ATK-6).
 */
export function holdingTogether(board: Board, targetId: string, plan: AttackPlan): AttackPlan {
  let models = unitById(board, targetId)?.models ?? [];
  if (!board.game.mission || models.length < 2) return plan;
  const holders = models.filter((model) => board.ground.objectives.some((marker) => isInRangeOf(marker, model)));
  const holds = (id: string): number => Number(holders.some((model) => model.id === id));
  const without = (id: string): typeof models => models.filter((model) => model.id !== id);
  const isAimed = plan.groups.some(({ precision }) => precision);
  const defenders = plan.defenders.map((group) => {
    if (isAimed && group.isLeader) return group;
    const bound = group.modelIds.slice(0, group.woundsLost > 0 ? 1 : 0);
    const waiting = [...bound, ...group.modelIds.slice(bound.length).sort((a, b) => holds(a) - holds(b))];
    const modelIds = group.modelIds.flatMap((_, place) => {
      const isBound = place < bound.length;
      const spared = isBound ? 0 : waiting.findIndex((id) => isInCoherency(board, { models: without(id) }));
      const taken = waiting.splice(Math.max(0, spared), 1);
      for (const id of taken) models = without(id);
      return taken;
    });
    return { ...group, modelIds };
  });
  return { ...plan, defenders };
}
