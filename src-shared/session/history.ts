/** One command and what came of it. The root has no command. */
export interface HistoryNode<State, Command, Event> {
  /** Its place in `History.nodes`. */
  id: number;
  parent: number | null;
  command: Command | null;
  events: Event[];
  /** The state after `events`, kept at the root and at each phase. */
  snapshot: State | null;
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

/** The nodes from the root to `id`. */
export function lineTo<Node extends { parent: number | null }>(nodes: readonly Node[], id: number): Node[] {
  const line: Node[] = [];
  for (let node = nodes[id]; node; node = node.parent === null ? undefined : nodes[node.parent]) line.push(node);
  return line.toReversed();
}

export function stateAt<State, Event>(
  nodes: readonly HistoryNode<State, unknown, Event>[],
  id: number,
  apply: (state: State, event: Event) => State,
): State {
  const line = lineTo(nodes, id);
  const from = line.findLastIndex((node) => node.snapshot !== null);
  const snapshot = line[from]?.snapshot;
  if (snapshot === undefined || snapshot === null) throw new Error('This history has no starting state');
  return line
    .slice(from + 1)
    .flatMap((node) => node.events)
    .reduce<State>((state, event) => apply(state, event), snapshot);
}
