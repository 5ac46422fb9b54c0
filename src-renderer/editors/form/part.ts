import { ok, refuse, type Result } from '#shared/result';
import { reported } from '../../app/notices';

export type Stored = Promise<Result<unknown>>;

/** A piece of a stored item, with the way to change it. A form takes one, and need not know where it sits. */
export interface Part<T> {
  value: T;
  path: string;
  /** `edit` gets the piece as it is when its turn comes. Edits in a row to the same `field` are undone together. */
  update: (edit: (value: T) => Result<T>, field?: string) => Stored;
}

const GONE = refuse('missing', 'That has been removed');

/** A piece of a piece. `read` gives undefined if it has gone by the time that an edit's turn comes. */
export function within<T, U>(
  whole: Part<T>,
  step: string | number,
  value: U,
  read: (outer: T) => U | undefined,
  write: (outer: T, inner: U) => T,
): Part<U> {
  return {
    value,
    path: `${whole.path}/${step}`,
    update: (edit, field) =>
      whole.update((outer) => {
        const inner = read(outer);
        const edited = inner === undefined ? GONE : edit(inner);
        return edited.ok ? ok(write(outer, edited.value)) : edited;
      }, field),
  };
}

export function at<T, K extends keyof T & string>(whole: Part<T>, key: K): Part<T[K]> {
  return within(
    whole,
    key,
    whole.value[key],
    (outer) => outer[key],
    (outer, inner) => ({ ...outer, [key]: inner }),
  );
}

/** The same piece, seen as `value`: one case of a union, or not null. */
export function narrowed<T, U extends T>(whole: Part<T>, value: U): Part<U> {
  return within<T, U>(
    whole,
    '',
    value,
    (outer) => (outer ?? undefined) as U | undefined,
    (_, inner) => inner,
  );
}

/** The same piece, for a form that knows only some of its fields. */
export function asOnly<U, T extends U>(whole: Part<T>): Part<U> {
  return within<T, U>(
    whole,
    '',
    whole.value,
    (outer) => outer,
    (outer, inner) => ({ ...outer, ...inner }),
  );
}

/** An optional field, seen as null while it is left out. */
export function optional<T, K extends keyof T & string>(whole: Part<T>, key: K): Part<NonNullable<T[K]> | null> {
  return within<T, NonNullable<T[K]> | null>(
    whole,
    key,
    whole.value[key] ?? null,
    (outer) => outer[key] ?? null,
    (outer, inner) => {
      const { [key]: _former, ...others } = outer;
      return (inner === null ? others : { ...outer, [key]: inner }) as T;
    },
  );
}

export function present<T>(whole: Part<T | null>): Part<T> | null {
  return whole.value === null ? null : narrowed<T | null, T>(whole, whole.value);
}

export function byPlace<T>(list: Part<T[]>): Part<T>[] {
  return list.value.map((value, place) =>
    within(
      list,
      place,
      value,
      (items) => items[place],
      (items, item) => items.with(place, item),
    ),
  );
}

export function byId<T extends { id: string }>(list: Part<T[]>): Part<T>[] {
  return list.value.map((value) =>
    within(
      list,
      value.id,
      value,
      (items) => items.find(({ id }) => id === value.id),
      (items, edited) => items.map((item) => (item.id === value.id ? edited : item)),
    ),
  );
}

/** For a click, whose refusal has no field to stand beside. It says whether the edit was stored. */
export async function attempt<T>(part: Part<T>, edit: (value: T) => Result<T>): Promise<boolean> {
  return reported(await part.update(edit)).ok;
}

export function change<T>(part: Part<T>, edit: (value: T) => T): Promise<boolean> {
  return attempt(part, (value) => ok(edit(value)));
}

export function set<T>(part: Part<T>, value: T): Promise<boolean> {
  return change(part, () => value);
}

export function append<T>(list: Part<T[]>, item: T): Promise<boolean> {
  return change(list, (items) => [...items, item]);
}

export function removeAt<T>(list: Part<T[]>, place: number): Promise<boolean> {
  return change(list, (items) => items.toSpliced(place, 1));
}

/** For a keystroke. */
export function typeInto<T>(part: Part<T>, read: Result<T>): Stored {
  return part.update(() => read, part.path);
}
