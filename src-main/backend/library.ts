import {
  changed,
  idsTouched,
  KINDS,
  libraryOf,
  MAX_ITEMS_OF_A_KIND,
  type Ids,
  type Item,
  type Kind,
  type Library,
  type LibraryChange,
} from '#shared/api/library';
import { needsOf, REFERRING_KINDS, TOO_MANY, whyBroken, withNeeds } from '#shared/api/library-needs';
import type { Answers, ParamsOf } from '#shared/api/requests';
import { sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { readItem, type LibraryStore } from '../store/library-store';

/** Small enough that a move in a game never waits long behind a piece. */
const PIECE_LENGTH = 256 * 1024;
/** A library of up to this many items costs less to send whole than in parts. */
const FEW_ITEMS = 500;

/** Holds nothing between requests: each reads the rows that it needs. */
export interface LibraryKeeper {
  whole(): Answers['library.load'];
  first(wanted: () => Ids[]): Answers['library.first'];
  piece(params: ParamsOf<'library.read'>): Answers['library.read'];
  /** The items named, with all that they need. */
  excerpt(wanted: readonly Ids[]): Library;
  /** The whole library, with each kind read only if it is looked at. */
  onDemand(): Library;
  change(change: ParamsOf<'library.change'>): Result<Answers['library.change']>;
}

function readPiece(store: LibraryStore, since: number, after: number, length: number): Answers['library.read'] {
  const put = libraryOf(() => []);
  const remove: Ids = {};
  const problems: string[] = [];
  let [room, next]: [number, number | null] = [length, null];
  for (const row of store.rowsSince(since, after)) {
    const { kind, id, body } = row;
    const item = body === null ? null : readItem(row);
    if (!item) (remove[kind] ??= []).push(id);
    else if (item.ok) (put[kind] as Item[]).push(item.value);
    else problems.push(`One of the stored ${kind} (${id}) cannot be read: ${item.refusal.message}`);
    room -= (body ?? id).length;
    if (room > 0) continue;
    next = row.position;
    break;
  }
  return { put, remove, problems, next, revision: store.revision() };
}

/** The stored items that decide whether a change breaks anything: those it needs, and users of what it removes. */
function neighboursOf(store: LibraryStore, change: LibraryChange): Library {
  const needs = REFERRING_KINDS.flatMap((kind) => (change.put?.[kind] ?? []).map((item) => needsOf(kind, item)));
  const removed = new Set(Object.values(change.remove ?? {}).flat());
  const onlyRemoved = removed.size === 1 ? [...removed][0] : undefined;
  return libraryOf((kind) => {
    const touched = new Set(idsTouched(change, kind));
    const needed = new Set(needs.flatMap((ids) => ids[kind] ?? []).filter((id) => !touched.has(id)));
    const neighbours = [...needed].flatMap((id) => store.find(kind, id) ?? []);
    if (removed.size === 0 || !REFERRING_KINDS.includes(kind)) return neighbours;
    for (const item of store.items(kind, onlyRemoved)) {
      if (touched.has(item.id) || needed.has(item.id)) continue;
      if (Object.values(needsOf(kind, item)).some((ids) => ids.some((id) => removed.has(id)))) neighbours.push(item);
    }
    return neighbours;
  });
}

function overflows(store: LibraryStore, { put = {}, remove = {} }: LibraryChange, kind: Kind): boolean {
  const added = (put[kind] ?? []).filter(({ id }) => !store.has(kind, id)).length;
  if (added === 0) return false;
  const freed = new Set(remove[kind]?.filter((id) => store.has(kind, id))).size;
  return store.count(kind) + added - freed > MAX_ITEMS_OF_A_KIND;
}

export function keepLibrary(store: LibraryStore): LibraryKeeper {
  function whole(): Answers['library.load'] {
    const { put, problems, revision } = readPiece(store, 0, 0, Infinity);
    return { library: put, problems, revision };
  }

  const excerpt = (wanted: readonly Ids[]): Library =>
    withNeeds(Object.fromEntries(KINDS.map((kind) => [kind, wanted.flatMap((ids) => ids[kind] ?? [])])), store.find);

  return {
    whole,
    excerpt,
    first: (wanted) =>
      sum(KINDS, store.count) <= FEW_ITEMS ? whole() : { library: excerpt(wanted()), problems: [], revision: null },
    piece: ({ since, after }) => readPiece(store, since, after, PIECE_LENGTH),
    onDemand() {
      const library = {} as Library;
      for (const kind of KINDS) {
        let items: Item[] | undefined;
        Object.defineProperty(library, kind, { enumerable: true, get: () => (items ??= [...store.items(kind)]) });
      }
      return library;
    },
    change({ base, ...change }) {
      const isStale =
        base === undefined
          ? KINDS.some((kind) => idsTouched(change, kind).some((id) => store.has(kind, id)))
          : base !== store.revision();
      if (isStale) return refuse('stale', 'The library has changed in the meantime: try again');
      if (KINDS.some((kind) => overflows(store, change, kind))) return TOO_MANY;
      const refused = whyBroken(changed(neighboursOf(store, change), change), change);
      if (refused) return refused;
      store.write(change);
      return ok({ revision: store.revision() });
    },
  };
}
