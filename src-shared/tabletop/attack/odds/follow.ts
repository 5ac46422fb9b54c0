import { strike, type Blow, type Spread } from './blow';
import { zeros } from './chances';
import type { Counts } from './counts';
import { countBlows } from './group-counts';
import type { Pile, Schedule, Stage } from './schedule';
import { routeOf, type Route, type Track } from './track';

/** Told, for each kind of blow of each group, how many are expected to land in each state. */
export type Watcher = (group: number, blow: Blow, route: Route, landed: Float64Array) => void;

/** Adds a row of `table` to the spread. */
function takeUp(spread: Spread, table: Float64Array, start: number): void {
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
function putDown({ chances, low, high }: Spread, weight: number, table: Float64Array, start: number): void {
  for (let state = low; state <= high; state++) table[start + state]! += weight * chances[state]!;
}

function clear(spread: Spread): void {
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

interface Pass {
  /** Empty before and after. */
  spread: Spread;
  route: Route;
  landed: Float64Array | null;
}

/** Lands a group's ordinary blows on every row, and adds its Devastating ones to the newest pile. */
function landOrdinary(table: Float64Array, stage: Stage, { spread, route, landed }: Pass): Float64Array {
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
function landPile(table: Float64Array, { size, blow }: Pile, { spread, route, landed }: Pass): Float64Array {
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

/**
 * The chance of each state once every unit has attacked. On the way the table has one row of states for each
 * combination of piles, the oldest pile varying fastest.
 */
export function follow(track: Track, schedules: readonly Schedule[], watch?: Watcher): Float64Array {
  const spread: Spread = { chances: zeros(track.states), low: track.states, high: -1 };
  let table = zeros(track.states);
  table[0] = 1;
  for (const { plan, stages } of schedules) {
    const routes: Route[] = [];
    const passFor = (group: number): Pass => {
      const { precision } = plan.groups[group]!;
      const route = (routes[precision ? 1 : 0] ??= routeOf(track, plan, precision));
      return { spread, route, landed: watch ? zeros(track.states) : null };
    };
    stages.forEach((stage, group) => {
      const pass = passFor(group);
      table = landOrdinary(table, stage, pass);
      if (pass.landed) watch?.(group, stage.source.ordinary, pass.route, pass.landed);
      for (const pile of stage.landing) {
        const pilePass = passFor(pile.group);
        table = landPile(table, pile, pilePass);
        if (pilePass.landed) watch?.(pile.group, pile.blow, pilePass.route, pilePass.landed);
      }
    });
  }
  return table;
}
