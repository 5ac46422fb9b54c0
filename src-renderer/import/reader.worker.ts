import { readImports, type GivenFile, type Imported } from '#shared/formats/any-import';
import { MAX_IMPORT_BYTES, TOO_MANY_BYTES } from '#shared/formats/import-limits';
import { sum } from '#shared/lists';
import { refuse, type Result } from '#shared/result';
import type { PickedFile, ReaderMessage } from './reading';

function tell(message: ReaderMessage): void {
  postMessage(message);
}

async function read(picked: readonly PickedFile[]): Promise<Result<Imported>[]> {
  if (sum(picked, ({ file }) => file.size) > MAX_IMPORT_BYTES) return [TOO_MANY_BYTES];
  const files: GivenFile[] = [];
  for (const { file, isFromFolder } of picked) {
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) return [refuse('unreadable', `${file.name}: It cannot be read as a file.`)];
    files.push({ name: file.name, bytes: new Uint8Array(buffer), isFromFolder });
  }
  return readImports(files, (done, total) => tell({ is: 'progress', share: done / total }));
}

addEventListener('message', ({ data }: MessageEvent<PickedFile[]>) => {
  // A rejected promise would not reach the page, which would then wait for ever.
  read(data).then((results) => tell({ is: 'done', results }), reportError);
});
