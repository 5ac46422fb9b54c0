import { z } from 'zod';
import { validate } from '../fields';
import { ok, refuse, type Result } from '../result';
import { clipped } from '../text';
import { checkSize, isOwnFile, parseOwnFile, type OwnFormat } from './own-file';
import { decodeText } from './roster-file/decode';

const FORMAT_NAME = 'halfrange-library';
const LIBRARY_FILE_VERSION = 1;
export const MAX_LIBRARY_FILE_MEGABYTES = 45;
export const MAX_LIBRARY_FILE_BYTES = MAX_LIBRARY_FILE_MEGABYTES * 1024 * 1024;
const LIBRARY_FILE: OwnFormat = {
  format: FORMAT_NAME,
  version: LIBRARY_FILE_VERSION,
  noun: 'library file',
  megabytes: MAX_LIBRARY_FILE_MEGABYTES,
};

interface Named {
  id: string;
  name: string;
}

/** Lists of items, each under the name of its kind. */
export type Shelves = Record<string, readonly Named[]>;

const envelopeSchema = z.object({
  items: z.record(z.string(), z.array(z.unknown(), 'Each kind of thing is a list'), 'There is no object of items'),
});

/** One item to a line: small, yet easy to read and to compare. */
export function writeLibraryFile(shelves: Shelves): string {
  const lists = Object.entries(shelves)
    .filter(([, items]) => items.length > 0)
    .map(
      ([kind, items]) => `\n    "${kind}": [${items.map((item) => `\n      ${JSON.stringify(item)}`).join()}\n    ]`,
    );
  return `{\n  "format": "${FORMAT_NAME}",\n  "version": ${LIBRARY_FILE_VERSION},\n  "items": {${lists.join()}\n  }\n}\n`;
}

export function isLibraryFile(bytes: Uint8Array): boolean {
  return isOwnFile(bytes, LIBRARY_FILE);
}

function parse(bytes: Uint8Array): Result<z.infer<typeof envelopeSchema>> {
  const size = checkSize(bytes.length, LIBRARY_FILE);
  const value = size.ok ? parseOwnFile(decodeText(bytes), LIBRARY_FILE) : size;
  if (!value.ok) return value;
  const envelope = validate(envelopeSchema, value.value);
  return envelope.ok ? envelope : refuse('invalid', `${envelope.refusal.field}: ${envelope.refusal.message}`);
}

function readList(kind: string, schema: z.ZodType<Named>, entries: readonly unknown[]): Result<Named[]> {
  const items = new Map<string, Named>();
  for (const [index, entry] of entries.entries()) {
    const item = validate(schema, entry);
    if (item.ok && !items.has(item.value.id)) {
      items.set(item.value.id, item.value);
      continue;
    }
    const { field, message } = item.ok ? { field: 'id', message: 'Another item has the same id' } : item.refusal;
    const path = `items.${kind}[${index}]${field ? `.${field}` : ''}`;
    const name = (entry as Partial<Named> | null)?.name;
    const named = typeof name === 'string' ? ` (“${clipped(name)}”)` : '';
    return refuse('invalid', `${path}${named}: ${clipped(message, 200)}`, path);
  }
  return ok([...items.values()]);
}

/** Reads all of a file or none of it. `schemas` has an entry for each kind of thing that it may hold. */
export function readShelves(bytes: Uint8Array, schemas: Record<string, z.ZodType<Named>>): Result<Shelves> {
  const envelope = parse(bytes);
  if (!envelope.ok) return envelope;
  const shelves: Shelves = {};
  for (const [kind, entries] of Object.entries(envelope.value.items)) {
    const schema = Object.hasOwn(schemas, kind) ? schemas[kind] : undefined;
    if (!schema) return refuse('unknown-kind', `it holds “${clipped(kind)}”, which this Halfrange does not know`);
    const items = readList(kind, schema, entries);
    if (!items.ok) return items;
    shelves[kind] = items.value;
  }
  return ok(shelves);
}
