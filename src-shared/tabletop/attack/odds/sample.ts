import { clamp, sum } from '../../../lists';
import type { AttackPlan } from '../plan';
import { hasPools, poolsOf } from '../plan-pools';
import { rollMeans } from './means';
import { aimOfPool, toughnessByState } from './pool-starts';
import type { Odds } from './result';
import { aimOf, oddsOf, routesOf, trackOf, type Route, type Track } from './track';
import { Trials, type Firing } from './trials';

const DICE_BUDGET = 10_000_000;
const LEAST_TRIALS = 1000;
const MOST_TRIALS = 100_000;

/** How far a chance counted over so many trials may be out, 95 times in 100. An even chance is the worst case. */
export function marginOf(trials: number): number {
  return 0.98 / Math.sqrt(trials);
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
  groups: { wounds: number; saved: number; woundsLost: number; wasted: number }[];
}

/** One unit's attacks, ready to be played again and again. */
function playOf(run: Trials, track: Track, plan: AttackPlan): { firings: Firing[]; play: () => void } {
  const routes = routesOf(track, plan);
  const firings = plan.groups.map((group): Firing => {
    const aim = aimOf(track, plan, group);
    const firing = { group, plan, route: routes(aim), setAside: 0, wounds: 0, woundsLost: 0, wasted: 0, saved: 0 };
    const known: Route[] = [];
    const routeFrom = (state: number): Route => (known[state] ??= routes(aimOfPool(track, aim, state)));
    return group.precision && hasPools(plan) ? { ...firing, routeFrom } : firing;
  });
  if (!hasPools(plan)) return { firings, play: () => run.playInTurn(firings) };
  const toughness = toughnessByState(track, plan);
  const pools = poolsOf(plan).map((places) => places.map((place) => firings[place]!));
  return { firings, play: () => pools.forEach((pool) => run.playPool(pool, toughness)) };
}

export function sample(plans: readonly AttackPlan[], trials: number = trialsFor(plans)): Sample {
  const track = trackOf(plans);
  const run = new Trials();
  const units = plans.map((plan) => playOf(run, track, plan));
  const ends = new Float64Array(track.states);
  for (let trial = 0; trial < trials; trial++) {
    run.state = 0;
    for (const { play } of units) play();
    ends[run.state]!++;
  }
  const frequencies = ends.map((count) => count / trials);
  return {
    odds: oddsOf(track, frequencies, marginOf(trials)),
    groups: units
      .flatMap(({ firings }) => firings)
      .map(({ wounds, saved, woundsLost, wasted }) => ({
        wounds: wounds / trials,
        saved: saved / trials,
        woundsLost: woundsLost / trials,
        wasted: wasted / trials,
      })),
  };
}
