import { create } from 'zustand';
import { unique } from '#shared/lists';
import type { Board } from '#shared/tabletop/phases/board';
import { copiesFor } from '#shared/tabletop/start';
import type { Enquiry } from '#shared/tabletop/tactics/overlays/overlays';
import type { Picture, Probe, Reading } from '#shared/tabletop/tactics/overlays/survey';
import type { Order, Report } from './messages';

export interface Question extends Enquiry {
  board: Board;
}

/** All of it answers `question`, and is cleared when another is asked. */
interface Findings {
  question: Question | null;
  picture: Picture | null;
  isDone: boolean;
  failure: string | null;
  read: { probe: Probe; reading: Reading | null } | null;
  /** The last picture of a unit that has since been dragged on, to be drawn faintly until the next one comes. */
  afterimage: Picture | null;
}

const NOTHING: Findings = { question: null, picture: null, isDone: false, failure: null, read: null, afterimage: null };

export const useFindings = create<Findings>(() => NOTHING);

let worker: Worker | null = null;
let latestId = 0;
/** What the worker's catalogue was copied from. */
let sent: readonly unknown[] = [];
/** Parts that the worker keeps let it keep what it has worked out from them. */
let sentGame: Record<string, unknown> = {};

function hear(report: Report): void {
  if (report.id !== latestId) return;
  if (report.type === 'picture') useFindings.setState({ picture: report.picture, afterimage: null });
  else if (report.type === 'done') useFindings.setState({ isDone: true });
  else if (report.type === 'reading') useFindings.setState({ read: report });
  else useFindings.setState({ picture: null, afterimage: null, read: null, failure: report.message });
}

function startSurveyor(): Worker {
  if (worker) return worker;
  const started = new Worker(new URL('./overlay.worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
  started.onerror = ({ message }) => {
    started.terminate();
    [worker, sent, sentGame] = [null, [], {}];
    hear({ id: latestId, type: 'failed', message: message || 'The worker could not be started' });
  };
  return (worker = started);
}

function tell(order: Order): void {
  startSurveyor().postMessage(order);
}

export function survey(question: Question | null, isDragged: boolean = false): void {
  latestId++;
  useFindings.setState(({ question: before, picture, afterimage }) => {
    const isAlike = isDragged && before?.overlay === question?.overlay && before?.unitId === question?.unitId;
    return { ...NOTHING, question, afterimage: isAlike ? (picture ?? afterimage) : null };
  });
  if (!question) return worker?.postMessage({ type: 'rest' } satisfies Order);
  const { board, ...enquiry } = question;
  ask(latestId, board, enquiry);
}

/** Ahead of the first question, so that it waits neither for a worker to load nor for its code to warm up. */
export function rehearse(board: Board): void {
  if (!worker) ask(-1, board, null);
}

function ask(id: number, { game, catalogue }: Board, enquiry: Enquiry | null): void {
  const sources = [catalogue, game.tableId, ...unique(game.rosterIds)];
  const isKnown = sources.length === sent.length && sources.every((source, place) => source === sent[place]);
  const news = Object.fromEntries(Object.entries(game).filter(([key, value]) => value !== sentGame[key]));
  const gone = Object.fromEntries(Object.keys(sentGame).flatMap((key) => (key in game ? [] : [[key, undefined]])));
  [sent, sentGame] = [sources, game];
  tell({
    type: 'survey',
    id,
    game: { ...gone, ...news },
    enquiry,
    catalogue: isKnown ? null : copiesFor(game, catalogue),
  });
}

export function probe(at: Probe): void {
  tell({ type: 'probe', id: latestId, probe: at });
}
