import { sum } from '../../lists';

/** One roll: the chance of each outcome, what each is worth, and which one came up. */
export interface Draw {
  chances: readonly number[];
  values: readonly number[];
  got: number;
}

export function expectedOf({ chances, values }: Draw): number {
  return chances.reduce((mean, chance, outcome) => mean + chance * (values[outcome] ?? 0), 0);
}

export function gainOf(draw: Draw): number {
  return (draw.values[draw.got] ?? 0) - expectedOf(draw);
}

/** Whole values are added exactly while their total has this many steps. Others are rounded to fit. */
const MOST_STEPS = 16_384;
const NEGLIGIBLE = 1e-15;

/**
 * The share of repeats of the same rolls that would total less, with ties counted as half: 0.5 is dead average.
 * It comes from the whole distribution of the total, so it holds for one roll as for a thousand.
 */
export function percentileOf(draws: readonly Draw[]): number {
  const span = sum(draws, ({ values }) => Math.max(...values) - Math.min(...values));
  if (span === 0) return 0.5;
  const isWhole = span <= MOST_STEPS && draws.every(({ values }) => values.every(Number.isInteger));
  const step = isWhole ? 1 : span / MOST_STEPS;
  let totals = Float64Array.of(1);
  let reached = 0;
  for (const { chances, values, got } of draws) {
    const least = Math.min(...values);
    const steps = values.map((value) => Math.round((value - least) / step));
    const next = new Float64Array(totals.length + Math.max(...steps));
    for (const [outcome, chance] of chances.entries()) {
      const shift = steps[outcome] ?? 0;
      if (chance < NEGLIGIBLE) continue;
      for (let total = 0; total < totals.length; total++) next[total + shift]! += chance * totals[total]!;
    }
    totals = next;
    reached += steps[got] ?? 0;
  }
  return totals.subarray(0, reached).reduce((below, chance) => below + chance, (totals[reached] ?? 0) / 2);
}

/** The chance of 0, 1, 2… successes among dice that each have their own chance. */
export function successChances(dice: readonly number[]): number[] {
  return dice.reduce(
    (chances, chance) => [...chances, 0].map((same, count) => same * (1 - chance) + (chances[count - 1] ?? 0) * chance),
    [1],
  );
}
