import { ok, refuse, type Result } from '../result';
import { clipped } from '../text';

/** A JSON file that Halfrange writes, and knows again by its `format`. */
export interface OwnFormat {
  format: string;
  /** The latest, which is the one written. */
  version: number;
  noun: string;
  megabytes: number;
}

/** With JSON's escapes added, a file of this size still fits in one request. */
export const GAME_FILE: OwnFormat = { format: 'halfrange-game', version: 1, noun: 'game file', megabytes: 35 };

const SNIFFED_BYTES = 4096;

/** Looks at both ends, as another program may have put the keys in another order. */
export function isOwnFile(bytes: Uint8Array, { format }: OwnFormat): boolean {
  const mark = new RegExp(`"format"\\s*:\\s*"${format}"`);
  const ends = [bytes.subarray(0, SNIFFED_BYTES), bytes.subarray(-SNIFFED_BYTES)];
  return ends.some((end) => mark.test(String.fromCharCode(...end.filter((byte) => byte !== 0))));
}

export function checkSize(length: number, { noun, megabytes }: OwnFormat): Result<null> {
  return length > megabytes * 1024 * 1024 ? refuse('too-large', `a ${noun} is at most ${megabytes} MB`) : ok(null);
}

/** Checks what all such files share. A refusal's message is worded to follow the file's name. */
export function parseOwnFile(text: string, own: OwnFormat): Result<Record<string, unknown>> {
  const size = checkSize(text.length, own);
  if (!size.ok) return size;
  let value: Record<string, unknown> | null;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return refuse('not-json', `it is cut short or is not valid JSON (${clipped((error as Error).message, 120)})`);
  }
  if (value?.format !== own.format) return refuse('wrong-format', `it is not a Halfrange ${own.noun}`);
  const { version } = value;
  if (typeof version === 'number' && version > own.version) {
    return refuse('newer-data', 'it was written by a newer Halfrange. Update Halfrange to import it');
  }
  if (typeof version !== 'number' || !Number.isInteger(version)) {
    return refuse('invalid', 'version: The version is a whole number');
  }
  return version < 1 ? refuse('invalid', 'version: The version is at least 1') : ok(value);
}
