import { sum, times } from '../../../lists';
import type { AttackGroup } from '../plan';
import { strike, type Blow } from './blow';
import { zeros } from './chances';
import { product, type Counts } from './counts';
import { boundsOf, countBlows } from './group-counts';
import { clear, emptySpread, landPile, putDown, takeUp, type Pass } from './land';
import type { SortedSchedule } from './sorted-schedule';
import type { Route } from './track';

/** For each number of blows in this band and those below it, the chance of each number being in this one. */
function splitsOf(chance: number, below: number, columns: number): Float64Array {
  const [within, lower] = [chance / (chance + below), below / (chance + below)];
  const splits = zeros(columns * columns);
  splits[0] = 1;
  for (let total = 1; total < columns; total++) {
    for (let own = 0, from = (total - 1) * columns; own < total; own++, from++) {
      splits[from + columns]! += splits[from]! * lower;
      splits[from + columns + 1]! += splits[from]! * within;
    }
  }
  return splits;
}

/** For each band, how likely it is to have a further blow, by the blows below it and its own so far. */
function chancesOfMore({ rows, columns, chances }: Counts, splits: readonly Float64Array[]): Float64Array[] {
  let totals = zeros(columns);
  for (let at = 0; at < rows * columns; at++) totals[at % columns]! += chances[at]!;
  const more = splits.map(() => zeros(columns * columns));
  for (let band = splits.length - 1; band >= 0; band--) {
    const lower = zeros(columns);
    for (let below = 0; below < columns; below++) {
      for (let own = columns - 1 - below; own >= 0; own--) {
        more[band]![below * columns + own] = lower[below]!;
        lower[below]! += totals[below + own]! * splits[band]![(below + own) * columns + own]!;
      }
    }
    totals = lower;
  }
  return more;
}

/** A row of the table is the target after so many blows, of the bands so far. This lets one more band have some. */
function landBand(
  table: Float64Array,
  blow: Blow,
  splits: Float64Array,
  more: Float64Array | undefined,
  pass: Pass,
): Float64Array {
  const { spread, route, landed } = pass;
  const states = spread.chances.length;
  const columns = Math.sqrt(splits.length);
  const next = zeros(columns * states);
  for (let below = 0; below * states < table.length; below++) {
    takeUp(spread, table, below * states);
    for (let own = 0, total = below; spread.high >= 0; own++, total++) {
      putDown(spread, splits[total * columns + own]!, next, total * states);
      if (total === columns - 1) break;
      if (landed && more) putDown(spread, more[below * columns + own]!, landed, 0);
      strike(spread, blow, route);
    }
    clear(spread);
  }
  return next;
}

/** Told how many blows of a band, or Devastating ones if there is no band, are expected to land in each state. */
export type SortedWatcher = (band: AttackGroup | null, blow: Blow, landed: Float64Array) => void;

/** The chance of each state after one pool, given those before. */
export function followSorted(
  before: Float64Array,
  { bands, devastating, sources, bounds }: SortedSchedule,
  route: Route,
  watch?: SortedWatcher,
): Float64Array {
  const counts = sources
    .map((source) => countBlows(source, boundsOf(source)))
    .reduce((all, one) => product(all, one, bounds));
  const { rows, columns } = counts;
  const states = before.length;
  const spread = emptySpread(states);
  const splits = times(bands.length, (band) =>
    splitsOf(
      bands[band]!.chance,
      sum(bands.slice(0, band), ({ chance }) => chance),
      columns,
    ),
  );
  const more = watch && chancesOfMore(counts, splits);

  let table = before;
  bands.forEach(({ group, blow }, band) => {
    const landed = watch ? zeros(states) : null;
    table = landBand(table, blow, splits[band]!, more?.[band], { spread, route, landed });
    if (landed) watch?.(group, blow, landed);
  });

  // So far nothing has depended on the number of Devastating blows, which is what keeps this quick.
  const bySetAside = zeros(rows * states);
  for (let blows = 0; blows < columns; blows++) {
    takeUp(spread, table, blows * states);
    for (let setAside = 0; setAside < rows; setAside++) {
      const weight = counts.chances[setAside * columns + blows]!;
      if (weight > 0) putDown(spread, weight, bySetAside, setAside * states);
    }
    clear(spread);
  }
  if (!devastating) return bySetAside;
  const landed = watch ? zeros(states) : null;
  const after = landPile(bySetAside, { size: rows, blow: devastating }, { spread, route, landed });
  if (landed) watch?.(null, devastating, landed);
  return after;
}
