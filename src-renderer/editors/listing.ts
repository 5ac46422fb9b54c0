import type { Item } from '#shared/api/library';
import { nameOrder } from '../app/name-order';

export interface Sort<T> {
  id: string;
  name: string;
  /** Least first. Items that tie are ordered by name. */
  keyOf: (item: T) => string | number;
}

export const BY_NAME: Sort<Item> = { id: 'name', name: 'Name', keyOf: ({ name }) => name };

export function sorted<T extends Item>(items: readonly T[], { keyOf }: Sort<T>, isReversed: boolean = false): T[] {
  const direction = isReversed ? -1 : 1;
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => {
      const order =
        typeof a.key === 'number' && typeof b.key === 'number' ? a.key - b.key : nameOrder(`${a.key}`, `${b.key}`);
      return direction * order || nameOrder(a.item.name, b.item.name);
    })
    .map(({ item }) => item);
}

/** Text without the differences that nobody types when searching: case, accents and the curl of a quote. */
export function folded(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .toLowerCase();
}

/** Tests folded text for every word of the query, in any order. */
export function matcher(query: string): (foldedText: string) => boolean {
  const words = folded(query).split(/\s+/).filter(Boolean);
  return (text) => {
    for (const word of words) if (!text.includes(word)) return false;
    return true;
  };
}

/** The latest version of each item, in the earlier order. Null if any has come or gone. */
export function inSameOrder<T extends Item>(earlier: readonly T[], latest: readonly T[]): T[] | null {
  if (earlier.length !== latest.length) return null;
  const byId = new Map(latest.map((item) => [item.id, item]));
  const kept = earlier.flatMap(({ id }) => byId.get(id) ?? []);
  return kept.length === latest.length ? kept : null;
}
