/** A share with its 95% confidence interval, all from 0 to 1. */
export interface Rate {
  count: number;
  trials: number;
  /** 0 before the first trial, when the interval is the whole range. */
  rate: number;
  low: number;
  high: number;
}

const Z_95 = 1.959964;

/** Wilson's score interval, which stays honest with few trials and at shares near 0 or 1. */
export function wilson(count: number, trials: number): Rate {
  if (trials === 0) return { count, trials, rate: 0, low: 0, high: 1 };
  const rate = count / trials;
  const pull = Z_95 ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
  return { count, trials, rate, low: count === 0 ? 0 : centre - reach, high: count === trials ? 1 : centre + reach };
}

/** How far the second share is above the first, with Newcombe's 95% interval for it. */
export function difference(first: Rate, second: Rate): Pick<Rate, 'rate' | 'low' | 'high'> {
  const rate = second.rate - first.rate;
  const below = Math.hypot(second.rate - second.low, first.high - first.rate);
  const above = Math.hypot(second.high - second.rate, first.rate - first.low);
  return { rate, low: rate - below, high: rate + above };
}
