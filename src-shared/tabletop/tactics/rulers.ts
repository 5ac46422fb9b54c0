import { gap } from '../../geometry/gap';
import { furthest, pointOutline, type Footing } from '../../geometry/outline';
import { minus, plus, scaled, type Vec } from '../../geometry/vector';
import { best } from '../../lists';
import { unitById, unitIdOf, type Board } from '../phases/board';
import { headingTo } from '../phases/solver/posts';

/** A point on the ground, or whichever of some models is nearest to the other end. */
export type RulerEnd = { at: Vec } | { modelIds: readonly string[] };

export interface Ruler {
  from: RulerEnd;
  to: RulerEnd;
}

export interface Measurement {
  from: Vec;
  to: Vec;
  /** MEAS-1, MEAS-6: from edge to edge, and between floors. */
  length: number;
}

function basesOf(board: Board, end: RulerEnd): { outline: Footing; z: number }[] {
  if ('at' in end) return [{ outline: pointOutline(end.at), z: 0 }];
  return end.modelIds.flatMap((id) => unitById(board, unitIdOf(id))?.models.find((model) => model.id === id) ?? []);
}

/** Null while the models at either end are off the table. */
export function measured(board: Board, ruler: Ruler): Measurement | null {
  const ends = basesOf(board, ruler.to);
  const pairs = basesOf(board, ruler.from).flatMap((a) =>
    ends.map((b) => ({ a: a.outline, b: b.outline, length: Math.hypot(gap(a.outline, b.outline), a.z - b.z) })),
  );
  const nearest = best(pairs, ({ length }) => -length);
  if (!nearest) return null;
  const { a, b, length } = nearest;
  const heading = headingTo(a, b);
  const across = scaled(heading, gap(a, b));
  // The whole of a straight side is furthest in one direction, so the tape is laid from the end that has a single such point.
  const [fromA, fromB] = [furthest(a, heading), minus(furthest(b, scaled(heading, -1)), across)];
  const from = gap(pointOutline(plus(fromA, across)), b) <= gap(pointOutline(fromB), a) ? fromA : fromB;
  return { from, to: plus(from, across), length };
}
