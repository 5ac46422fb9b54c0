import type { AttackPlan } from '../attack/plan';
import { unitById, type Board } from './board';
import { isInCoherency } from './standing';

/**
 * The same plan, with models that are alike put in an order that keeps their unit coherent as they fall, where
 * there is one. No odds change. A wounded model stays first (ATK-6).
 */
export function holdingTogether(board: Board, targetId: string, plan: AttackPlan): AttackPlan {
  let models = unitById(board, targetId)?.models ?? [];
  if (!board.game.mission || models.length < 3) return plan;
  const without = (id: string): typeof models => models.filter((model) => model.id !== id);
  const defenders = plan.defenders.map((group) => {
    const waiting = [...group.modelIds];
    const modelIds = group.modelIds.flatMap((_, place) => {
      const isBound = place === 0 && group.woundsLost > 0;
      const spared = isBound ? 0 : waiting.findIndex((id) => isInCoherency(board, { models: without(id) }));
      const taken = waiting.splice(Math.max(0, spared), 1);
      for (const id of taken) models = without(id);
      return taken;
    });
    return { ...group, modelIds };
  });
  return { ...plan, defenders };
}
