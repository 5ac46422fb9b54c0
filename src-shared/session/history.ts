/** What is stored of one command and what came of it. The root has no command. */
export interface NodeRecord<State, Command, Event> {
  /** Its place in `History.nodes`. A parent's is always lower. */
  id: number;
  parent: number | null;
  command: Command | null;
  events: Event[];
  /** The state after `events`, kept at the root, at each phase and every so often between. */
  snapshot: State | null;
  /** The retry number that the generator's dice have here, and from here on. */
  retry: number;
  /** `real` only if the player gave every face. */
  rolled: 'generator' | 'real' | null;
}

/** What follows from a node's ancestors, kept so that nothing has to walk back to the root. */
export interface Lineage {
  /** How many events there are from the start up to and including this node's. */
  eventCount: number;
  /** The latest node of its line, itself included, that rolled dice; the root if none did. */
  lastRoll: number;
}

export type HistoryNode<State, Command, Event> = NodeRecord<State, Command, Event> & Lineage;

export function lineageOf(
  { id, events, rolled }: Pick<NodeRecord<unknown, unknown, unknown>, 'id' | 'events' | 'rolled'>,
  parent: Lineage = { eventCount: 0, lastRoll: 0 },
): Lineage {
  return { eventCount: parent.eventCount + events.length, lastRoll: rolled ? id : parent.lastRoll };
}

export interface Cursor {
  /** The node on show. */
  head: number;
  /** The end of the line that redo follows. */
  tip: number;
  /** Rises on every change, moves of the head included. */
  revision: number;
}

/** A tree that only grows: undo and redo move the head and delete nothing. */
export interface History<State, Command, Event> extends Cursor {
  nodes: readonly HistoryNode<State, Command, Event>[];
}

export type AnyHistory = History<unknown, unknown, unknown>;

interface Linked {
  id: number;
  parent: number | null;
}

/** The node `id` and then its ancestors, the nearest first. */
export function* backFrom<Node extends Linked>(nodes: readonly Node[], id: number): Generator<Node> {
  for (let node = nodes[id]; node; node = node.parent === null ? undefined : nodes[node.parent]) yield node;
}

/** The nodes from the root to `id`, or only those that come `after` one of its ancestors. */
export function lineTo<Node extends Linked>(nodes: readonly Node[], id: number, after: number = -1): Node[] {
  const line: Node[] = [];
  for (const node of backFrom(nodes, id)) {
    if (node.id <= after) break;
    line.push(node);
  }
  return line.toReversed();
}

/** The last node that the lines to two nodes share. */
export function forkOf(nodes: readonly Linked[], one: number, other: number): number {
  while (one !== other) [one, other] = [nodes[Math.max(one, other)]?.parent ?? 0, Math.min(one, other)];
  return one;
}

export function stateAt<State, Event>(
  nodes: readonly HistoryNode<State, unknown, Event>[],
  id: number,
  apply: (state: State, event: Event) => State,
): State {
  for (const { id: from, snapshot } of backFrom(nodes, id)) {
    if (snapshot === null) continue;
    return lineTo(nodes, id, from)
      .flatMap((node) => node.events)
      .reduce<State>((state, event) => apply(state, event), snapshot);
  }
  throw new Error('This history has no starting state');
}
