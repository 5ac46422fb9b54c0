import { sum } from '../lists';
import { ok, refuse, type Refused, type Result } from '../result';
import { decodeText } from './roster-file/decode';
import { withoutWrapping } from './roster-file/document';
import { isZip, listEntries, unpackEach, type NamedFile } from './roster-file/zip';
import { headerIn } from './wahapedia/tables';

const MEGABYTE = 1024 * 1024;
const MAX_CATALOGUE_BYTES = 50 * MEGABYTE;
const MAX_LIBRARY_BYTES = 500 * MEGABYTE;
const MAX_LIBRARY_FILES = 5000;
/** A repository's zip may hold zipped catalogues, but those hold no more zips. */
const MAX_ZIP_DEPTH = 2;
const HEAD_BYTES = 8192;

const NEVER_DATA = /\.(?:md|png|jpe?g|gif|svg|pdf|ya?ml|xlsx|bsi|html?)$|(?:^|\/)licen[cs]e$/i;
const TOO_MUCH = refuse('too-large', `The files unpack to more than the limit of ${MAX_LIBRARY_BYTES / MEGABYTE} MB.`);
const TOO_MANY = refuse('too-large', `There are more than the limit of ${MAX_LIBRARY_FILES} files.`);

export function refuseFile(name: string, { refusal }: Refused): Refused {
  return refuse(refusal.code, `${name}: ${refusal.message}`);
}

function tooLarge(name: string): Refused {
  return refuse('too-large', `${name}: It is larger than the limit of ${MAX_CATALOGUE_BYTES / MEGABYTE} MB.`);
}

/** Whose data an unzipped file holds, told from how it starts. */
export function sourceOf(bytes: Uint8Array): 'BSData' | 'Wahapedia' | undefined {
  const head = withoutWrapping(decodeText(bytes.subarray(0, HEAD_BYTES)).trimStart());
  const root = head.startsWith('<')
    ? /<(?:!DOCTYPE |\w+:)?(\w+)/.exec(head.replace(/<!--.*?-->/gs, ''))?.[1]
    : undefined;
  if (root === 'catalogue' || root === 'gameSystem') return 'BSData';
  if (/^\{[^{[]*"(?:catalogue|gameSystem)"\s*:\s*\{/.test(head) && !/"roster"\s*:/.test(head)) return 'BSData';
  return headerIn(head) ? 'Wahapedia' : undefined;
}

/** Hands over each file, and each file within a zip, one at a time so that only one is unpacked in memory. */
export function* unpackAll(
  files: readonly NamedFile[],
  spent: { bytes: number; files: number } = { bytes: 0, files: 0 },
  depth: number = 0,
): Generator<Result<NamedFile>> {
  for (const file of files) {
    if (++spent.files > MAX_LIBRARY_FILES) return yield TOO_MANY;
    if (depth === 0 && !isZip(file.bytes)) spent.bytes += file.bytes.length;
    if (spent.bytes > MAX_LIBRARY_BYTES) return yield TOO_MUCH;
    if (!isZip(file.bytes) || depth === MAX_ZIP_DEPTH) {
      yield file.bytes.length > MAX_CATALOGUE_BYTES ? tooLarge(file.name) : ok(file);
      continue;
    }
    const listed = listEntries(file.bytes, MAX_LIBRARY_FILES);
    if (!listed.ok) return yield refuseFile(file.name, listed);
    const entries = listed.value.filter(({ name }) => listed.value.length === 1 || !NEVER_DATA.test(name));
    spent.bytes += sum(entries, (entry) => entry.originalSize);
    if (spent.bytes > MAX_LIBRARY_BYTES) return yield TOO_MUCH;
    const oversized = entries.find((entry) => entry.originalSize > MAX_CATALOGUE_BYTES);
    if (oversized) return yield tooLarge(oversized.name);
    for (const inner of unpackEach(file.bytes, entries)) {
      if (inner.ok) yield* unpackAll([inner.value], spent, depth + 1);
      else yield refuseFile(file.name, inner);
    }
  }
}

/** About how many bytes `unpackAll` will hand over, for a progress bar. */
export function unpackedSize({ bytes }: NamedFile): number {
  const listed = isZip(bytes) ? listEntries(bytes, MAX_LIBRARY_FILES) : undefined;
  return listed?.ok ? sum(listed.value, (entry) => entry.originalSize) : bytes.length;
}

/** Whether a file is a catalogue, a table of Wahapedia's export, or a zip that holds either. */
export function isCommunityFile(name: string, bytes: Uint8Array): boolean {
  if (!isZip(bytes)) return sourceOf(bytes) !== undefined;
  for (const file of unpackAll([{ name, bytes }])) {
    // A zip that cannot be opened still shows the name of its first file, and should be refused as a library.
    if (!file.ok)
      return /\.(?:cat|gst|csv)|wh40k-\d+e/i.test(decodeText(bytes.subarray(29, 300).filter((byte) => byte > 31)));
    if (sourceOf(file.value.bytes)) return true;
  }
  return false;
}
