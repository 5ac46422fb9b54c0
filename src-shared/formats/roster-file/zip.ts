import { Unzip, UnzipInflate, unzipSync, type UnzipFileInfo } from 'fflate';
import { ok, refuse, type Result } from '../../result';
import { MAX_ARMY_FILE_BYTES, MAX_ARMY_FILE_MEGABYTES, MAX_ZIP_ENTRIES } from './limits';

/** Deflate shrinks by about 1,000 to 1 at best, so one slice unpacks to no more than about 4 MB. */
const SLICE_BYTES = 4096;
const FOLDER_OR_HIDDEN = /\/$|(?:^|\/)(?:\.|__MACOSX\/)/;

const DAMAGED = refuse('damaged', 'It is a zip file that is cut off, damaged or locked with a password.');
const TOO_LARGE = refuse('too-large', `It unpacks to more than the limit of ${MAX_ARMY_FILE_MEGABYTES} MB.`);

function listEntries(zip: Uint8Array): Result<UnzipFileInfo[]> {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(zip, {
      filter: (entry) => {
        if (entries.push(entry) > MAX_ZIP_ENTRIES) throw new RangeError('Too many entries');
        return false;
      },
    });
  } catch {
    if (entries.length <= MAX_ZIP_ENTRIES) return DAMAGED;
    return refuse('too-large', `It is a zip of more than ${MAX_ZIP_ENTRIES} files, not a roster.`);
  }
  return ok(entries.filter((entry) => !FOLDER_OR_HIDDEN.test(entry.name)));
}

/** Unpacks a slice at a time and stops at the declared size, because a zip can understate it. */
function unpack(zip: Uint8Array, { name, originalSize }: UnzipFileInfo): Result<Uint8Array> {
  if (originalSize > MAX_ARMY_FILE_BYTES) return TOO_LARGE;
  const content = new Uint8Array(originalSize);
  let size = 0;
  let isComplete = false;
  const reader = new Unzip((file) => {
    if (file.name !== name) return;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      content.set(chunk, size);
      size += chunk.length;
      isComplete = isLast;
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length && !isComplete; at += SLICE_BYTES) {
      reader.push(zip.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= zip.length);
    }
  } catch {
    return DAMAGED;
  }
  return isComplete && size === originalSize ? ok(content) : DAMAGED;
}

/** The one roster file inside a zip. */
export function unzipRoster(zip: Uint8Array): Result<Uint8Array> {
  const files = listEntries(zip);
  if (!files.ok) return files;
  const rosters = files.value.filter((file) => files.value.length === 1 || /\.(?:ros|json)$/i.test(file.name));
  const [roster] = rosters;
  if (!roster) return refuse('not-a-roster', 'It is a zip file with no roster in it.');
  if (rosters.length === 1) return unpack(zip, roster);
  return refuse('not-a-roster', `It is a zip of ${rosters.length} files. Unpack it and import one roster at a time.`);
}
