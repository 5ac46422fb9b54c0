import type { Imported } from '#shared/formats/any-import';
import { refuse, type Result } from '#shared/result';

export interface PickedFile {
  file: File;
  isFromFolder: boolean;
}

export type ReaderMessage = { is: 'progress'; share: number } | { is: 'done'; results: Result<Imported>[] };

export interface Reading {
  /** Empty if it was cancelled. */
  results: Promise<Result<Imported>[]>;
  cancel(): void;
}

/** Reads files in a worker of their own, which is ended to cancel it and to give its memory back. */
export function startReading(files: readonly PickedFile[], onProgress: (share: number) => void): Reading {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  let finish: (results: Result<Imported>[]) => void = () => {};
  const results = new Promise<Result<Imported>[]>((resolve) => (finish = resolve)).finally(() => worker.terminate());
  worker.addEventListener('message', ({ data }: MessageEvent<ReaderMessage>) =>
    data.is === 'progress' ? onProgress(data.share) : finish(data.results),
  );
  worker.addEventListener('error', ({ message }) =>
    finish([refuse('unreadable', `Reading stopped${message ? `: ${message}` : ''}. Nothing was imported.`)]),
  );
  worker.postMessage(files);
  return { results, cancel: () => finish([]) };
}
