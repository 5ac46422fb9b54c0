import { useMemo, useState } from 'react';
import type { Item } from '#shared/api/library';
import { BY_NAME, folded, inSameOrder, matcher, sorted, type Sort } from './listing';

export interface Listing<T> {
  shown: readonly T[];
  query: string;
  search: (query: string) => void;
  sort: Sort<T>;
  isReversed: boolean;
  sortBy: (sort: Sort<T>, isReversed?: boolean) => void;
}

interface Arrangement<T> {
  items: readonly T[];
  sort: Sort<T>;
  isReversed: boolean;
  ordered: readonly T[];
  /** What search reads of each of `ordered`. */
  texts: readonly string[];
  /** Whether an item has been edited since they were read. */
  isStale: boolean;
}

/**
 * Items searched and sorted. An edit moves no row and hides none, so nothing jumps from under the player's hands:
 * the list is arranged again when the search or the sort changes, or an item comes or goes.
 */
export function useListing<T extends Item>(items: readonly T[], searchText?: (item: T) => string): Listing<T> {
  const [textCache] = useState(() => new WeakMap<T, string>());
  function textOf(item: T): string {
    const text = textCache.get(item) ?? folded([item.name, searchText?.(item) ?? ''].join(' '));
    textCache.set(item, text);
    return text;
  }
  function arrange(sort: Sort<T>, isReversed: boolean): Arrangement<T> {
    const ordered = sorted(items, sort, isReversed);
    return { items, sort, isReversed, ordered, texts: ordered.map(textOf), isStale: false };
  }
  const [arrangement, setArrangement] = useState(() => arrange(BY_NAME, false));
  const [query, setQuery] = useState('');
  const { sort, isReversed, ordered, texts } = arrangement;

  if (items !== arrangement.items) {
    const kept = inSameOrder(ordered, items);
    setArrangement(kept ? { ...arrangement, items, ordered: kept, isStale: true } : arrange(sort, isReversed));
  }

  const shown = useMemo(() => {
    if (query.trim() === '') return ordered;
    const matches = matcher(query);
    return ordered.filter((_, place) => matches(texts[place] ?? ''));
  }, [ordered, texts, query]);

  return {
    shown,
    query,
    sort,
    isReversed,
    search(text) {
      setQuery(text);
      setArrangement((latest) =>
        latest.isStale ? { ...latest, texts: latest.ordered.map(textOf), isStale: false } : latest,
      );
    },
    sortBy: (next, reversed = false) => setArrangement(arrange(next, reversed)),
  };
}
