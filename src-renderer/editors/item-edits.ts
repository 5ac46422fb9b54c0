import type { z } from 'zod';
import { ITEM_SCHEMAS, type Item, type ItemOf, type Kind, type Library, type LibraryChange } from '#shared/api/library';
import { usersOf } from '#shared/api/library-needs';
import { MAX_NAME_LENGTH, validate } from '#shared/fields';
import { ok, refuse, type Result } from '#shared/result';
import { clipped } from '#shared/text';
import { editLibrary, stepLibrary, useLibrary } from '../app/library';
import { dismiss, notify, reported, useNotices } from '../app/notices';

export function itemsOf<K extends Kind>(library: Library, kind: K): ItemOf<K>[] {
  return library[kind];
}

export function putting<K extends Kind>(kind: K, item: ItemOf<K>): LibraryChange {
  return { put: { [kind]: [item] } };
}

export function mergeKeyOf(kind: Kind, id: string, field: string): string {
  return `${kind}:${id}:${field}`;
}

export function editLabel(kind: Kind, id: string | null): string {
  const item = itemsOf(useLibrary.getState().library, kind).find((other) => other.id === id);
  return item ? `edit to ${item.name}` : 'edit';
}

/**
 * Changes one item, as it is when the edit's turn comes, and checks it against its schema. Edits in a row to the same
 * `field` are undone together.
 */
export function editItem<K extends Kind>(
  kind: K,
  id: string,
  edit: (item: ItemOf<K>) => Result<ItemOf<K>>,
  field?: string,
  changeFor: (item: ItemOf<K>, library: Library) => LibraryChange = (item) => putting(kind, item),
): Promise<Result<null>> {
  return editLibrary(
    editLabel(kind, id),
    (library) => {
      const item = itemsOf(library, kind).find((other) => other.id === id);
      const edited = item ? edit(item) : refuse('missing', 'It has been deleted');
      const valid = edited.ok ? validate(ITEM_SCHEMAS[kind] as unknown as z.ZodType<ItemOf<K>>, edited.value) : edited;
      return valid.ok ? ok(changeFor(valid.value, library)) : valid;
    },
    field === undefined ? undefined : mergeKeyOf(kind, id, field),
  );
}

/** The name itself if no item has it, and otherwise with the lowest number that makes it free. */
export function freeName(name: string, items: readonly Item[]): string {
  const taken = new Set(items.map((item) => item.name));
  const stem = name.replace(/ \d{1,6}$/, '').slice(0, MAX_NAME_LENGTH - 7);
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
  return free;
}

function namesText(items: readonly Item[], most: number = 3): string {
  const names = items.slice(0, most).map(({ name }) => `“${clipped(name)}”`);
  return new Intl.ListFormat('en-GB').format(items.length > most ? [...names, `${items.length - most} more`] : names);
}

/** Says what the latest edit did, with an Undo that goes once that edit is no longer the latest. */
export function offerUndo(text: string): void {
  notify({ tone: 'info', text, actions: [{ name: 'Undo', run: () => void stepLibrary('undo') }] });
  const notice = useNotices.getState().notices.at(-1);
  const stop = useLibrary.subscribe((state, before) => {
    if (state.undo === before.undo) return;
    stop();
    if (notice) dismiss(notice.id);
  });
}

/** Rewrites whatever uses an item so that it no longer does. */
export type Release = (library: Library, id: string) => Partial<Library>;

export async function deleteItem(kind: Kind, item: Item, release?: Release): Promise<boolean> {
  let users: Item[] = [];
  const deleted = await editLibrary(`deletion of ${item.name}`, (library) => {
    users = usersOf(library, kind, item.id);
    if (users.length > 0 && !release)
      return refuse('in-use', `“${clipped(item.name)}” cannot be deleted: it is used by ${namesText(users)}`);
    return ok({ put: release?.(library, item.id) ?? {}, remove: { [kind]: [item.id] } });
  });
  if (!reported(deleted).ok) return false;
  offerUndo(`Deleted “${clipped(item.name)}”${users.length > 0 ? `, which was used by ${namesText(users)}` : ''}`);
  return true;
}
