import { changed, whyBroken, type LibraryChange } from '#shared/api/library';
import type { Answers } from '#shared/api/requests';
import { ok, type Result } from '#shared/result';
import type { LibraryStore } from '../store/library-store';

export interface LibraryKeeper {
  current(): Answers['library.load'];
  change(change: LibraryChange): Result<null>;
  /** For when a write may not have been committed. */
  forget(): void;
}

/** Holds the library in memory. `outsideVersion` changes when another process, such as an import, has written. */
export function keepLibrary(store: LibraryStore, outsideVersion: () => unknown): LibraryKeeper {
  let held: { version: unknown; contents: Answers['library.load'] } | undefined;

  function current(): Answers['library.load'] {
    const version = outsideVersion();
    if (!held || held.version !== version) held = { version, contents: store.load() };
    return held.contents;
  }

  return {
    current,
    change(change) {
      const before = current();
      const library = changed(before.library, change);
      const refused = whyBroken(library, change);
      if (refused) return refused;
      store.write(change);
      held = { version: outsideVersion(), contents: { ...before, library } };
      return ok(null);
    },
    forget: () => (held = undefined),
  };
}
