import { sum, times } from '../../../lists';
import { abilityModifiers } from '../../abilities/ability';
import { coursesOf } from '../../attack/odds/courses';
import { follow } from '../../attack/odds/follow';
import type { Odds } from '../../attack/odds/result';
import { sample } from '../../attack/odds/sample';
import { oddsOf, routeOf, slainOn, trackOf, type Track } from '../../attack/odds/track';
import type { AttackPlan } from '../../attack/plan';
import { planAttack } from '../../attack/plan-attack';
import type { Board } from '../../phases/board';
import { defenceOf } from '../../phases/defence';
import { remembered } from '../../phases/solver/vicinity';
import type { FireCell } from './grid';

/** The chance of each state of a target's track. */
export type Chances = Float64Array;

/** One target under fire from units in any order, each finding it as the last left it. */
export interface Siege {
  untouched: Chances;
  after(before: Chances, cell: FireCell): Chances;
  oddsOf(chances: Chances): Odds;
  /** Roughly the multiplications that `after` takes. */
  workOf(cell: FireCell): number;
  isExact(cell: FireCell): boolean;
}

interface Step {
  run(before: Chances): Chances;
  work: number;
  isExact: boolean;
}

/** Past this, one unit's fire is sampled. */
const MAX_STEP_WORK = 20_000_000;
const TRIALS = 1000;
/** What following any plan costs, however small. */
const OVERHEAD = 2000;

/** Takes as many wounds from each state as the plan takes from the target as it stands. */
function sampledStep(track: Track, plan: AttackPlan): Step {
  const { woundsLost } = sample([plan], TRIALS).odds;
  const { stride } = routeOf(track, plan);
  const run = (before: Chances): Chances => {
    const after = new Float64Array(track.states);
    before.forEach((chance, start) => {
      let state = start;
      for (const share of woundsLost) {
        after[state]! += chance * share;
        state += stride[state] ?? 0;
      }
    });
    return after;
  };
  return { run, work: track.states * woundsLost.length, isExact: false };
}

function stepOf(track: Track, plan: AttackPlan): Step {
  const courses = coursesOf(track, [plan], false, MAX_STEP_WORK, false);
  if (!courses) return sampledStep(track, plan);
  const work = sum(courses, ({ branches }) => sum(branches, ({ schedule }) => OVERHEAD + schedule.work));
  return { run: (before) => follow(track, courses, undefined, before), work, isExact: true };
}

/** The shot against what is left: Blast counts the survivors, and leaders left alone have their own Toughness. */
function planAgainst(board: Board, { unit, target, shot }: FireCell, modelsLeft: number, isAlone: boolean): AttackPlan {
  const { situation } = shot;
  const leaders = { ...target, models: target.models.filter(({ isBodyguard }) => !isBodyguard), isAttached: false };
  const seen = { distance: Math.min(...shot.lines.map(({ distance }) => distance)), isUnseen: false, isMelee: false };
  const { toughness } = isAlone
    ? defenceOf(board, leaders, unit, { ...seen, inCover: false }).target
    : situation.target;
  if (modelsLeft === target.models.length && toughness === situation.target.toughness) return shot.plan;
  return planAttack({ ...situation, target: { ...situation.target, modelsLeft, toughness } }, board.edition);
}

/** The steps of one unit's fire, each with the states in which it is the one made. */
function stepsOf(board: Board, track: Track, cell: FireCell): { step: Step; from: number[] }[] {
  const { lines, modelIds, states } = track;
  const { target, shot } = cell;
  const blasts = shot.plan.volleys.flatMap(({ abilities }) => abilities.filter(({ id }) => id === 'blast'));
  const { attacker, target: seen } = shot.situation;
  const blastAt = times(modelIds.length + 1, (modelCount) => {
    const context = {
      range: 0,
      distance: 0,
      splits: false,
      attacker,
      target: { isSpotted: false, ...seen, modelCount },
    };
    return blasts.length > 0 ? JSON.stringify(abilityModifiers(blasts, context, board.edition)) : '';
  });
  const isGuard = (id: string): boolean => target.models.some((model) => model.id === id && model.isBodyguard);
  const guards = target.isAttached ? 1 + modelIds.findLastIndex(isGuard) : Infinity;
  const byPlan = new Map<string, { step: Step; from: number[] }>();
  const byLosses = new Map<string, { step: Step; from: number[] }>();
  for (let state = 0; state < states - 1; state++) {
    const slain = slainOn(lines[0], state);
    const left = modelIds.length - sum(lines, (line) => slainOn(line, state));
    remembered(byLosses, `${blastAt[left]} ${slain >= guards}`, () => {
      const plan = planAgainst(board, cell, blasts.length > 0 ? left : modelIds.length, slain >= guards);
      return remembered(byPlan, `${blastAt[left]} ${plan.toughness}`, () => ({ step: stepOf(track, plan), from: [] }));
    }).from.push(state);
  }
  return [...byPlan.values()];
}

/** Wounds are allocated throughout in the order that the first of `cells` meets, as in `exactOdds`. */
export function siegeOf(board: Board, cells: readonly FireCell[]): Siege {
  const track = trackOf(cells.map(({ shot }) => shot.plan));
  const known = new Map<string, ReturnType<typeof stepsOf>>();
  const stepsFor = (cell: FireCell): ReturnType<typeof stepsOf> =>
    remembered(known, cell.unit.id, () => stepsOf(board, track, cell));
  const untouched = new Float64Array(track.states);
  untouched[0] = 1;
  return {
    untouched,
    after(before, cell) {
      const after = new Float64Array(track.states);
      after[track.states - 1] = chanceDead(before);
      for (const { step, from } of stepsFor(cell)) {
        if (from.every((state) => before[state] === 0)) continue;
        const part = new Float64Array(track.states);
        for (const state of from) part[state] = before[state]!;
        step.run(part).forEach((chance, state) => (after[state]! += chance));
      }
      return after;
    },
    oddsOf: (chances) => oddsOf(track, chances),
    workOf: (cell) => sum(stepsFor(cell), ({ step }) => step.work),
    isExact: (cell) => stepsFor(cell).every(({ step }) => step.isExact),
  };
}

export function chanceDead(chances: Chances): number {
  return Math.min(1, chances.at(-1) ?? 0);
}
