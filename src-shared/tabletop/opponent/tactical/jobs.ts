import { distance, type Vec } from '../../../geometry/vector';
import { best, sum, times } from '../../../lists';
import type { BoardUnit } from '../../phases/board';
import { sideToPlay } from '../../phases/game';
import { SIDES } from '../../phases/pieces';
import type { Objective } from '../../table/ground';
import { HUNT, NEAREST } from './forecast/discs';
import { forecast } from './forecast/forecast';
import { sketchOf, type Profile, type Sketch } from './forecast/sketch';
import type { Thought } from './mind';

/** The marker that a unit is to make for, and what a turn's delay on the way would cost. A unit with none hunts. */
export interface Job {
  place: number;
  marker: Objective;
  worth: number;
}

/** One forecast would find the plan that suits its own accidents, so several are averaged. */
const LUCKS = [0.75, 0.9, 1.05, 1.25];
const PASSES = 2;
/** Plans tried, times the square of the units in the game. Two armies of 2,000 points use most of it. */
const MOST_WORK = 250_000;
/** A change of job must gain this many points, since the forecast is rough. */
const LEAST_GAIN = 5;

/** To start from: everything goes to the nearer of two markers, but for one unit on each that is already held. */
function openings({ side }: Thought, { profiles, sites, homes }: Sketch): number[][] {
  const markers = [...sites.keys()];
  const startOf = ({ at, carrier }: Profile): Vec => at ?? profiles[carrier]?.at ?? homes[side]!;
  const keepers = markers.map((marker) =>
    best(
      profiles.filter((profile) => profile.side === side && profile.shares[marker]! > 0),
      ({ wounds, pointsPerWound }) => -wounds * pointsPerWound,
    ),
  );
  const choices = [markers, ...markers.flatMap((first) => times(first + 1, (second) => [first, second]))];
  return choices.map((goals) =>
    profiles.map((profile) => {
      if (profile.side !== side) return NEAREST;
      if (keepers.includes(profile)) return keepers.indexOf(profile);
      return profile.isAloft ? HUNT : (best(goals, (marker) => -distance(sites[marker]!, startOf(profile))) ?? HUNT);
    }),
  );
}

/** Changes one unit's job at a time, for as long as the forecast of the whole game improves. */
function shareOut(thought: Thought): Map<string, Job> {
  const { board, side, mind, spend } = thought;
  const sketch = sketchOf(thought);
  const { profiles, sites } = sketch;
  const isUndecided = board.game.question?.kind === 'deploy';
  const omens = LUCKS.map((luck, place) => ({
    luck,
    firstSide: (isUndecided ? SIDES[place % 2] : undefined) ?? board.game.firstSide,
  }));
  let plansLeft = MOST_WORK / profiles.length ** 2;
  const worthOf = (jobs: readonly number[]): number => {
    plansLeft--;
    spend(omens.length);
    return sum(omens, (omen) => forecast(thought, sketch, jobs, omen)) / omens.length;
  };
  let jobs = best(openings(thought, sketch).slice(0, Math.ceil(plansLeft / 4)), worthOf) ?? [];
  let worth = worthOf(jobs);
  const free = [...profiles.entries()].filter(([, each]) => each.side === side && each.carrier < 0 && !each.isAloft);
  const stakes: number[] = [];
  for (let pass = 0, hasChanged = true; hasChanged && pass < PASSES; pass++) {
    hasChanged = false;
    for (const [place] of free) {
      if (plansLeft <= 0) break;
      const tried = [HUNT, ...sites.keys()].map((job) => ({
        job,
        worth: job === jobs[place] ? worth : worthOf(jobs.with(place, job)) - LEAST_GAIN,
      }));
      const chosen = best(tried, (each) => each.worth)!;
      stakes[place] = chosen.worth - sum(tried, (each) => each.worth) / tried.length;
      if (chosen.job === jobs[place]) continue;
      [jobs, worth, hasChanged] = [jobs.with(place, chosen.job), chosen.worth + LEAST_GAIN, true];
    }
  }
  const { duty, zeal } = mind.weights;
  return new Map(
    profiles.flatMap(({ unit, carrier }, own): [string, Job][] => {
      // A passenger shares the job of its transport, also just after it has got out.
      const leader = carrier < 0 ? own : carrier;
      const place = jobs[leader] ?? HUNT;
      const marker = board.ground.objectives[place];
      const laden = profiles.filter((each, other) => other === own || each.carrier === own);
      const least = zeal * mind.material * sum(laden, ({ wounds, pointsPerWound }) => wounds * pointsPerWound);
      return marker ? [[unit.id, { place, marker, worth: least + duty * (stakes[leader] ?? 0) }]] : [];
    }),
  );
}

/** While the armies deploy, jobs are given again after this many units. */
const REPLAN_AFTER = 14;

/** In the enemy's turn no unit has a job. */
export function jobOf(thought: Thought, unit: BoardUnit): Job | undefined {
  const { board, side, mind } = thought;
  const { game, units } = board;
  if (game.turn > 0 && sideToPlay(game) !== side) return undefined;
  const deployed = game.question?.kind === 'deploy' ? units.filter(({ models }) => models.length > 0).length : 0;
  return mind.once(`jobs ${Math.floor(deployed / REPLAN_AFTER)}`, () => shareOut(thought)).get(unit.id);
}
