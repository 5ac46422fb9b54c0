import type { Dice } from '../../../dice/generator';
import { sum, times } from '../../../lists';
import type { AttackPlan } from '../plan';
import { attackSequence } from '../sequence';
import type { AttackStep } from '../steps';
import { meanUpTo } from './chances';
import type { Odds } from './result';
import { marginOf } from './sample';

/** The plan against what earlier units have left. Only the first living model of a group is ever wounded. */
function afterLosses(plan: AttackPlan, losses: ReadonlyMap<string, number>): AttackPlan {
  const defenders = plan.defenders.map((defender) => {
    const lostBy = (id: string): number =>
      (losses.get(id) ?? 0) + (id === defender.modelIds[0] ? defender.woundsLost : 0);
    const modelIds = defender.modelIds.filter((id) => lostBy(id) < defender.wounds);
    return { ...defender, modelIds, woundsLost: modelIds[0] === undefined ? 0 : lostBy(modelIds[0]) };
  });
  return { ...plan, defenders };
}

function playOnce(plans: readonly AttackPlan[], dice: Dice): { slain: number; woundsLost: number } {
  const losses = new Map<string, number>();
  const outcome = { slain: 0, woundsLost: 0 };
  const record = (step: AttackStep): void => {
    if (step.step !== 'allocated' || !step.damage) return;
    if (plans.length > 1) losses.set(step.modelId, (losses.get(step.modelId) ?? 0) + step.damage.lost);
    outcome.woundsLost += step.damage.lost;
    if (step.damage.slain) outcome.slain++;
  };
  for (const plan of plans) {
    const sequence = attackSequence(losses.size === 0 ? plan : afterLosses(plan, losses), [], record);
    for (let request = sequence.next(); !request.done;) {
      const { value } = request;
      request = sequence.next(value.wants === 'dice' ? dice(value.purpose, value.count, value.sides) : [0]);
    }
  }
  return outcome;
}

/** How often each outcome comes up when the units' attacks are played by the sequence that a game uses. */
export function rolledOdds(plans: readonly AttackPlan[], trials: number, dice: Dice): Odds {
  const defenders = plans[0]?.defenders ?? [];
  const models = sum(defenders, ({ modelIds }) => modelIds.length);
  const wounds = sum(defenders, (defender) => defender.modelIds.length * defender.wounds - defender.woundsLost);
  const timesSlain = times(models + 1, () => 0);
  const timesLost = times(wounds + 1, () => 0);
  for (let trial = 0; trial < trials; trial++) {
    const outcome = playOnce(plans, dice);
    timesSlain[outcome.slain]!++;
    timesLost[outcome.woundsLost]!++;
  }
  return {
    slain: timesSlain.map((count) => count / trials),
    woundsLost: timesLost.map((count) => count / trials),
    meanSlain: meanUpTo(timesSlain) / trials,
    meanWoundsLost: meanUpTo(timesLost) / trials,
    exact: false,
    margin: marginOf(trials),
  };
}
