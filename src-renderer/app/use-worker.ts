import { useEffect, useRef, useState } from 'react';

/** A job that a newer one is waiting for gets this long to finish, which is cheaper than starting a new worker. */
const PATIENCE_MS = 400;

export interface Work<Findings> {
  /** Parts of the last answer stay until they are replaced, so that nothing flickers. */
  found: Partial<Findings>;
  /** Whether a part answers the present question. */
  isFresh: (part: keyof Findings) => boolean;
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
function createRunner(newWorker: () => Worker): Runner {
  let worker: Worker | null = null;
  let running: Listener | null = null;
  let waiting: { message: unknown; listener: Listener } | null = null;
  let timer: number | undefined;

  function startWorker(): Worker {
    const started = newWorker();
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

interface Progress<Findings> {
  found: Partial<Findings>;
  question: object | null;
  freshParts: string[];
  end: { failure: string | null } | null;
}

/**
 * Answers a question off the page's thread. A new question cancels the last, and so does leaving the screen.
 * The worker posts the parts of its answer, and then null.
 */
export function useWorker<Findings>(newWorker: () => Worker, question: object | null): Work<Findings> {
  const runner = useRef<Runner | null>(null);
  const [progress, setProgress] = useState<Progress<Findings>>({
    found: {},
    question: null,
    freshParts: [],
    end: null,
  });

  useEffect(() => () => runner.current?.stop(), []);
  useEffect(() => {
    if (question === null) return;
    const note = (part: object, end: Progress<Findings>['end']): void =>
      setProgress((last) => ({
        found: { ...last.found, ...part },
        question,
        freshParts: [...(last.question === question ? last.freshParts : []), ...Object.keys(part)],
        end,
      }));
    runner.current ??= createRunner(newWorker);
    runner.current.run(question, { onPart: (part) => note(part, null), onEnd: (failure) => note({}, { failure }) });
  }, [newWorker, question]);

  const isCurrent = question !== null && progress.question === question;
  return {
    found: progress.found,
    isFresh: (part) => isCurrent && progress.freshParts.includes(part as string),
    isDone: isCurrent && progress.end?.failure === null,
    failure: isCurrent ? (progress.end?.failure ?? null) : null,
  };
}
