export function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** Groups in order of first appearance. No group is empty. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string | number): [T, ...T[]][] {
  const groups = new Map<string | number, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The item with the highest score; the earliest of them on a tie. */
export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (winner !== undefined && !(score > highest)) continue;
    winner = item;
    highest = score;
  }
  return winner;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The same as `flat`, and many times quicker. */
export function joined<T>(lists: readonly (readonly T[])[]): T[] {
  const all: T[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  // Several times quicker than Array.from, and a drag calls it for every ring.
  const made: T[] = [];
  made.length = count > 0 ? Math.floor(count) : 0;
  for (let index = 0; index < made.length; index++) made[index] = make(index);
  return made;
}

/** The same as spreading both into one, which takes four times as long for a record of hundreds. */
export function merged<Value>(
  record: Record<string, Value>,
  changes: Record<string, Value> = {},
): Record<string, Value> {
  const copy: Record<string, Value> = {};
  for (const key in record) copy[key] = record[key]!;
  return Object.assign(copy, changes);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Narrows to those that pass a test, unless none does. */
export function preferring<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  return items.some(test) ? items.filter(test) : items;
}
