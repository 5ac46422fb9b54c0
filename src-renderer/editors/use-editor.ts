import { useEffect, useEffectEvent, useMemo } from 'react';
import type { ItemOf, Kind, Library } from '#shared/api/library';
import { ok, type Result } from '#shared/result';
import { useActions, type Action } from '../app/actions';
import { exportItems } from '../app/exchange';
import { editLibrary, newId, useLibrary } from '../app/library';
import { reported } from '../app/notices';
import { focusName } from './focus';
import { deleteItem, freeName, itemsOf, putting, type Release } from './item-edits';
import { revealItem, selectItem, useRevealed, useSelection } from './selection';
import { useListing, type Listing } from './use-listing';

export interface EditorOptions<K extends Kind> {
  kind: K;
  /** One item, in lower case: "weapon". */
  noun: string;
  /** A new item. Its name is numbered if it is taken. */
  create: (id: string, library: Library) => ItemOf<K> | Result<ItemOf<K>>;
  /** What search reads beside the name. */
  searchText?: (item: ItemOf<K>) => string;
  /** For a duplicate that should not share all of its original. */
  copy?: (item: ItemOf<K>) => ItemOf<K>;
  /** Without it, an item that is in use cannot be deleted. */
  release?: Release;
}

export interface Editor<K extends Kind> extends Listing<ItemOf<K>> {
  kind: K;
  noun: string;
  items: readonly ItemOf<K>[];
  selected: ItemOf<K> | undefined;
  /** Where the selected item is among those shown, or -1. */
  place: number;
  select: (id: string) => void;
  /** Stores a new item and selects it. */
  add: (make: EditorOptions<K>['create']) => Promise<void>;
  actions: Record<'create' | 'duplicate' | 'export' | 'remove', Action>;
}

/** What every editor does with its kind of item: list, search, select, make, duplicate and delete. */
export function useEditor<K extends Kind>(options: EditorOptions<K>): Editor<K> {
  const { kind, noun, create, searchText, copy = (item) => item, release } = options;
  const items = useLibrary((state) => itemsOf(state.library, kind));
  const listing = useListing(items, searchText);
  const { shown } = listing;
  const selectedId = useSelection((state) => state[kind]);
  const place = useMemo(
    () =>
      shown.length === 0
        ? -1
        : Math.max(
            0,
            shown.findIndex(({ id }) => id === selectedId),
          ),
    [shown, selectedId],
  );
  const selected = shown[place];
  const select = (id: string): void => selectItem(kind, id);

  const unhide = useEffectEvent((wanted: string | undefined) => {
    if (!shown.some(({ id }) => id === wanted)) listing.search('');
  });
  useEffect(() => useRevealed.subscribe((call) => call.kind === kind && unhide(call.id)), [kind]);

  const stepAside = useEffectEvent((remaining: readonly ItemOf<K>[]) => {
    const neighbour = shown[place - 1] ?? shown[place + 1];
    if (neighbour && !remaining.some(({ id }) => id === selected?.id)) select(neighbour.id);
  });

  // An item that comes alone, by import or by undo, is the one to look at. One that goes gives way to a neighbour.
  useEffect(
    () =>
      useLibrary.subscribe((state, before) => {
        const [now, earlier] = [itemsOf(state.library, kind), itemsOf(before.library, kind)];
        if (now.length < earlier.length) stepAside(now);
        const [last, lastBefore] = [now.at(-1), now.at(-2)];
        if (last && now.length === earlier.length + 1 && lastBefore?.id === earlier.at(-1)?.id)
          revealItem(kind, last.id);
      }),
    [kind],
  );

  async function store(make: EditorOptions<K>['create']): Promise<boolean> {
    const id = newId();
    const added = await editLibrary(`new ${noun}`, (library) => {
      const made = make(id, library);
      const item = ('ok' in made ? made : ok(made)) as Result<ItemOf<K>>;
      if (!item.ok) return item;
      return ok(putting(kind, { ...item.value, id, name: freeName(item.value.name, itemsOf(library, kind)) }));
    });
    if (reported(added).ok) revealItem(kind, id);
    return added.ok;
  }
  const add: Editor<K>['add'] = (make) => focusName(store(make));

  async function remove(): Promise<void> {
    const neighbour = shown[place + 1] ?? shown[place - 1];
    if (selected && (await deleteItem(kind, selected, release)) && neighbour) select(neighbour.id);
  }

  const actions: Editor<K>['actions'] = {
    create: {
      id: 'new-item',
      name: `New ${noun}`,
      keys: ['$mod+Enter'],
      whileTyping: true,
      run: () => add(create),
    },
    duplicate: {
      id: 'duplicate-item',
      name: `Duplicate ${noun}`,
      keys: ['$mod+Shift+Enter'],
      whileTyping: true,
      disabled: !selected,
      run: () => selected && add(() => copy(selected)),
    },
    export: {
      id: 'export-item',
      name: `Export ${noun}`,
      disabled: !selected,
      run: () => selected && exportItems(kind, selected.id),
    },
    remove: { id: 'delete-item', name: `Delete ${noun}`, disabled: !selected, run: remove },
  };
  useActions(Object.values(actions));
  return { ...listing, kind, noun, items, selected, place, select, add, actions };
}
