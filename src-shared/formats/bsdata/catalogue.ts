import { MAX_NAME_LENGTH } from '../../fields';
import { ok, refuse, type Result } from '../../result';
import { clipped } from '../../text';
import { plain } from '../roster-file/tree';

/** An element of a catalogue, from XML or JSON. Its fields are checked as they are read, since most never are. */
export type Element = Readonly<Record<string, unknown>>;

export interface Catalogue {
  id: string;
  name: string;
  isSystem: boolean;
  root: Element;
  /** Whatever a link can point at, by its id. */
  targets: Map<string, Element>;
}

function isElement(value: unknown): value is Element {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const NONE: readonly Element[] = [];

export function listAt(element: Element, key: string): readonly Element[] {
  const value = element[key];
  if (!Array.isArray(value)) return NONE;
  return value.every(isElement) ? value : value.filter(isElement);
}

export function textAt(element: Element, key: string): string {
  const value = element[key];
  return typeof value === 'string' ? value : typeof value === 'number' || typeof value === 'boolean' ? `${value}` : '';
}

export function numberAt(element: Element, key: string): number {
  const value = Number(textAt(element, key));
  return Number.isFinite(value) ? value : 0;
}

export function flagAt(element: Element, key: string): boolean {
  return textAt(element, key) === 'true';
}

export function asName(text: string): string {
  return plain(clipped(text, MAX_NAME_LENGTH)).replaceAll('\n', ' ');
}

const HOLDS_TARGETS = [
  ...['SelectionEntries', 'SelectionEntryGroups', 'Profiles', 'Rules', 'InfoGroups'].flatMap((kind) => [
    `shared${kind}`,
    kind.charAt(0).toLowerCase() + kind.slice(1),
  ]),
  'entryLinks',
  'categoryEntries',
];

export function readCatalogue(document: unknown): Result<Catalogue> {
  const top = isElement(document) ? document : {};
  const root = top['catalogue'] ?? top['gameSystem'];
  if (!isElement(root)) return refuse('invalid', 'It holds no catalogue.');
  const targets = new Map<string, Element>();
  const elements = [root];
  for (const element of elements) {
    const id = textAt(element, 'id');
    if (id !== '' && !targets.has(id)) targets.set(id, element);
    for (const key of HOLDS_TARGETS) for (const child of listAt(element, key)) elements.push(child);
  }
  const name = asName(textAt(root, 'name')) || 'Unnamed';
  return ok({ id: textAt(root, 'id') || name, name, isSystem: root !== top['catalogue'], root, targets });
}
