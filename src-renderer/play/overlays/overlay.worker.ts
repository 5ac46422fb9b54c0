import type { Board } from '#shared/tabletop/phases/board';
import type { Catalogue, Game } from '#shared/tabletop/phases/game';
import { openBoard } from '#shared/tabletop/ruleset';
import { rehearsalOn, surveyOf } from '#shared/tabletop/tactics/overlays/overlays';
import type { Probe, Survey, Work } from '#shared/tabletop/tactics/overlays/survey';
import type { Order, Report } from './messages';

/** Between slices the worker hears of the pointer and of newer boards. The clock never decides a result. */
const SLICE_MS = 8;

interface Job {
  id: number;
  prepare: () => Survey;
  survey?: Survey;
  work?: Work;
  /** The pointer waits for the first picture. */
  isDrawn: boolean;
  isDone: boolean;
  probe: Probe | null;
}

let catalogue: Catalogue = { rosters: [], weapons: [], tables: [] };
let game = {} as Game;
/** Kept until the game changes, as much is remembered by the board that it was worked out on. */
let board: Board | null = null;
let job: Job | null = null;
let isAwake = false;

function report(message: Report): void {
  self.postMessage(message);
}

function advance(now: Job): void {
  const { id, probe } = now;
  const survey = (now.survey ??= now.prepare());
  now.work ??= survey.draw();
  if (probe && now.isDrawn) {
    now.probe = null;
    report({ id, type: 'reading', probe, reading: survey.read(probe) });
  }
  for (const began = performance.now(); !now.isDone && performance.now() - began < SLICE_MS;) {
    const { done, value: picture } = now.work.next();
    if (picture) report({ id, type: 'picture', picture });
    now.isDrawn ||= picture !== null;
    if (done) report({ id, type: 'done' });
    now.isDone = done === true;
  }
}

// Unlike a timer, a message to itself is not held back by 4 ms.
const alarm = new MessageChannel();

function wake(): void {
  if (!isAwake && job && (!job.isDone || job.probe)) alarm.port2.postMessage((isAwake = true));
}

alarm.port1.onmessage = () => {
  isAwake = false;
  if (!job) return;
  try {
    advance(job);
  } catch (error) {
    report({ id: job.id, type: 'failed', message: error instanceof Error ? error.message : String(error) });
    job = null;
  }
  wake();
};

self.addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if (order.type === 'rest') job = null;
  else if (order.type === 'survey') {
    if (order.catalogue || Object.keys(order.game).length > 0) board = null;
    catalogue = order.catalogue ?? catalogue;
    game = { ...game, ...order.game };
    const prepare = (): Survey => {
      board ??= openBoard(game, catalogue);
      return order.enquiry ? surveyOf(board, order.enquiry) : rehearsalOn(board);
    };
    job = { id: order.id, prepare, isDrawn: false, isDone: false, probe: null };
  } else if (job?.id === order.id) job.probe = order.probe;
  wake();
});
