import { zeros } from './chances';

/**
 * A generating polynomial: the chance of each number of blows that land at once (columns) and that are set aside
 * (rows). A layer says, one bit for each, which single re-rolls have a failed die to use. Nothing is ever
 * subtracted, so an impossible count is exactly 0 and an unlikely one keeps its precision.
 */
export interface Counts {
  rows: number;
  columns: number;
  chances: Float64Array;
}

/** Counts past the last row or column are kept in it, because more blows than that change nothing. */
export interface Bounds {
  layers: number;
  rows: number;
  columns: number;
}

export function noCounts(bounds: Bounds, rows: number, columns: number): Counts {
  rows = Math.min(rows, bounds.rows);
  columns = Math.min(columns, bounds.columns);
  return { rows, columns, chances: zeros(bounds.layers * rows * columns) };
}

/** Adds `weight` times `part` to `total`, which is at least as large. */
export function addTo(total: Counts, weight: number, part: Counts, bounds: Bounds): void {
  for (let layer = 0, from = 0; layer < bounds.layers; layer++) {
    for (let row = 0; row < part.rows; row++) {
      const to = (layer * total.rows + row) * total.columns;
      for (let column = 0; column < part.columns; column++) {
        total.chances[to + column]! += weight * part.chances[from++]!;
      }
    }
  }
}

/** The counts of two independent sources together. It is quicker with the sparser one second. */
export function product(a: Counts, b: Counts, bounds: Bounds): Counts {
  const result = noCounts(bounds, a.rows + b.rows - 1, a.columns + b.columns - 1);
  const { rows, columns, chances: target } = result;
  const { rows: rowsOfA, columns: columnsOfA, chances: source } = a;
  for (let layerOfB = 0, index = 0; layerOfB < bounds.layers; layerOfB++) {
    for (let rowOfB = 0; rowOfB < b.rows; rowOfB++) {
      for (let shift = 0; shift < b.columns; shift++) {
        const weight = b.chances[index++]!;
        if (weight === 0) continue;
        const fitting = Math.min(columnsOfA, columns - shift);
        for (let layer = 0, from = 0; layer < bounds.layers; layer++) {
          for (let row = 0; row < rowsOfA; row++, from += columnsOfA) {
            const to = ((layer | layerOfB) * rows + Math.min(row + rowOfB, rows - 1)) * columns + shift;
            for (let column = 0; column < fitting; column++) target[to + column]! += weight * source[from + column]!;
            let beyond = 0;
            for (let column = fitting; column < columnsOfA; column++) beyond += source[from + column]!;
            target[to + fitting - 1]! += weight * beyond;
          }
        }
      }
    }
  }
  return result;
}

/** The counts of one or more independent copies, by repeated squaring. */
export function power(each: Counts, copies: number, bounds: Bounds): Counts {
  if (copies === 1) return each;
  const half = power(each, copies >> 1, bounds);
  const even = product(half, half, bounds);
  return copies % 2 === 0 ? even : product(even, each, bounds);
}

/** The counts of a random number of copies, given the chance of each number, by Horner's rule. */
export function compound(each: Counts, copies: Float64Array, bounds: Bounds): Counts {
  let total = noCounts(bounds, 1, 1);
  total.chances[0] = copies[copies.length - 1]!;
  for (let number = copies.length - 2; number >= 0; number--) {
    total = product(total, each, bounds);
    total.chances[0]! += copies[number]!;
  }
  return total;
}

/** Where the layer's `bit` is set, clears it and adds the counts of one more die. */
export function spendReroll(counts: Counts, bit: number, die: Counts, bounds: Bounds): Counts {
  const size = counts.rows * counts.columns;
  const unused = noCounts(bounds, counts.rows, counts.columns);
  const used = noCounts(bounds, counts.rows, counts.columns);
  for (let layer = 0; layer < bounds.layers; layer++) {
    const part = counts.chances.subarray(layer * size, (layer + 1) * size);
    (layer & bit ? used : unused).chances.set(part, (layer & ~bit) * size);
  }
  const total = product(used, die, bounds);
  addTo(total, 1, unused, bounds);
  return total;
}

/** Parts one row of counts into a table, where each blow on its own is set aside or lands in the given ratio. */
export function parted(whole: Counts, setAside: number, landing: number, bounds: Bounds): Counts {
  const asideShare = setAside / (setAside + landing);
  const landingShare = landing / (setAside + landing);
  const counts = noCounts(bounds, whole.columns, whole.columns);
  const { rows, columns, chances } = counts;
  const binomial = zeros(whole.columns + 1);
  binomial[0] = 1;
  for (let blows = 0; blows < whole.columns; blows++) {
    const weight = whole.chances[blows]!;
    for (let aside = blows; aside >= 0; aside--) {
      const share = binomial[aside]!;
      if (share === 0) continue;
      chances[Math.min(aside, rows - 1) * columns + Math.min(blows - aside, columns - 1)]! += weight * share;
      binomial[aside + 1]! += share * asideShare;
      binomial[aside] = share * landingShare;
    }
  }
  return counts;
}
