import { create } from 'zustand';
import { changed, inverseOf, libraryOf, type Item, type Library, type LibraryChange } from '#shared/api/library';
import { ok, refuse, type Result } from '#shared/result';
import type { Step } from '#shared/session/session';
import { createQueue, request } from './client';
import { notify, reported } from './notices';

const MOST_UNDO_STEPS = 200;

interface Reversal {
  label: string;
  change: LibraryChange;
  mergeKey?: string | undefined;
}

interface LibraryState extends Record<Step, Reversal[]> {
  /** Only ever what the backend has stored. */
  library: Library;
  isWhole: boolean;
}

export const useLibrary = create<LibraryState>(() => ({
  library: libraryOf(() => []),
  isWhole: true,
  undo: [],
  redo: [],
}));

const inTurn = createQueue();

export function loadLibrary(): Promise<Result<unknown>> {
  return inTurn(async () => {
    const loaded = await request('library.load', {});
    if (!loaded.ok) return loaded;
    const { library, problems } = loaded.value;
    if (JSON.stringify(library) === JSON.stringify(useLibrary.getState().library)) return loaded;
    useLibrary.setState({ library });
    if (problems.length > 0)
      notify({ tone: 'problem', text: 'Part of the library cannot be read.', details: problems });
    return loaded;
  });
}

/** Stores a change, then shows it. The answer is the change that takes it back. */
async function store(change: LibraryChange): Promise<Result<LibraryChange>> {
  const stored = await request('library.change', change);
  if (!stored.ok) return stored;
  const { library } = useLibrary.getState();
  useLibrary.setState({ library: changed(library, change) });
  return ok(inverseOf(library, change));
}

/**
 * One undoable edit, worked out from the library as it is when its turn comes. Edits in a row with the same
 * `mergeKey`, such as the keystrokes in one field, are undone together.
 */
export function editLibrary(
  label: string,
  edit: (library: Library) => Result<LibraryChange>,
  mergeKey?: string,
): Promise<Result<null>> {
  return inTurn(async () => {
    const change = edit(useLibrary.getState().library);
    const inverse = change.ok ? await store(change.value) : change;
    if (!inverse.ok) return inverse;
    useLibrary.setState(({ undo }) => {
      const merges = mergeKey !== undefined && undo.at(-1)?.mergeKey === mergeKey;
      return {
        undo: merges ? undo : [...undo, { label, change: inverse.value, mergeKey }].slice(-MOST_UNDO_STEPS),
        redo: [],
      };
    });
    return ok(null);
  });
}

export function stepLibrary(step: Step): Promise<Result<unknown>> {
  return inTurn(async () => {
    const reversal = useLibrary.getState()[step].at(-1);
    if (!reversal) return refuse(`nothing-to-${step}`, `There is nothing to ${step}`);
    const inverse = reported(await store(reversal.change));
    if (!inverse.ok) return inverse;
    const other = step === 'undo' ? 'redo' : 'undo';
    useLibrary.setState((state) => ({
      [step]: state[step].slice(0, -1),
      [other]: [...state[other], { label: reversal.label, change: inverse.value }],
    }));
    return inverse;
  });
}

export function newId(): string {
  return crypto.randomUUID();
}

const names = new Intl.Collator('en', { numeric: true });

export function byName<T extends Item>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => names.compare(a.name, b.name));
}
