import { forkOf, lineTo, stateAt } from '../session/history';
import { linesOf } from '../session/lines';
import { headline } from '../session/log';
import { canStep, defaultRetry, type Session } from '../session/session';
import { capitalised } from '../text';
import type { GameKind, GameUpdate, LineSummary } from './games';
import { keepingParts } from './same-content';

type AnySession = Session<unknown, unknown, unknown>;

/** Older lines than these are kept, but not listed. */
const MOST_LINES_LISTED = 200;

/** What a page that shows `before` needs in order to show `after`. Only the nodes between the two are looked at. */
export function updateBetween({ rules }: GameKind, before: AnySession | null, after: AnySession): GameUpdate {
  const { nodes, head, state, revision } = after;
  const keptNode = before ? forkOf(nodes, before.head, head) : -1;
  const added = lineTo(nodes, head, keptNode);
  return {
    state,
    revision,
    canUndo: canStep(after, 'undo'),
    canRedo: canStep(after, 'redo'),
    keptEvents: nodes[keptNode]?.eventCount ?? 0,
    events: added.flatMap((node) => node.events),
    head,
    keptNode,
    moments: added.map(({ id, eventCount }) => ({ node: id, eventCount })),
    retry: defaultRetry(rules, after),
  };
}

/** Brings a replica up to date. The state comes as a whole new copy, which would have the whole board drawn afresh. */
export function withUpdate<State, Event, Replica extends GameUpdate<State, Event>>(
  replica: Replica,
  update: GameUpdate<State, Event>,
): Replica {
  const state = keepingParts(replica.state, update.state);
  const keptMoments = replica.moments.findLastIndex(({ node }) => node <= update.keptNode) + 1;
  return {
    ...replica,
    ...update,
    // A new state even if nothing in it differs, since what waits for an answer watches for one.
    state: state === replica.state ? update.state : state,
    events: replica.events.slice(0, update.keptEvents).concat(update.events),
    moments: replica.moments.slice(0, keptMoments).concat(update.moments),
  };
}

/** What a command did: as the log has it, or else by the name of its last event. */
export function momentName(kind: GameKind, events: readonly unknown[], content: unknown): string {
  const type = (events.at(-1) as { type?: string } | undefined)?.type ?? 'the start';
  return headline(kind.log(events, content)) || capitalised(type.replaceAll('-', ' '));
}

export function summariseLines(kind: GameKind, { nodes, tip }: AnySession, content: unknown): LineSummary[] {
  const statusAt = (id: number): string => kind.status(stateAt(nodes, id, kind.rules.apply), content);
  const nameOf = (id: number): string => momentName(kind, nodes[id]?.events ?? [], content);
  // A status that never changes, as a sandbox's, says nothing of where a line began.
  const placeOf = (id: number, status: string): string => (statusAt(id) === status ? nameOf(id) : statusAt(id));
  return linesOf(nodes)
    .toSorted((a, b) => b.end - a.end)
    .filter(({ end, number }, place) => place < MOST_LINES_LISTED || end === tip || number === 1)
    .map((line) => ({
      ...line,
      isCurrent: line.end === tip,
      leftAt: line.branch ? placeOf(line.branch.fork, statusAt(line.end)) : '',
      firstMoment: line.branch ? nameOf(line.branch.first) : '',
      status: statusAt(line.end),
      lastMoment: nameOf(line.end),
    }));
}
