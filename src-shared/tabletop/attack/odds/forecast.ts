import { sum } from '../../../lists';
import { IMPOSSIBLE, type AttackGroup, type AttackPlan } from '../plan';
import type { Blow } from './blow';
import { chanceOfLess } from './chances';
import { coursesOf } from './courses';
import { follow } from './follow';
import { rollMeans } from './means';
import { exactOdds } from './odds';
import type { Forecast, StageMeans } from './result';
import { sample, trialsFor } from './sample';
import { savesAreEqual } from './schedule';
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
  groups.forEach(({ wounds, saved, woundsLost }, index) => {
    const stage = stages[index]!;
    stage.woundsLost = woundsLost;
    const group = planned[index]!;
    if (group.laterWounds) stage.wounds = wounds;
    if (group.laterWounds || !savesAreEqual(group)) stage.unsaved = Math.max(0, stage.wounds - saved);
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
  const groups = plans.flatMap((plan) => plan.groups);
  const stages = groups.map(firstStages);
  const track = trackOf(plans);
  if (track.states === 1) return { ...exactOdds(plans), stages, meanWasted: 0 };
  const courses = coursesOf(track, plans, true, MAX_CREDITING_WORK);
  if (!courses) return withSampledDamage(plans, stages);

  let meanWasted = 0;
  const chances = follow(track, courses, {
    rolled(place, group, chance) {
      if (group === groups[place]) return;
      const [stage, planned, now] = [stages[place]!, firstStages(groups[place]!), firstStages(group)];
      stage.wounds += chance * (now.wounds - planned.wounds);
      stage.unsaved += chance * (now.unsaved - planned.unsaved);
    },
    landed(place, saved, blow, route, landed) {
      const stage = stages[place]!;
      const meetsOtherSaves = saved !== null && !savesAreEqual(saved);
      for (let state = 0; state < route.left.length; state++) {
        const blows = landed[state]!;
        if (blows === 0) continue;
        const defender = route.defender[state]!;
        const loss = meanLoss(blow, route, state);
        const waste = blow.meanDamage[defender]! - loss;
        stage.woundsLost += blows * loss;
        if (waste > ROUNDING) meanWasted += blows * waste;
        if (meetsOtherSaves) {
          stage.unsaved += (blows / blow.lands) * (chanceToFail(saved, defender) - chanceToFail(saved, -1));
        }
      }
    },
  });
  return { ...oddsOf(track, chances), stages, meanWasted };
}
