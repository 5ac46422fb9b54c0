import { readShelves } from '../formats/library-file';
import { groupBy } from '../lists';
import { ok, refuse, type Result } from '../result';
import { byId, ITEM_SCHEMAS, KINDS, libraryOf, type Item, type Kind, type Library } from './library';
import { needsOf, withNeeds } from './library-needs';
import { canonicalJson } from './same-content';

type Find = (kind: Kind, id: string) => Item | undefined;

function finderIn(library: Library): Find {
  const indexes = new Map(KINDS.map((kind) => [kind, byId(library[kind])]));
  return (kind, id) => indexes.get(kind)?.get(id);
}

/** The given items of one kind, with all that they need. */
export function excerptOf(library: Library, kind: Kind, ids: readonly string[]): Library {
  return withNeeds({ [kind]: ids }, finderIn(library));
}

/** A refusal's message starts with the file's name. */
export function readLibraryFile(bytes: Uint8Array, fileName: string): Result<Library> {
  const read = readShelves(bytes, ITEM_SCHEMAS);
  if (read.ok) return ok(libraryOf((kind) => read.value[kind] ?? []));
  return refuse(read.refusal.code, `${fileName}: ${read.refusal.message}`, read.refusal.field);
}

function mapTexts<T>(value: T, replace: (text: string) => string): T {
  if (typeof value === 'string') return replace(value) as T;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => mapTexts(entry, replace)) as T;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, mapTexts(entry, replace)])) as T;
}

/**
 * The item with its references replaced. A name or a unit's id may read the same as a reference, so each such text
 * is first swapped for a mark of its own: the marks that `needsOf` then gives back are the true references.
 */
function withReferences(kind: Kind, item: Item, replace: (kind: Kind, id: string) => string): Item {
  const needed = new Set(Object.values(needsOf(kind, item)).flat());
  if (needed.size === 0) return item;
  let count = 0;
  const marked = mapTexts(item, (text) => (needed.has(text) ? `#${count++}` : text));
  const marks = needsOf(kind, marked);
  const kindOfMark = new Map(KINDS.flatMap((other) => (marks[other] ?? []).map((mark) => [mark, other])));
  count = 0;
  return mapTexts(item, (text) => {
    const other = needed.has(text) ? kindOfMark.get(`#${count++}`) : undefined;
    return other ? replace(other, text) : text;
  });
}

/** Numbers items so that two get the same number exactly when they, and all that they need, differ only in id. */
function likenesses(find: Find, numbers: Map<string, number>): (kind: Kind, item: Item) => number {
  const known = new Map<Item, number>();
  function likenessOf(kind: Kind, item: Item): number {
    const seen = known.get(item);
    if (seen !== undefined) return seen;
    // Ends the descent, should references ever run in a circle.
    known.set(item, -1);
    const resolved = withReferences(kind, item, (other, id) => {
      const needed = find(other, id);
      return needed ? `#${likenessOf(other, needed)}` : id;
    });
    const text = canonicalJson({ ...resolved, id: kind });
    const number = numbers.get(text) ?? numbers.size;
    numbers.set(text, number);
    known.set(item, number);
    return number;
  }
  return likenessOf;
}

export interface ImportPlan {
  /** Only ever items under ids that the library does not have. */
  added: Library;
  /** How many of the incoming items the library has already. */
  known: number;
  /** Added items that share a name with a different item of the library. */
  namesakes: Item[];
}

/** What to add so that the library holds all of `incoming`, with nothing overwritten and nothing added twice. */
export function planImport(library: Library, incoming: Library, newId: () => string): ImportPlan {
  const findHeld = finderIn(library);
  const findIncoming = finderIn(incoming);
  const numbers = new Map<string, number>();
  const heldLikeness = likenesses(findHeld, numbers);
  const incomingLikeness = likenesses((kind, id) => findIncoming(kind, id) ?? findHeld(kind, id), numbers);
  const lastingIds = new Map<string, string>();
  const namesakes: Item[] = [];
  let known = 0;

  const fresh = libraryOf((kind) => {
    const names = new Set(incoming[kind].map(({ name }) => name));
    const rivals = library[kind].filter(({ name }) => names.has(name));
    const takenNames = new Set(rivals.map(({ name }) => name));
    const likeness = (item: Item): number => heldLikeness(kind, item);
    const twins = new Map(groupBy<Item>(rivals, likeness).map(([first]) => [likeness(first), first]));
    return incoming[kind].filter((item) => {
      const sameId = findHeld(kind, item.id);
      const twin = takenNames.has(item.name) ? twins.get(incomingLikeness(kind, item)) : undefined;
      if (twin) {
        known++;
        if (!sameId || likeness(sameId) !== likeness(twin)) lastingIds.set(`${kind}:${item.id}`, twin.id);
        return false;
      }
      if (sameId) lastingIds.set(`${kind}:${item.id}`, newId());
      if (takenNames.has(item.name)) namesakes.push(item);
      return true;
    });
  });

  if (lastingIds.size === 0) return { added: fresh, known, namesakes };
  const lasting = (kind: Kind, id: string): string => lastingIds.get(`${kind}:${id}`) ?? id;
  const added = libraryOf((kind) =>
    fresh[kind].map((item) => ({ ...withReferences(kind, item, lasting), id: lasting(kind, item.id) })),
  );
  return { added, known, namesakes };
}
