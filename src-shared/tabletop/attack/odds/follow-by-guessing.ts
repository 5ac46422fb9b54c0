import { times } from '../../../lists';
import { zeros } from './chances';
import { emptySpread, landOrdinary, landPile } from './land';
import type { Schedule } from './schedule';
import type { Route } from './track';

/*
 * Against models that are all alike, Devastating blows need not wait in piles. All that they inherit from the
 * ordinary ones is how hurt the model in front is when those end. So guess that, for each value it can have, and
 * let the two kinds of blow each work on a front model of their own while they share one count of the slain.
 * At the end, keep what agrees with its guess. The cost grows with the number of groups, not exponentially.
 *
 * The table has a row for each guess and each hurt of the resting front model. A state in a row is the number
 * slain times the wounds of a model, plus the hurt of the front model that is being struck.
 */

/** One more model than the unit has, which comes back when slain: a guess must be checked even if all are dead. */
function endlessRoute(models: number, wounds: number): Route {
  const left = times((models + 1) * wounds, (state) => wounds - (state % wounds));
  return { left, defender: left.map(() => 0), stride: left.map(() => 1), restart: models * wounds };
}

/** Exchanges the two front models, and moves the pile from varying slowest to fastest, as `landPile` needs. */
function swapFronts(table: Float64Array, pile: number, wounds: number, states: number): Float64Array {
  const swapped = zeros(table.length);
  for (let piled = 0, from = 0; piled < pile; piled++) {
    for (let guess = 0; guess < wounds; guess++) {
      for (let resting = 0; resting < wounds; resting++, from += states) {
        for (let struck = 0; struck < wounds; struck++) {
          const to = ((guess * wounds + struck) * pile + piled) * states;
          for (let slain = 0; slain < states - 1; slain += wounds) {
            swapped[to + slain + resting] = table[from + slain + struck]!;
          }
        }
      }
    }
  }
  return swapped;
}

/** The chance of each state of the track after one unit's attacks, given those before. */
export function followByGuessing(before: Float64Array, { plan, stages }: Schedule): Float64Array {
  const { modelIds, wounds, woundsLost } = plan.defenders[0]!;
  const route = endlessRoute(modelIds.length, wounds);
  const states = route.left.length + 1;
  const pass = { spread: emptySpread(states), route, landed: null };

  let table = zeros(wounds * wounds * states);
  for (let guess = 0; guess < wounds; guess++) table.set(before, (guess * wounds + guess) * states + woundsLost);
  for (const { source, bounds } of stages) {
    const size = bounds.rows;
    table = landOrdinary(table, { source, bounds, pileBefore: 1, pileAfter: size }, pass);
    if (!source.isSplit || !source.devastating) continue;
    table = landPile(swapFronts(table, size, wounds, states), { size, blow: source.devastating }, pass);
    table = swapFronts(table, 1, wounds, states);
  }

  const after = zeros(before.length);
  for (let guess = 0, row = 0; guess < wounds; guess++) {
    for (let hurt = 0; hurt < wounds; hurt++, row += states) {
      for (let slain = 0; slain < states - 1; slain += wounds) {
        const chance = table[row + slain + guess]!;
        if (chance > 0) after[Math.min(slain + hurt - woundsLost, after.length - 1)]! += chance;
      }
    }
  }
  return after;
}
