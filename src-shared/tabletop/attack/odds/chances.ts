import type { DiceExpression } from '../../../dice/expression';
import { IMPOSSIBLE, type DamagePlan, type RollPlan } from '../plan';

const POOL_LENGTH = 8192;
let pool = new ArrayBuffer(0);
let taken = POOL_LENGTH;

/** Small arrays are cut from a shared block, each part used once: allocating one costs more than filling it. */
export function zeros(length: number): Float64Array {
  if (length > POOL_LENGTH / 4) return new Float64Array(length);
  if (taken + length > POOL_LENGTH) {
    pool = new ArrayBuffer(POOL_LENGTH * Float64Array.BYTES_PER_ELEMENT);
    taken = 0;
  }
  const part = new Float64Array(pool, taken * Float64Array.BYTES_PER_ELEMENT, length);
  taken += length;
  return part;
}

/** The chance that a D6 shows `needed` or more. */
export function chanceOfAtLeast(needed: number): number {
  return (IMPOSSIBLE - needed) / 6;
}

/** The chance that a D6 shows less than `needed`. */
export function chanceOfLess(needed: number): number {
  return (needed - 1) / 6;
}

/** How one Hit or Wound die ends. The four add up to 1. */
export interface RollChances {
  fails: number;
  /** Fails, and may be the single die that is rolled again. */
  spare: number;
  /** Succeeds without being critical. */
  succeeds: number;
  critical: number;
}

export function rollChances(roll: RollPlan | null): RollChances {
  if (!roll) return { fails: 0, spare: 0, succeeds: 1, critical: 0 };
  const { succeedsOn, criticalOn, rerollBelow, rerollOne } = roll;
  const kept = (from: number, below: number): number => Math.max(0, below - Math.max(from, rerollBelow)) / 6;
  const second = (from: number, below: number): number => ((rerollBelow - 1) * (below - from)) / 36;
  return {
    fails: second(1, succeedsOn) + (rerollOne ? 0 : kept(1, succeedsOn)),
    spare: rerollOne ? kept(1, succeedsOn) : 0,
    succeeds: second(succeedsOn, criticalOn) + kept(succeedsOn, criticalOn),
    critical: second(criticalOn, IMPOSSIBLE) + kept(criticalOn, IMPOSSIBLE),
  };
}

/** The same for a die that is itself a re-roll (DICE-2). */
export function lastRollChances(roll: RollPlan | null): RollChances {
  return rollChances(roll && { ...roll, rerollBelow: 1, rerollOne: false });
}

/** The chance of each total of some expressions added together, from 0 up. */
export function totalChances(parts: readonly DiceExpression[], copies: number = 1): Float64Array {
  let top = 0;
  let highest = 0;
  for (const { count, sides, bonus } of parts) {
    top += bonus * copies;
    highest += (count * sides + bonus) * copies;
  }
  const chances = zeros(highest + 1);
  chances[top] = 1;
  for (const { count, sides } of parts) {
    for (let die = 0; die < count * copies; die++, top += sides) {
      for (let total = top; total >= 0; total--) {
        const share = chances[total]! / sides;
        if (share === 0) continue;
        chances[total] = 0;
        for (let face = 1; face <= sides; face++) chances[total + face]! += share;
      }
    }
  }
  return chances;
}

/** The chance of each amount of Damage, from 0 up, after its re-roll. */
export function damageChances(plan: DamagePlan): Float64Array {
  const { added } = plan;
  if (!added) return chancesOfDealing(plan, plan.dealt);
  const totals = chancesOfDice(added);
  const chances = zeros(Math.max(...added.dealt.at(-1)!) + 1);
  added.dealt.forEach((dealt, above) => {
    chancesOfDealing(plan, dealt).forEach(
      (chance, damage) => (chances[damage]! += chance * totals[added.count + above]!),
    );
  });
  return chances;
}

function chancesOfDice({ count, sides }: { count: number; sides: number }): Float64Array {
  return totalChances([{ count, sides: sides === 3 ? 3 : 6, bonus: 0 }]);
}

function chancesOfDealing(plan: DamagePlan, dealt: readonly number[]): Float64Array {
  const { count, rerollBelow } = plan;
  const totals = chancesOfDice(plan);
  let rerolled = 0;
  for (let total = count; total < Math.min(rerollBelow, totals.length); total++) rerolled += totals[total]!;
  const chances = zeros(Math.max(...dealt) + 1);
  for (let total = count; total < totals.length; total++) {
    chances[dealt[total - count]!]! += totals[total]! * (total < rerollBelow ? rerolled : 1 + rerolled);
  }
  return chances;
}

/** ATK-16: each point of Damage is cancelled on its own. */
export function afterFeelNoPain(damage: Float64Array, feelNoPainOn: number): Float64Array {
  if (feelNoPainOn >= IMPOSSIBLE) return damage;
  const cancelled = chanceOfAtLeast(feelNoPainOn);
  const felt = chanceOfLess(feelNoPainOn);
  const suffered = zeros(damage.length);
  for (let dealt = damage.length - 1; dealt >= 0; dealt--) {
    for (let points = damage.length - 1 - dealt; points > 0; points--) {
      suffered[points] = suffered[points]! * cancelled + suffered[points - 1]! * felt;
    }
    suffered[0] = suffered[0]! * cancelled + damage[dealt]!;
  }
  return suffered;
}

/** The mean of a distribution, with whatever is above `most` counted as `most`. */
export function meanUpTo(chances: ArrayLike<number>, most: number = Infinity): number {
  let mean = 0;
  for (let value = 1; value < chances.length; value++) mean += chances[value]! * Math.min(value, most);
  return mean;
}
