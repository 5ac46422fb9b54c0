function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isContainer(value) || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for the same data, in whatever order its keys were set. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, withSortedKeys);
}

export function sameContent(a: unknown, b: unknown): boolean {
  return a === b || canonicalJson(a) === canonicalJson(b);
}

/** `after`, with each part that is as it was being the very part of `before`, so that what was worked out from it holds. */
export function keepingParts<Value>(before: unknown, after: Value): Value {
  if (before === after || !isContainer(before) || !isContainer(after)) return after;
  if (Array.isArray(before) !== Array.isArray(after)) return after;
  const oldKeys = Object.keys(before);
  const parts = Object.entries(after).map(
    ([key, part]) => [key, keepingParts(Object.hasOwn(before, key) && before[key], part)] as const,
  );
  const isSame =
    parts.length === oldKeys.length &&
    parts.every(([key, part], place) => key === oldKeys[place] && part === before[key]);
  if (isSame) return before as Value;
  return (Array.isArray(after) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as Value;
}
