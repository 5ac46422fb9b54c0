import type { AttackGroup, AttackPlan } from '../plan';
import { areAlike, blowOf, type Blow } from './blow';
import type { Bounds } from './counts';
import { boundsOf, countingWork, type Source } from './group-counts';
import type { Track } from './track';

/** Past either limit the odds are sampled. The first bounds memory, the second multiplications. */
export const MAX_STATES = 4_000_000;
export const MAX_WORK = 500_000_000;

/** Devastating blows that wait for the unit's other attacks. Each pile multiplies the states by its size. */
export interface Pile {
  /** The place in the plan of the first group that adds to it. */
  group: number;
  blow: Blow;
  /** It holds from 0 to one less than this. */
  size: number;
}

export interface Stage {
  source: Source;
  bounds: Bounds;
  /** The size of the newest pile before and after this stage adds to it. A new pile starts at 1. */
  pileBefore: number;
  pileAfter: number;
  /** The piles that land when this stage is over, oldest first. */
  landing: Pile[];
}

/** How one unit's attacks are followed, and what that will cost, worked out before any of it is done. */
export interface Schedule {
  plan: AttackPlan;
  stages: Stage[];
  /** Whether `followByGuessing` is cheaper than keeping piles. */
  guesses: boolean;
  states: number;
  work: number;
}

export function savesAreEqual({ saves }: AttackGroup): boolean {
  return saves.every(({ passesOn }) => passesOn === saves[0]!.passesOn);
}

function stageWork(source: Source, bounds: Bounds, states: number): number {
  return countingWork(source, bounds) + states * bounds.columns * (source.ordinary.most + bounds.rows);
}

function guessing({ plan, stages }: Schedule): Schedule {
  const { modelIds, wounds } = plan.defenders[0]!;
  const table = wounds ** 3 * (modelIds.length + 1);
  const schedule = { plan, stages, guesses: true, states: 0, work: 0 };
  for (const { source, bounds } of stages) {
    schedule.states = Math.max(schedule.states, table * bounds.rows);
    schedule.work += stageWork(source, bounds, table) + table * bounds.rows * (source.devastating?.most ?? 0);
  }
  return schedule;
}

function cheaperOf(a: Schedule, b: Schedule): Schedule {
  const load = ({ states, work }: Schedule): number => Math.max(states / MAX_STATES, work / MAX_WORK);
  return load(b) < load(a) ? b : a;
}

/**
 * Devastating blows land at once wherever that cannot change the outcome. With `keepsOrder` they do so only
 * where it cannot change which group is credited with the damage either.
 */
export function scheduleOf(track: Track, plan: AttackPlan, keepsOrder: boolean): Schedule {
  const { groups, defenders } = plan;
  const blows = groups.map((group) => blowOf(group, defenders, false));
  // Damage to a single model only adds up.
  const isAnyOrder = !keepsOrder && track.modelIds.length === 1;
  const schedule: Schedule = { plan, stages: [], guesses: false, states: track.states, work: 0 };
  let piles: Pile[] = [];
  let rows = 1;

  groups.forEach((group, index) => {
    const isLast = index === groups.length - 1;
    const ordinary = blows[index]!;
    const devastating = group.devastating ? blowOf(group, defenders, true) : null;
    const matches = (blow: Blow, other: number): boolean =>
      devastating !== null && groups[other]!.precision === group.precision && areAlike(blow, devastating);
    const canLandAtOnce = (): boolean =>
      keepsOrder
        ? isLast &&
          piles.length === 0 &&
          savesAreEqual(group) &&
          defenders.every(({ feelNoPain, feelNoPainMortal }) => feelNoPain === feelNoPainMortal)
        : piles.every((pile) => matches(pile.blow, pile.group)) &&
          blows.every((blow, other) => other < index || (isAnyOrder && other > index) || matches(blow, other));

    const source = { group, ordinary, devastating, isSplit: devastating !== null && !canLandAtOnce() };
    const bounds = boundsOf(source);
    const stage: Stage = { source, bounds, pileBefore: 1, pileAfter: 1, landing: [] };
    schedule.stages.push(stage);
    schedule.work += stageWork(source, bounds, rows * track.states);

    if (devastating && source.isSplit) {
      let pile = piles.at(-1);
      if (!pile || keepsOrder || !matches(pile.blow, pile.group)) {
        pile = { group: index, blow: devastating, size: 1 };
        piles.push(pile);
      }
      stage.pileBefore = pile.size;
      stage.pileAfter = pile.size = Math.min(pile.size + bounds.rows - 1, devastating.enough + 1);
      rows = (rows / stage.pileBefore) * stage.pileAfter;
      schedule.states = Math.max(schedule.states, rows * track.states);
      schedule.work += rows * track.states * devastating.most;
    }
    if (isLast || isAnyOrder) [stage.landing, piles, rows] = [piles, [], 1];
  });
  const canGuess = !keepsOrder && defenders.length === 1 && schedule.states > track.states;
  return canGuess ? cheaperOf(schedule, guessing(schedule)) : schedule;
}

export function isWithinLimits(schedules: readonly Schedule[]): boolean {
  let work = 0;
  for (const schedule of schedules) {
    if (!(schedule.states <= MAX_STATES)) return false;
    work += schedule.work;
  }
  return work <= MAX_WORK;
}
