import { sum } from '../../../lists';
import { IMPOSSIBLE, type AttackGroup, type AttackPlan } from '../plan';
import type { Blow } from './blow';
import { chanceOfLess } from './chances';
import { follow } from './follow';
import { rollMeans } from './means';
import { exactOdds } from './odds';
import type { Forecast, StageMeans } from './result';
import { sample, trialsFor } from './sample';
import { isWithinLimits, savesAreEqual, scheduleOf } from './schedule';
import { oddsOf, trackOf, type Route } from './track';

function chanceToFail(group: AttackGroup, defender: number): number {
  return chanceOfLess(group.saves.at(defender)?.passesOn ?? IMPOSSIBLE);
}

/** As if every save were the last model's, and before any damage. */
function firstStages(group: AttackGroup): StageMeans {
  const { attacks, hits, ordinary, devastating } = rollMeans(group);
  const unsaved = ordinary * chanceToFail(group, -1) + devastating;
  return { attacks, hits, wounds: ordinary + devastating, unsaved, woundsLost: 0 };
}

/** The mean wounds that one blow takes in a state. */
function meanLoss({ atLeast, most }: Blow, route: Route, state: number): number {
  const start = route.defender[state]! * (most + 1);
  let loss = 0;
  for (let points = Math.min(most, route.left[state]!); points > 0; points--) loss += atLeast[start + points]!;
  return loss;
}

/** Crediting each group with its damage can cost far more than the odds do. Past this, that alone is sampled. */
const MAX_CREDITING_WORK = 50_000_000;
const CREDITING_DICE = 1_000_000;

function withSampledDamage(plans: readonly AttackPlan[], stages: StageMeans[]): Forecast {
  const { groups } = sample(plans, trialsFor(plans, CREDITING_DICE));
  const planned = plans.flatMap((plan) => plan.groups);
  groups.forEach(({ saved, woundsLost }, index) => {
    const stage = stages[index]!;
    stage.woundsLost = woundsLost;
    if (!savesAreEqual(planned[index]!)) stage.unsaved = Math.max(0, stage.wounds - saved);
  });
  return { ...exactOdds(plans), stages, isDamageSampled: true, meanWasted: sum(groups, ({ wasted }) => wasted) };
}

/** What is left of a difference of equal means after rounding. */
const ROUNDING = 1e-12;

/** The odds of one unit's attack, with the mean of every stage and the damage wasted. */
export function forecast(plan: AttackPlan): Forecast {
  return forecastInOrder([plan]);
}

/** The same for units that attack one after another. The stages of each follow those of the one before. */
export function forecastInOrder(plans: readonly AttackPlan[]): Forecast {
  const stagesOfUnits = plans.map(({ groups }) => groups.map(firstStages));
  const stages = stagesOfUnits.flat();
  const track = trackOf(plans);
  if (track.states === 1) return { ...exactOdds(plans), stages, meanWasted: 0 };
  const schedules = plans.map((plan) => scheduleOf(track, plan, true));
  if (!isWithinLimits(schedules) || sum(schedules, ({ work }) => work) > MAX_CREDITING_WORK) {
    return withSampledDamage(plans, stages);
  }

  let meanWasted = 0;
  const chances = follow(track, schedules, (schedule, index, blow, route, landed) => {
    const group = schedule.plan.groups[index]!;
    const stage = stagesOfUnits[schedules.indexOf(schedule)]![index]!;
    const meetsOtherSaves = blow === schedule.blows[index] && !savesAreEqual(group);
    for (let state = 0; state < route.left.length; state++) {
      const blows = landed[state]!;
      if (blows === 0) continue;
      const defender = route.defender[state]!;
      const loss = meanLoss(blow, route, state);
      const waste = blow.meanDamage[defender]! - loss;
      stage.woundsLost += blows * loss;
      if (waste > ROUNDING) meanWasted += blows * waste;
      if (meetsOtherSaves) {
        stage.unsaved += (blows / blow.lands) * (chanceToFail(group, defender) - chanceToFail(group, -1));
      }
    }
  });
  return { ...oddsOf(track, chances), stages, meanWasted };
}
