import {
  byId,
  changed,
  combined,
  idsTouched,
  KINDS,
  type Item,
  type Library,
  type LibraryChange,
} from '#shared/api/library';
import { sameContent } from '#shared/api/same-content';
import { ok, type Result } from '#shared/result';
import { request } from './client';

/** The library as the backend had it at one revision. */
export interface Replica {
  library: Library;
  revision: number;
}

/** Fetches what has been written since, piece by piece. With nothing new, that is one small request. */
export async function caughtUp({ library, revision }: Replica): Promise<Result<Replica & { problems: string[] }>> {
  const pieces: (LibraryChange & { problems: string[]; revision: number })[] = [];
  let since = revision;
  // A write in the middle of a pass may land in a piece already read, so another pass follows.
  do {
    const start = pieces.length;
    for (let after: number | null = 0; after !== null;) {
      const piece = await request('library.read', { since, after });
      if (!piece.ok) return piece;
      pieces.push(piece.value);
      after = piece.value.next as number | null;
    }
    since = pieces[start]?.revision ?? since;
  } while (since !== pieces.at(-1)?.revision);
  return ok({
    library: since === revision ? library : changed(library, combined(pieces)),
    revision: since,
    problems: [...new Set(pieces.flatMap(({ problems }) => problems))],
  });
}

/** The first of the items that `change` touches that is not the same in both libraries. */
export function firstDifference(a: Library, b: Library, change: LibraryChange): Item | undefined {
  for (const kind of KINDS) {
    const touched = new Set(a[kind] === b[kind] ? [] : idsTouched(change, kind));
    if (touched.size === 0) continue;
    const among = (library: Library): Map<string, Item> => byId(library[kind].filter(({ id }) => touched.has(id)));
    const [inA, inB] = [among(a), among(b)];
    for (const id of touched) if (!sameContent(inA.get(id), inB.get(id))) return inB.get(id) ?? inA.get(id);
  }
  return undefined;
}

/** The first item that is no longer as `made` left it. */
export function changedSince(made: LibraryChange, library: Library): Item | undefined {
  return firstDifference(changed(library, made), library, made);
}
