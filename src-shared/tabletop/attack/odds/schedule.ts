import { fixed, meanOf } from '../../../dice/expression';
import { sum, times } from '../../../lists';
import type { AttackGroup, AttackPlan } from '../plan';
import { areAlike, blowOf, type Blow } from './blow';
import type { Bounds } from './counts';
import { boundsOf, countingWork, needsWholeTable, type Source } from './group-counts';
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
  /** Its place in the plan. A large group may take several stages. */
  group: number;
  source: Source;
  bounds: Bounds;
  /** The size of the newest pile before and after this stage adds to it. A new pile starts at 1. */
  pileBefore: number;
  pileAfter: number;
  /** The piles that land when this stage is over, oldest first. */
  landing: Pile[];
}

/** How one unit's attacks, or one pool's, are followed, and what that will cost, worked out before any of it is done. */
export interface Schedule {
  plan: AttackPlan;
  stages: Stage[];
  /** The ordinary blow of each group. */
  blows: Blow[];
  /** The cheapest way to make Devastating blows wait their turn. */
  method: 'piles' | 'guessing' | 'halves';
  states: number;
  work: number;
}

export function savesAreEqual({ saves }: AttackGroup): boolean {
  return saves.every(({ passesOn }) => passesOn === saves[0]!.passesOn);
}

function areAimedAlike(a: AttackGroup, b: AttackGroup): boolean {
  return a.precision === b.precision && a.picks?.join() === b.picks?.join();
}

function stageWork(source: Source, bounds: Bounds, states: number): number {
  return countingWork(source, bounds) + states * bounds.columns * (source.ordinary.most + bounds.rows);
}

function guessing({ plan, stages, blows }: Schedule): Schedule {
  const { modelIds, wounds } = plan.defenders[0]!;
  const table = wounds ** 3 * (modelIds.length + 1);
  const schedule: Schedule = { plan, stages, blows, method: 'guessing', states: 0, work: 0 };
  for (const { source, bounds } of stages) {
    schedule.states = Math.max(schedule.states, table * bounds.rows);
    schedule.work += stageWork(source, bounds, table) + table * bounds.rows * (source.devastating?.most ?? 0);
  }
  return schedule;
}

function inHalves({ plan, stages, blows }: Schedule, { states }: Track): Schedule {
  const allTables = (states * (states + 1) * (states + 2)) / 6;
  const schedule: Schedule = { plan, stages, blows, method: 'halves', states: 0, work: 0 };
  for (const { source, bounds } of stages) {
    schedule.states = Math.max(schedule.states, (bounds.rows * states * states) / 4);
    schedule.work += stageWork(source, bounds, allTables) + allTables * bounds.rows * (source.devastating?.most ?? 0);
  }
  return schedule;
}

/** The group whole, or a weapon or an attack at a time: counting costs the square of the attacks, and landing does not. */
function piecesOf(whole: Source, states: number): Source[] {
  const { group } = whole;
  if (!needsWholeTable(whole) || group.hit?.rerollOne || group.wound.rerollOne) return [whole];
  const each = group.attacks.every(({ count }) => count === 0) ? sum(group.attacks, meanOf) : 1;
  const piece = { ...whole, group: { ...group, weapons: 1, attacks: each > 1 ? [fixed(1)] : group.attacks } };
  const pieces = group.weapons * each;
  const bounds = boundsOf(whole);
  const isCheaper = pieces * stageWork(piece, boundsOf(piece), states * bounds.rows) < stageWork(whole, bounds, states);
  return isCheaper ? times(pieces, () => piece) : [whole];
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
  const schedule: Schedule = { plan, stages: [], blows, method: 'piles', states: track.states, work: 0 };
  let piles: Pile[] = [];
  let rows = 1;

  groups.forEach((group, index) => {
    const isLast = index === groups.length - 1;
    const ordinary = blows[index]!;
    const devastating = group.devastating ? blowOf(group, defenders, true) : null;
    const matches = (blow: Blow, other: number): boolean =>
      devastating !== null && areAimedAlike(groups[other]!, group) && areAlike(blow, devastating);
    const canLandAtOnce = (): boolean =>
      keepsOrder
        ? isLast &&
          piles.length === 0 &&
          savesAreEqual(group) &&
          !group.mortalDamage &&
          defenders.every(({ feelNoPain, feelNoPainMortal }) => feelNoPain === feelNoPainMortal)
        : piles.every((pile) => matches(pile.blow, pile.group)) &&
          blows.every((blow, other) => other < index || (isAnyOrder && other > index) || matches(blow, other));

    const whole = { group, ordinary, devastating, isSplit: devastating !== null && !canLandAtOnce() };
    const newest = piles.at(-1);
    if (devastating && whole.isSplit && (!newest || keepsOrder || !matches(newest.blow, newest.group))) {
      piles.push({ group: index, blow: devastating, size: 1 });
    }
    const pile = whole.isSplit ? piles.at(-1) : undefined;
    for (const source of piecesOf(whole, rows * track.states)) {
      const bounds = boundsOf(source);
      const pileBefore = pile?.size ?? 1;
      if (pile) pile.size = Math.min(pile.size + bounds.rows - 1, pile.blow.enough + 1);
      const pileAfter = pile?.size ?? 1;
      schedule.stages.push({ group: index, source, bounds, pileBefore, pileAfter, landing: [] });
      schedule.work += stageWork(source, bounds, rows * track.states);
      rows = (rows / pileBefore) * pileAfter;
    }
    schedule.states = Math.max(schedule.states, rows * track.states);
    if (pile) schedule.work += rows * track.states * pile.blow.most;
    if (isLast || isAnyOrder) [schedule.stages.at(-1)!.landing, piles, rows] = [piles, [], 1];
  });
  if (keepsOrder || schedule.states === track.states) return schedule;
  return cheaperOf(schedule, defenders.length === 1 ? guessing(schedule) : inHalves(schedule, track));
}
