import type { DiceExpression } from '../../../dice/expression';
import { clamp, sum } from '../../../lists';
import { IMPOSSIBLE, type AttackGroup, type AttackPlan, type DamagePlan, type RollPlan } from '../plan';
import { rollMeans } from './means';
import type { Odds } from './result';
import { oddsOf, routeOf, trackOf, type Route } from './track';

const SEED = 0x2545f491;
const DICE_BUDGET = 10_000_000;
const LEAST_TRIALS = 1000;
const MOST_TRIALS = 100_000;

/** How far a chance counted over so many trials may be out, 95 times in 100. An even chance is the worst case. */
export function marginOf(trials: number): number {
  return 0.98 / Math.sqrt(trials);
}

/** One group in the course of the trials. */
interface Firing {
  group: AttackGroup;
  plan: AttackPlan;
  route: Route;
  setAside: number;
  /** Totals over all trials. */
  woundsLost: number;
  wasted: number;
  /** Wounds saved; those left over when the target is dead are counted at their chance against its last model. */
  saved: number;
}

/** The dice of `attackSequence` with no steps recorded and nothing asked, which is many times quicker. */
class Trials {
  private seed = SEED;
  /** What the last call of `rollMany` gave. */
  private successes = 0;
  private criticals = 0;
  state = 0;

  /** Mulberry32. */
  private die(sides: number): number {
    this.seed = (this.seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.seed ^ (this.seed >>> 15), this.seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return 1 + ((((bits ^ (bits >>> 14)) >>> 4) * sides) >>> 28);
  }

  private total(count: number, sides: number): number {
    let total = 0;
    for (let die = 0; die < count; die++) total += this.die(sides);
    return total;
  }

  private rollEach({ count, sides, bonus }: DiceExpression, copies: number): number {
    return this.total(count * copies, sides) + bonus * copies;
  }

  private rollMany(count: number, { succeedsOn, criticalOn, rerollBelow, rerollOne }: RollPlan): void {
    let successes = 0;
    let criticals = 0;
    for (let die = 0; die < count; die++) {
      let face = this.die(6);
      if (face < rerollBelow) face = this.die(6);
      else if (rerollOne && face < succeedsOn) [face, rerollOne] = [this.die(6), false];
      // The sign bit counts without a branch, which a processor could not predict.
      successes += (succeedsOn - 1 - face) >>> 31;
      criticals += (criticalOn - 1 - face) >>> 31;
    }
    this.successes = successes;
    this.criticals = criticals;
  }

  private rollDamage({ count, sides, dealt, rerollBelow }: DamagePlan): number {
    const first = this.total(count, sides);
    return dealt[(first < rerollBelow ? this.total(count, sides) : first) - count]!;
  }

  land(firing: Firing, wounds: number, isDevastating: boolean): void {
    const { group, plan, route } = firing;
    for (; wounds > 0 && this.state < route.left.length; wounds--) {
      const place = route.defender[this.state]!;
      const saveOn = isDevastating ? IMPOSSIBLE : group.saves[place]!.passesOn;
      if (saveOn < IMPOSSIBLE && this.die(6) >= saveOn) {
        firing.saved++;
        continue;
      }
      const defender = plan.defenders[place]!;
      const feelNoPainOn = isDevastating ? defender.feelNoPainMortal : defender.feelNoPain;
      let damage = this.rollDamage(group.damage);
      if (feelNoPainOn < IMPOSSIBLE) for (let die = damage; die > 0; die--) if (this.die(6) >= feelNoPainOn) damage--;
      const lost = Math.min(damage, route.left[this.state]!);
      this.state += lost * route.stride[this.state]!;
      firing.woundsLost += lost;
      firing.wasted += damage - lost;
    }
    if (wounds > 0 && !isDevastating) {
      firing.saved += (wounds * (IMPOSSIBLE - (group.saves.at(-1)?.passesOn ?? IMPOSSIBLE))) / 6;
    }
  }

  fire(firing: Firing): void {
    const { group } = firing;
    let hits = 0;
    for (const part of group.attacks) hits += this.rollEach(part, group.weapons);
    let automatic = 0;
    if (group.hit) {
      this.rollMany(hits, group.hit);
      hits = this.successes + (group.extraHits ? this.rollEach(group.extraHits, this.criticals) : 0);
      if (group.lethal) automatic = this.criticals;
    }
    this.rollMany(hits - automatic, group.wound);
    firing.setAside = group.devastating ? this.criticals : 0;
    this.land(firing, automatic + this.successes - firing.setAside, false);
  }
}

/** As many trials as a fixed number of dice allows, so that the same plans always give the same answer. */
export function trialsFor(plans: readonly AttackPlan[], budget: number = DICE_BUDGET): number {
  const dice = sum(
    plans.flatMap(({ groups }) => groups.map(rollMeans)),
    ({ attacks, hits, ordinary, devastating }) => attacks + hits + ordinary + devastating,
  );
  return clamp(Math.floor(budget / dice), LEAST_TRIALS, MOST_TRIALS);
}

export interface Sample {
  odds: Odds;
  /** Means for each group of each plan, in order. */
  groups: { saved: number; woundsLost: number; wasted: number }[];
}

export function sample(plans: readonly AttackPlan[], trials: number = trialsFor(plans)): Sample {
  const track = trackOf(plans);
  const units = plans.map((plan) => {
    const routes: Route[] = [];
    return plan.groups.map((group): Firing => {
      const route = (routes[group.precision ? 1 : 0] ??= routeOf(track, plan, group.precision));
      return { group, plan, route, setAside: 0, woundsLost: 0, wasted: 0, saved: 0 };
    });
  });
  const run = new Trials();
  const ends = new Float64Array(track.states);
  for (let trial = 0; trial < trials; trial++) {
    run.state = 0;
    for (const firings of units) {
      for (const firing of firings) run.fire(firing);
      for (const firing of firings) run.land(firing, firing.setAside, true);
    }
    ends[run.state]!++;
  }
  const frequencies = ends.map((count) => count / trials);
  return {
    odds: oddsOf(track, frequencies, marginOf(trials)),
    groups: units.flat().map(({ saved, woundsLost, wasted }) => ({
      saved: saved / trials,
      woundsLost: woundsLost / trials,
      wasted: wasted / trials,
    })),
  };
}
