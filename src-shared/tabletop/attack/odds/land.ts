import { strike, type Spread } from './blow';
import { zeros } from './chances';
import type { Counts } from './counts';
import { countBlows } from './group-counts';
import type { Pile, Stage } from './schedule';
import type { Route } from './track';

/** Adds a row of `table` to the spread. */
export function takeUp(spread: Spread, table: Float64Array, start: number): void {
  const { chances } = spread;
  let { low, high } = spread;
  for (let state = 0; state < chances.length; state++) {
    const chance = table[start + state]!;
    if (chance === 0) continue;
    chances[state]! += chance;
    if (state < low) low = state;
    if (state > high) high = state;
  }
  spread.low = low;
  spread.high = high;
}

/** Adds `weight` times the spread to a row of `table`. */
export function putDown({ chances, low, high }: Spread, weight: number, table: Float64Array, start: number): void {
  for (let state = low; state <= high; state++) table[start + state]! += weight * chances[state]!;
}

export function clear(spread: Spread): void {
  for (let state = spread.low; state <= spread.high; state++) spread.chances[state] = 0;
  spread.low = spread.chances.length;
  spread.high = -1;
}

/** For each number of ordinary blows, the chance that there are more. */
function chancesOfMore({ rows, columns, chances }: Counts): Float64Array {
  const more = zeros(columns);
  for (let column = columns - 1, tail = 0; column > 0; column--) {
    for (let row = 0; row < rows; row++) tail += chances[row * columns + column]!;
    more[column - 1] = tail;
  }
  return more;
}

export function emptySpread(states: number): Spread {
  return { chances: zeros(states), low: states, high: -1 };
}

export interface Pass {
  /** Empty before and after. */
  spread: Spread;
  route: Route;
  /** If given, it gathers how many blows are expected to land in each state. */
  landed: Float64Array | null;
}

/** Lands a group's ordinary blows on every row, and adds its Devastating ones to the newest pile. */
export function landOrdinary(
  table: Float64Array,
  stage: Omit<Stage, 'group' | 'landing'>,
  { spread, route, landed }: Pass,
): Float64Array {
  const { source, pileBefore, pileAfter } = stage;
  const counts = countBlows(source, stage.bounds);
  const more = chancesOfMore(counts);
  const states = spread.chances.length;
  const block = table.length / pileBefore;
  const next = zeros(block * pileAfter);
  for (let piled = 0; piled < pileBefore; piled++) {
    for (let start = 0; start < block; start += states) {
      takeUp(spread, table, piled * block + start);
      for (let blows = 0; spread.high >= 0; blows++) {
        for (let setAside = 0; setAside < counts.rows; setAside++) {
          const weight = counts.chances[setAside * counts.columns + blows]!;
          if (weight > 0) putDown(spread, weight, next, Math.min(piled + setAside, pileAfter - 1) * block + start);
        }
        if (more[blows] === 0) break;
        if (landed) putDown(spread, more[blows]!, landed, 0);
        strike(spread, source.ordinary, route);
      }
      clear(spread);
    }
  }
  return next;
}

/** Lands the oldest pile by Horner's rule: the row with most blows joins first, and so is struck most often. */
export function landPile(
  table: Float64Array,
  { size, blow }: Pick<Pile, 'size' | 'blow'>,
  { spread, route, landed }: Pass,
): Float64Array {
  const states = spread.chances.length;
  const next = zeros(table.length / size);
  for (let start = 0; start < next.length; start += states) {
    for (let blows = size - 1; blows >= 0; blows--) {
      takeUp(spread, table, start * size + blows * states);
      if (blows === 0 || spread.high < 0) continue;
      if (landed) putDown(spread, 1, landed, 0);
      strike(spread, blow, route);
    }
    putDown(spread, 1, next, start);
    clear(spread);
  }
  return next;
}
