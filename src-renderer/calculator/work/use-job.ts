import { useEffect, useRef, useState } from 'react';
import type { Findings, JobName, Questions } from './jobs';

/** A job that a newer one is waiting for gets this long to finish, which is cheaper than starting a new worker. */
const PATIENCE_MS = 400;

export interface Job<Name extends JobName> {
  /** Parts of the last answer stay until they are replaced, so that nothing flickers. */
  found: Partial<Findings[Name]>;
  /** Whether a part answers the present question. */
  isFresh: (part: keyof Findings[Name]) => boolean;
  isDone: boolean;
  failure: string | null;
}

interface Listener {
  onPart: (part: object) => void;
  onEnd: (failure: string | null) => void;
}

interface Runner {
  run(message: unknown, listener: Listener): void;
  stop(): void;
}

/** Runs one job at a time in a worker. Of those that wait, only the latest is kept. */
function createRunner(): Runner {
  let worker: Worker | null = null;
  let running: Listener | null = null;
  let waiting: { message: unknown; listener: Listener } | null = null;
  let timer: number | undefined;

  function startWorker(): Worker {
    const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    started.onmessage = ({ data }: MessageEvent<object | null>) => (data ? running?.onPart(data) : finish(null));
    started.onerror = ({ message }) => {
      discardWorker();
      finish(message || 'The worker could not be started');
    };
    return started;
  }

  function discardWorker(): void {
    worker?.terminate();
    worker = null;
  }

  function finish(failure: string | null): void {
    running?.onEnd(failure);
    startNext();
  }

  function startNext(): void {
    clearTimeout(timer);
    timer = undefined;
    running = waiting?.listener ?? null;
    if (waiting) (worker ??= startWorker()).postMessage(waiting.message);
    waiting = null;
  }

  function cutShort(): void {
    discardWorker();
    startNext();
  }

  return {
    run(message, listener) {
      waiting = { message, listener };
      if (running) timer ??= window.setTimeout(cutShort, PATIENCE_MS);
      else startNext();
    },
    stop() {
      waiting = null;
      cutShort();
    },
  };
}

interface Progress<Name extends JobName> {
  found: Partial<Findings[Name]>;
  question: Questions[Name] | null;
  freshParts: string[];
  end: { failure: string | null } | null;
}

/** Answers a question off the page's thread. A new question cancels the last, and so does leaving the screen. */
export function useJob<Name extends JobName>(name: Name, question: Questions[Name] | null): Job<Name> {
  const runner = useRef<Runner | null>(null);
  const [progress, setProgress] = useState<Progress<Name>>({ found: {}, question: null, freshParts: [], end: null });

  useEffect(() => () => runner.current?.stop(), []);
  useEffect(() => {
    if (question === null) return;
    const note = (part: object, end: Progress<Name>['end']): void =>
      setProgress((last) => ({
        found: { ...last.found, ...part },
        question,
        freshParts: [...(last.question === question ? last.freshParts : []), ...Object.keys(part)],
        end,
      }));
    runner.current ??= createRunner();
    runner.current.run(
      { name, question },
      { onPart: (part) => note(part, null), onEnd: (failure) => note({}, { failure }) },
    );
  }, [name, question]);

  const isCurrent = question !== null && progress.question === question;
  return {
    found: progress.found,
    isFresh: (part) => isCurrent && progress.freshParts.includes(part as string),
    isDone: isCurrent && progress.end?.failure === null,
    failure: isCurrent ? (progress.end?.failure ?? null) : null,
  };
}
