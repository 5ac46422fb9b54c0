import { keyedDice, type Dice } from '../dice/generator';
import { ok, refuse, type Result } from '../result';
import {
  backFrom,
  forkOf,
  lineageOf,
  lineTo,
  stateAt,
  type AnyHistory,
  type History,
  type HistoryNode,
  type NodeRecord,
} from './history';
import { decideWithFaces } from './real-dice';
import type { Reason } from './reason';
import { areDiceSeen, sameRetry, type DiceChoice, type DiceNote, type Retry } from './retry';
import type { Ruleset } from './ruleset';

export interface Session<State, Command, Event> extends History<State, Command, Event> {
  /** The state at the head. */
  state: State;
}

/** The most commands that an undo replays, however long a phase or a sandbox goes on. */
export const SNAPSHOT_EVERY = 40;

export function startSession<State, Command, Event>(state: State): Session<State, Command, Event> {
  const root = { id: 0, parent: null, command: null, events: [], snapshot: state, retry: 0, rolled: null };
  return { nodes: [{ ...root, ...lineageOf(root) }], head: 0, tip: 0, revision: 0, state };
}

function isSnapshotDue(nodes: AnyHistory['nodes'], parent: number): boolean {
  let distance = 1;
  for (const { snapshot } of backFrom(nodes, parent)) {
    if (snapshot !== null) return false;
    if (++distance === SNAPSHOT_EVERY) break;
  }
  return true;
}

/** The next node of `nodes`, and the state after it. `before` is the state at its parent. */
export function grow<State, Command, Event>(
  rules: Pick<Ruleset<State, Command, Event, never>, 'apply' | 'startsPhase'>,
  nodes: readonly HistoryNode<State, Command, Event>[],
  before: State,
  made: Omit<NodeRecord<State, Command, Event>, 'id' | 'snapshot'> & { parent: number },
): { node: HistoryNode<State, Command, Event>; state: State } {
  const state = made.events.reduce((each, event) => rules.apply(each, event), before);
  const isKept = made.events.some((event) => rules.startsPhase(event)) || isSnapshotDue(nodes, made.parent);
  const record = { ...made, id: nodes.length, snapshot: isKept ? state : null };
  return { node: { ...record, ...lineageOf(record, nodes[made.parent]) }, state };
}

/** What the next roll gets unless the player says otherwise, or null if it is no retry. */
export function defaultRetry<State>(
  rules: { retriesAreFresh(state: State): boolean },
  session: Session<State, unknown, unknown>,
): Retry | null {
  if (!areDiceSeen(session)) return null;
  return rules.retriesAreFresh(session.state) ? 'fresh' : 'same';
}

/** The dice key is passed in, never kept in the session, so a session is safe to show. */
export function play<State, Command, Event, Content>(
  rules: Ruleset<State, Command, Event, Content>,
  session: Session<State, Command, Event>,
  command: Command,
  table: { content: Content; diceKey: string },
  { retry: asked, faces = [], rollsRest = faces.length === 0 }: DiceChoice = {},
  reason?: Reason,
): Result<Session<State, Command, Event>> {
  const offered = defaultRetry(rules, session);
  const how = offered && (asked ?? offered);
  const same = sameRetry(session);
  // No earlier node can have used the new node's id as its retry number.
  const retry = how === 'fresh' ? session.nodes.length : same;
  const keyed = keyedDice(table.diceKey, retry);
  let isGenerated = false;
  const generator: Dice = (purpose, count, sides) => {
    isGenerated ||= count > 0;
    return keyed(purpose, count, sides);
  };
  const decide = (dice: Dice): Result<Event[]> => rules.decide(session.state, command, dice, table.content);
  const decided = decideWithFaces(decide, faces, rollsRest ? generator : undefined);
  if (!decided.ok) return decided;

  const notes: DiceNote[] = isGenerated && how ? [how] : [];
  if (faces.length > 0) notes.push('real');
  const why = reason && rules.noteReason ? [rules.noteReason(reason)] : [];
  const { node, state } = grow(rules, session.nodes, session.state, {
    parent: session.head,
    command,
    events: [...why, ...notes.flatMap((note) => rules.noteDice?.(note) ?? []), ...decided.value],
    retry: isGenerated ? retry : same,
    rolled: isGenerated ? 'generator' : faces.length > 0 ? 'real' : null,
  });
  return ok({ nodes: [...session.nodes, node], head: node.id, tip: node.id, revision: session.revision + 1, state });
}

/** The end of the line through `id` that was played last. */
function latestEndAfter(nodes: AnyHistory['nodes'], id: number): number {
  const later = new Set([id]);
  let end = id;
  for (const node of nodes.slice(id + 1)) {
    if (node.parent !== null && later.has(node.parent)) later.add((end = node.id));
  }
  return end;
}

/** Shows any moment of any line. Redo keeps to the line that it followed, if that passes through the moment. */
export function moveHead<State, Command, Event>(
  apply: (state: State, event: Event) => State,
  session: Session<State, Command, Event>,
  head: number,
): Result<Session<State, Command, Event>> {
  const { nodes } = session;
  if (!nodes[head]) return refuse('no-such-moment', 'This game has no such moment');
  const tip = forkOf(nodes, head, session.tip) === head ? session.tip : latestEndAfter(nodes, head);
  return ok({ nodes, head, tip, revision: session.revision + 1, state: stateAt(nodes, head, apply) });
}

export type Step = 'undo' | 'redo';

export function canStep({ head, tip }: AnyHistory, step: Step): boolean {
  return head !== (step === 'undo' ? 0 : tip);
}

export function stepHead<State, Command, Event>(
  apply: (state: State, event: Event) => State,
  session: Session<State, Command, Event>,
  step: Step,
): Result<Session<State, Command, Event>> {
  const { nodes, head, tip } = session;
  const next = step === 'undo' ? nodes[head]?.parent : lineTo(nodes, tip, head)[0]?.id;
  if (typeof next !== 'number') return refuse(`nothing-to-${step}`, `There is nothing to ${step}`);
  return moveHead(apply, session, next);
}
