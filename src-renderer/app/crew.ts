import { notify } from './notices';

export interface Crew<Task, Report> {
  /** Ends any run, and gives each task a worker of its own. */
  start(tasks: readonly Task[], onReport: (report: Report, task: Task, place: number) => void): void;
  stop(): void;
}

/** The workers of a lab. They go on while other screens are on show, until they are stopped or one fails. */
export function createCrew<Task, Report>(newWorker: () => Worker, onStop: () => void): Crew<Task, Report> {
  let workers: Worker[] = [];
  function stop(): void {
    for (const worker of workers) worker.terminate();
    workers = [];
    onStop();
  }
  return {
    stop,
    start(tasks, onReport) {
      stop();
      workers = tasks.map((task, place) => {
        const worker = newWorker();
        worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
          if (workers.includes(worker)) onReport(data, task, place);
        });
        worker.addEventListener('error', ({ message }) => {
          if (!workers.includes(worker)) return;
          stop();
          notify({ tone: 'problem', text: `The lab run stopped: ${message || 'its worker could not be started'}` });
        });
        worker.postMessage(task);
        return worker;
      });
    },
  };
}
