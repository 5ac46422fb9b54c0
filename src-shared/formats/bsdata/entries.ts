import { onceEach } from '../../once-each';
import { refuse, type Refused } from '../../result';
import { MAX_DEPTH } from '../roster-file/limits';
import { asName, flagAt, listAt, textAt, type Catalogue, type Element } from './catalogue';

/** Ends the whole import from deep within a walk. `readBsData` turns it back into a refusal. */
export class Abandoned extends Error {
  readonly refused: Refused;
  constructor(code: string, message: string) {
    super(message);
    this.refused = refuse(code, message);
  }
}

/** A change that a catalogue makes when its own conditions hold, and those of the groups round it. */
export interface Modifier {
  element: Element;
  guards: Element[];
}

/** An entry, a group, a profile or a rule, together with the link that it was reached by. */
export interface Entry {
  /** The link first and its target last, each with the file that it stands in. */
  layers: { element: Element; file: Catalogue }[];
  target: Element;
  ids: string[];
  name: string;
  /** `unit`, `model` or `upgrade`, or else `group`. */
  type: string;
  isHidden: boolean;
  categoryIds: string[];
  /** By the field that they change. */
  modifiers: Map<string, Modifier[]>;
  /** Those that act on other entries. */
  reaching: Modifier[];
}

export interface Links {
  /** What is listed under any of these keys, with links followed. */
  under: (entry: Entry, keys: readonly string[]) => Entry[];
  resolve: (element: Element, file: Catalogue) => Entry | undefined;
  nameOf: (id: string) => string;
  /** Counts work, and abandons an import whose links multiply out of all proportion. */
  spend: (steps: number) => void;
  /** The listener is told the name of each link whose target is in none of the files. */
  startUnit: (onMissing: (name: string) => void) => void;
}

/** The most intricate real datasheet takes about 13,000. */
const MAX_STEPS_PER_UNIT = 500_000;

export const OPTION_KEYS = ['selectionEntries', 'entryLinks', 'selectionEntryGroups'];

function loopIn(name: string): Abandoned {
  return new Abandoned('loop', `The links of “${name}” go round in a loop.`);
}

/** Refuses an entry that is met again within itself, or too far down. */
export function checkPath(entry: Entry, above: readonly Entry[]): void {
  if (above.some(({ target }) => target === entry.target)) throw loopIn(entry.name);
  if (above.length > MAX_DEPTH) {
    throw new Abandoned('too-large', `“${entry.name}” is nested more than ${MAX_DEPTH} levels deep.`);
  }
}

export function listed(entry: Entry, key: string): Element[] {
  const all: Element[] = [];
  for (const { element } of entry.layers) for (const item of listAt(element, key)) all.push(item);
  return all;
}

/** A link's own value, or else its target's. */
export function attribute(entry: Entry, key: string): string {
  return entry.layers.map(({ element }) => textAt(element, key)).find((text) => text !== '') ?? '';
}

function modifiersOf(holder: Element, guards: Element[]): Modifier[] {
  return [
    ...listAt(holder, 'modifiers').map((element) => ({ element, guards: [...guards, element] })),
    ...listAt(holder, 'modifierGroups').flatMap((group) => modifiersOf(group, [...guards, group])),
  ];
}

const modifiersOn = onceEach((element: Element): Modifier[] => modifiersOf(element, []));

function entryOf(layers: Entry['layers'], target: Element): Entry {
  const elements = layers.map(({ element }) => element);
  const modifiers = new Map<string, Modifier[]>();
  const reaching: Modifier[] = [];
  for (const modifier of elements.toReversed().flatMap(modifiersOn)) {
    const field = textAt(modifier.element, 'field');
    if (textAt(modifier.element, 'affects') !== '') reaching.push(modifier);
    else if (!modifiers.get(field)?.push(modifier)) modifiers.set(field, [modifier]);
  }
  return {
    layers,
    target,
    ids: elements.map((element) => textAt(element, 'id')),
    name: asName(textAt(target, 'name')) || 'Unnamed',
    type: textAt(target, 'type') || 'group',
    isHidden: elements.some((element) => flagAt(element, 'hidden')),
    categoryIds: elements
      .flatMap((element) => listAt(element, 'categoryLinks'))
      .map((link) => textAt(link, 'targetId')),
    modifiers,
    reaching,
  };
}

export function linksAmong(files: readonly Catalogue[], maxSteps: number): Links {
  const owners = new Map<string, Catalogue>();
  for (const file of files.toReversed()) for (const id of file.targets.keys()) owners.set(id, file);
  const resolved = new Map<Element, Entry>();
  const lists = new Map<readonly string[], Map<Entry, { entries: Entry[]; missing: string[] }>>();
  let steps = 0;
  let stepsBefore = 0;
  let onMissing = (_name: string): void => {};

  const resolve = (start: Element, startFile: Catalogue): Entry | undefined => {
    const known = resolved.get(start);
    if (known) return known;
    let [element, file] = [start, startFile];
    const layers = [{ element, file }];
    for (let id = textAt(element, 'targetId'); id !== ''; id = textAt(element, 'targetId')) {
      // Files that began as copies of each other share ids, so a link looks in its own first.
      const owner = file.targets.has(id) ? file : owners.get(id);
      const target = owner?.targets.get(id);
      if (!owner || !target) return undefined;
      [element, file] = [target, owner];
      if (layers.push({ element, file }) > MAX_DEPTH) throw loopIn(asName(textAt(start, 'name')));
    }
    const entry = entryOf(layers, element);
    links.spend(layers.length + entry.categoryIds.length + listed(entry, 'modifiers').length);
    resolved.set(start, entry);
    return entry;
  };

  const gather = (entry: Entry, keys: readonly string[]): { entries: Entry[]; missing: string[] } => {
    const entries: Entry[] = [];
    const missing: string[] = [];
    for (const { element, file } of entry.layers.toReversed()) {
      for (const child of keys.flatMap((key) => listAt(element, key))) {
        const found = resolve(child, file);
        if (found) entries.push(found);
        else missing.push(asName(textAt(child, 'name')) || 'Unnamed');
      }
    }
    return { entries, missing };
  };

  const links: Links = {
    resolve,
    under(entry, keys) {
      const cache = lists.get(keys) ?? new Map<Entry, ReturnType<typeof gather>>();
      const found = cache.get(entry) ?? gather(entry, keys);
      lists.set(keys, cache.set(entry, found));
      links.spend(1 + found.entries.length + found.missing.length);
      for (const name of found.missing) onMissing(name);
      return found.entries;
    },
    nameOf: (id) => asName(textAt(owners.get(id)?.targets.get(id) ?? {}, 'name')),
    spend(count) {
      steps += count;
      if (steps > Math.min(maxSteps, stepsBefore + MAX_STEPS_PER_UNIT))
        throw new Abandoned('too-large', 'The links multiply into more entries than can be read.');
    },
    startUnit(listener) {
      stepsBefore = steps;
      onMissing = listener;
    },
  };
  return links;
}
