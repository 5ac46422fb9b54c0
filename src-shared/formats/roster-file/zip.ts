import { Unzip, UnzipInflate, unzipSync, type UnzipFileInfo } from 'fflate';
import { ok, refuse, type Result } from '../../result';
import { MAX_ARMY_FILE_BYTES, MAX_ARMY_FILE_MEGABYTES, MAX_ZIP_ENTRIES } from './limits';

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** Deflate shrinks by about 1,000 to 1 at best, so one slice unpacks to no more than about 16 MB. */
const SLICE_BYTES = 16_384;
const FOLDER_OR_HIDDEN = /\/$|(?:^|\/)(?:\.|__MACOSX\/)/;

const DAMAGED = refuse('damaged', 'It is a zip file that is cut off, damaged or locked with a password.');
const TOO_LARGE = refuse('too-large', `It unpacks to more than the limit of ${MAX_ARMY_FILE_MEGABYTES} MB.`);

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 0x09;
}

/** The files of a zip with the sizes that it declares, less hidden ones. */
export function listEntries(zip: Uint8Array, limit: number): Result<UnzipFileInfo[]> {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(zip, {
      filter: (entry) => {
        if (entries.push(entry) > limit) throw new RangeError('Too many entries');
        return false;
      },
    });
  } catch {
    return entries.length <= limit ? DAMAGED : refuse('too-large', `It is a zip of more than ${limit} files.`);
  }
  return ok(entries.filter((entry) => !FOLDER_OR_HIDDEN.test(entry.name)));
}

/** Unpacks a slice at a time and stops at each file's declared size, because a zip can understate it. */
export function* unpackEach(zip: Uint8Array, entries: readonly UnzipFileInfo[]): Generator<Result<NamedFile>> {
  const waiting = new Map(entries.map(({ name, originalSize }) => [name, originalSize]));
  let left = waiting.size;
  const ready: NamedFile[] = [];
  const reader = new Unzip((file) => {
    const declared = waiting.get(file.name);
    if (declared === undefined) return;
    waiting.delete(file.name);
    const bytes = new Uint8Array(declared);
    let size = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      bytes.set(chunk, size);
      size += chunk.length;
      if (isLast && size === declared) ready.push({ name: file.name, bytes });
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length && left > 0; at += SLICE_BYTES) {
    try {
      reader.push(zip.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= zip.length);
    } catch {
      break;
    }
    left -= ready.length;
    yield* ready.splice(0).map(ok);
  }
  if (left > 0) yield DAMAGED;
}

/** The one roster file inside a zip. */
export function unzipRoster(zip: Uint8Array): Result<Uint8Array> {
  const files = listEntries(zip, MAX_ZIP_ENTRIES);
  if (!files.ok) return files;
  const rosters = files.value.filter((file) => files.value.length === 1 || /\.(?:ros|json)$/i.test(file.name));
  const [roster] = rosters;
  if (!roster) return refuse('not-a-roster', 'It is a zip file with no roster in it.');
  if (rosters.length > 1) {
    return refuse('not-a-roster', `It is a zip of ${rosters.length} files. Unpack it and import one roster at a time.`);
  }
  if (roster.originalSize > MAX_ARMY_FILE_BYTES) return TOO_LARGE;
  const [file = DAMAGED] = unpackEach(zip, rosters);
  return file.ok ? ok(file.value.bytes) : file;
}
