import { sum } from '../../lists';
import { picksOf, type AttackGroup, type AttackPlan } from './plan';
import type { AttackStep } from './steps';

/** What an attack waits for. Dice are answered with their faces, a choice with the place of the one chosen. */
export type AttackRequest =
  | { wants: 'dice'; purpose: string; count: number; sides: number }
  | { wants: 'allocation'; modelIds: string[] }
  | RerollRequest;

/** STRAT-REROLL: a poor roll that has not been re-rolled. An answer of 1 rolls it again. */
export interface RerollRequest {
  wants: 'reroll';
  roll: 'attacks' | 'hit' | 'wound' | 'save' | 'damage';
  group: number;
  faces: number[];
  needed: number | null;
}

export type Asking<T> = Generator<AttackRequest, T, number[]>;

export interface Living {
  id: string;
  defender: number;
  isLeader: boolean;
  woundsLeft: number;
  /** ATK-6: it has lost wounds or taken an attack this phase, so it takes the next one too. */
  isCommitted: boolean;
}

export interface Attack {
  plan: AttackPlan;
  living: Living[];
  offersRerolls: boolean;
  record: (step: AttackStep) => void;
}

export function* roll(purpose: string, count: number, sides: number = 6): Asking<number[]> {
  return count === 0 ? [] : yield { wants: 'dice', purpose, count, sides };
}

export function total(faces: readonly number[]): number {
  return sum(faces, (face) => face);
}

export function* isRerolled({ offersRerolls }: Attack, request: Omit<RerollRequest, 'wants'>): Asking<boolean> {
  return offersRerolls && (yield { wants: 'reroll', ...request })[0] === 1;
}

/** DICE-2, 11-STRAT-OTHER: a summed roll after Command Re-roll. */
export function* rollAgain(
  { plan }: Attack,
  purpose: string,
  faces: readonly number[],
  sides: number,
): Asking<number[]> {
  if (!plan.rerollsOneDie) return yield* roll(purpose, faces.length, sides);
  return faces.toSpliced(faces.indexOf(Math.min(...faces)), 1, ...(yield* roll(purpose, 1, sides)));
}

export function isBelowAverage(faces: readonly number[], sides: number): boolean {
  return 2 * total(faces) < faces.length * (sides + 1);
}

/** The living leader that a group's Precision goes for, if any. */
export function pickedOut({ plan, living }: Attack, group: AttackGroup): Living | undefined {
  return picksOf(plan, group).flatMap((id) => living.find((model) => model.id === id) ?? [])[0];
}

/** The defender picks a model. The first candidate is the default, which the odds assume. */
export function* choose(candidates: readonly Living[]): Asking<Living | undefined> {
  if (candidates.length < 2) return candidates[0];
  const [choice = 0] = yield { wants: 'allocation', modelIds: candidates.map(({ id }) => id) };
  return candidates[choice];
}
