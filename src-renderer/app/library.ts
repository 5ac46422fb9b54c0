import { create } from 'zustand';
import {
  changed,
  combined,
  inverseOf,
  libraryOf,
  type Item,
  type Library,
  type LibraryChange,
} from '#shared/api/library';
import { whyBroken } from '#shared/api/library-needs';
import type { Answers } from '#shared/api/requests';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import type { Step } from '#shared/session/session';
import { clipped } from '#shared/text';
import { createQueue, request } from './client';
import { caughtUp, changedSince, firstDifference, type Replica } from './library-replica';
import { nameOrder } from './name-order';
import { notify, reported } from './notices';

const MOST_UNDO_STEPS = 200;
const MOST_TRIES = 5;

export interface Reversal {
  /** Reads after "Undid the". */
  label: string;
  /** What was done, and the change that takes it back. */
  made: LibraryChange;
  change: LibraryChange;
  mergeKey?: string | undefined;
}

interface LibraryState extends Record<Step, Reversal[]> {
  /** What the backend has stored, with `unsaved` on top. */
  library: Library;
  /** Until then it holds only what the open game needs. */
  isWhole: boolean;
  /** Edits that the disk would not take. They go with the next write. */
  unsaved: { change: LibraryChange; problem: string } | null;
}

let stored: Replica = { library: libraryOf(() => []), revision: 0 };

export const useLibrary = create<LibraryState>(() => ({
  library: stored.library,
  isWhole: false,
  unsaved: null,
  undo: [],
  redo: [],
}));

const inTurn = createQueue();

function changedElsewhere({ name }: Item, consequence: string): Refused {
  return refuse('changed-elsewhere', `“${clipped(name)}” was changed in another window, so ${consequence}`);
}

function adopt({ problems, ...replica }: Replica & { problems: string[] }): void {
  if (problems.length > 0) notify({ tone: 'problem', text: 'Part of the library cannot be read.', details: problems });
  const { isWhole, unsaved } = useLibrary.getState();
  if (isWhole && replica.revision === stored.revision) return;
  const clash = unsaved && firstDifference(stored.library, replica.library, unsaved.change);
  const kept = clash ? null : unsaved;
  if (clash) reported(changedElsewhere(clash, 'the edits that could not be saved here were dropped'));
  stored = replica;
  useLibrary.setState({
    library: kept ? changed(stored.library, kept.change) : stored.library,
    isWhole: true,
    unsaved: kept,
  });
}

async function catchUp(): Promise<Result<unknown>> {
  const replica = await caughtUp(stored);
  if (replica.ok) adopt(replica.value);
  return replica;
}

/** Enough for the first screen: all of a small library, and of a large one what the open game needs. */
export function startLibrary(asked?: Promise<Result<Answers['library.first']>>): Promise<Result<unknown>> {
  return inTurn(async () => {
    if (useLibrary.getState().isWhole) return catchUp();
    const first = await (asked ?? request('library.first', {}));
    if (!first.ok) return first;
    const { library, revision, problems } = first.value;
    if (revision === null) useLibrary.setState({ library });
    else adopt({ library, revision, problems });
    return first;
  });
}

/** Brings in all that the page does not have yet. */
export function loadLibrary(): Promise<Result<unknown>> {
  return inTurn(catchUp);
}

/** Such a step is not kept: Undo would seem to do nothing. */
function changesNothing(change: LibraryChange, library: Library): boolean {
  return changedSince(change, library) === undefined;
}

/** Stores a change, then shows it. One that the disk will not take is shown all the same, and marked as unsaved. */
async function write(change: LibraryChange): Promise<Result<null>> {
  const { library, unsaved } = useLibrary.getState();
  const pending = unsaved ? combined([unsaved.change, change]) : change;
  const written = await request('library.change', { ...pending, base: stored.revision });
  if (!written.ok && written.refusal.code !== 'cannot-write') return written;
  const after = changed(library, change);
  const broken = written.ok ? null : whyBroken(after, change);
  if (broken) return broken;
  if (written.ok) stored = { library: after, revision: written.value.revision };
  useLibrary.setState({
    library: after,
    unsaved: written.ok ? null : { change: pending, problem: written.refusal.message },
  });
  return ok(null);
}

/**
 * Makes the change that `edit` works out. If the library has moved on elsewhere, it is worked out again from there,
 * unless the very items that it touches have moved: the player has not seen that, and would undo it unawares.
 */
async function store(
  edit: (library: Library) => Result<LibraryChange>,
): Promise<Result<{ made: LibraryChange; before: Library }>> {
  const loaded = useLibrary.getState().isWhole ? ok(null) : await catchUp();
  if (!loaded.ok) return loaded;
  const seen = useLibrary.getState().library;
  for (let tries = 1; ; tries++) {
    const before = useLibrary.getState().library;
    const change = edit(before);
    if (!change.ok) return change;
    const clash = firstDifference(seen, before, change.value);
    if (clash) return changedElsewhere(clash, 'this edit was not made. Make it again if you still want it');
    const written = await write(change.value);
    if (written.ok) return ok({ made: change.value, before });
    if (written.refusal.code !== 'stale' || tries === MOST_TRIES) return written;
    const fresh = await catchUp();
    if (!fresh.ok) return fresh;
  }
}

/** Tries again to store the edits that the disk would not take. */
export function saveUnsaved(): Promise<Result<unknown>> {
  return inTurn(async () => (useLibrary.getState().unsaved ? reported(await store(() => ok({}))) : ok(null)));
}

/**
 * One undoable edit, worked out from the library as it is when its turn comes; `edit` may be asked more than once.
 * Edits in a row with the same `mergeKey`, such as the keystrokes in one field, are undone together.
 */
export function editLibrary(
  label: string,
  edit: (library: Library) => Result<LibraryChange>,
  mergeKey?: string,
): Promise<Result<null>> {
  return inTurn(async () => {
    const done = await store(edit);
    if (!done.ok) return done;
    const { made, before } = done.value;
    const change = inverseOf(before, made);
    const { library, undo, redo } = useLibrary.getState();
    if (changesNothing(change, library)) return ok(null);
    const last = undo.at(-1);
    const merges = mergeKey && last?.mergeKey === mergeKey && redo.length === 0 && !changedSince(last.made, before);
    const step = merges
      ? { ...last, made: combined([last.made, made]), change: combined([change, last.change]) }
      : { label, made, change, mergeKey };
    const earlier = merges ? undo.slice(0, -1) : undo;
    const isBackAtStart = merges && changesNothing(step.change, library);
    useLibrary.setState({ undo: isBackAtStart ? earlier : [...earlier, step].slice(-MOST_UNDO_STEPS), redo: [] });
    return ok(null);
  });
}

/** Refusals that only someone else's edit can bring about, and that trying again would not cure. */
const OVERTAKEN = ['changed-elsewhere', 'in-use', 'missing'];

export function stepLibrary(step: Step): Promise<Result<Reversal>> {
  return inTurn(async () => {
    const reversal = useLibrary.getState()[step].at(-1);
    if (!reversal) return refuse(`nothing-to-${step}`, `There is nothing to ${step}`);
    const { label, made, change } = reversal;
    const done = await store((library) => {
      const moved = changedSince(made, library);
      return moved ? changedElsewhere(moved, 'it is left as it is') : ok(change);
    });
    if (!done.ok) {
      const { code, message } = done.refusal;
      // The step is dropped, so that those before it can still be reached.
      if (OVERTAKEN.includes(code)) useLibrary.setState((state) => ({ [step]: state[step].slice(0, -1) }));
      return reported(refuse(code, `Cannot ${step} that: ${message}`));
    }
    const other = step === 'undo' ? 'redo' : 'undo';
    useLibrary.setState((state) => ({
      [step]: state[step].slice(0, -1),
      [other]: [...state[other], { label, made: change, change: made }],
    }));
    return ok(reversal);
  });
}

export function newId(): string {
  return crypto.randomUUID();
}

export function byName<T extends Item>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => nameOrder(a.name, b.name));
}
