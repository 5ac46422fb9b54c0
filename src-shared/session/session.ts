import { keyedDice } from '../dice/generator';
import { ok, refuse, type Result } from '../result';
import { lineTo, stateAt, type History, type HistoryNode } from './history';
import type { Ruleset } from './ruleset';

export interface Session<State, Command, Event> extends History<State, Command, Event> {
  /** The state at the head. */
  state: State;
}

export function startSession<State, Command, Event>(state: State): Session<State, Command, Event> {
  const root: HistoryNode<State, Command, Event> = { id: 0, parent: null, command: null, events: [], snapshot: state };
  return { nodes: [root], head: 0, tip: 0, revision: 0, state };
}

/** The dice key is passed in, never kept in the session, so a session is safe to show. */
export function play<State, Command, Event, Content>(
  rules: Ruleset<State, Command, Event, Content>,
  session: Session<State, Command, Event>,
  command: Command,
  table: { content: Content; diceKey: string },
): Result<Session<State, Command, Event>> {
  const abandonedNodes = session.nodes.length - lineTo(session.nodes, session.head).length;
  const dice = keyedDice(table.diceKey, rules.retriesAreFresh(session.state) ? abandonedNodes : 0);
  const decided = rules.decide(session.state, command, dice, table.content);
  if (!decided.ok) return decided;

  const events = decided.value;
  const state = events.reduce((before, event) => rules.apply(before, event), session.state);
  const id = session.nodes.length;
  const snapshot = events.some((event) => rules.startsPhase(event)) ? state : null;
  const nodes = [...session.nodes, { id, parent: session.head, command, events, snapshot }];
  return ok({ nodes, head: id, tip: id, revision: session.revision + 1, state });
}

export type Step = 'undo' | 'redo';

function destination(history: History<unknown, unknown, unknown>, step: Step): number | undefined {
  if (step === 'undo') return history.nodes[history.head]?.parent ?? undefined;
  return lineTo(history.nodes, history.tip).find((node) => node.parent === history.head)?.id;
}

export function canStep(history: History<unknown, unknown, unknown>, step: Step): boolean {
  return destination(history, step) !== undefined;
}

export function stepHead<State, Command, Event>(
  apply: (state: State, event: Event) => State,
  session: Session<State, Command, Event>,
  step: Step,
): Result<Session<State, Command, Event>> {
  const head = destination(session, step);
  if (head === undefined) return refuse(`nothing-to-${step}`, `There is nothing to ${step}`);
  return ok({ ...session, head, revision: session.revision + 1, state: stateAt(session.nodes, head, apply) });
}
