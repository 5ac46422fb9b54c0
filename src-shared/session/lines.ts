import type { AnyHistory } from './history';

/** A way through a game, from the start to a node that nothing follows. */
export interface Line {
  /** Counted from 1, in the order that the lines began. It never changes. */
  number: number;
  /** Its last node. */
  end: number;
  /** The line that it left, the last node that they share, and its own first node. Null for the first line. */
  branch: { from: number; fork: number; first: number } | null;
}

/** A node's first child goes on with its line, and each later child begins another. */
export function linesOf(nodes: AnyHistory['nodes']): Line[] {
  const lines: Line[] = [{ number: 1, end: 0, branch: null }];
  const lineAt = [...lines];
  for (const { id, parent } of nodes) {
    const left = parent === null ? undefined : lineAt[parent];
    if (parent === null || !left) continue;
    if (left.end === parent) {
      left.end = id;
      lineAt[id] = left;
    } else {
      lineAt[id] = { number: lines.length + 1, end: id, branch: { from: left.number, fork: parent, first: id } };
      lines.push(lineAt[id]);
    }
  }
  return lines;
}

/** A node of the line on show. */
export interface Moment {
  node: number;
  /** How many events there are from the start up to and including this node's. */
  eventCount: number;
}

/** The node that an event belongs to, given the event's place among those of the line. */
export function nodeOfEvent(moments: readonly Moment[], place: number): number | undefined {
  let [low, high] = [0, moments.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((moments[middle]?.eventCount ?? 0) > place) high = middle;
    else low = middle + 1;
  }
  return place < 0 ? undefined : moments[low]?.node;
}
