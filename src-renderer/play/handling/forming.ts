import type { Vec } from '#shared/geometry/vector';
import { refuse } from '#shared/result';
import { arrivalOf } from '#shared/tabletop/phases/arrivals';
import { unitById, unitIdOf, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { manoeuvreOf, whyCannotMove } from '#shared/tabletop/phases/move-legality';
import type { Path } from '#shared/tabletop/phases/pieces';
import { whyUnfit } from '#shared/tabletop/phases/placing';
import * as solver from '#shared/tabletop/phases/solver/propose';
import { whyNoFooting } from '#shared/tabletop/table/footing';
import { shapeOf, type Formation } from '#shared/tabletop/tactics/formations';
import { isFreeSetUp, modelsById, pathsInto, posesAtEnds, relocate, type Relocation } from '../relocation';

export const FORMATION_NAMES: Record<Formation['type'], string> = {
  block: 'Block',
  line: 'Line',
  screen: 'Widest screen',
  ring: 'Ring round an objective',
  along: 'Along a line that you draw',
};

/** Models that are put down freely, moved off any others and out of any walls. */
export function settled(board: Board, held: Relocation): Relocation {
  const ids = held.paths.map(({ modelId }) => modelId);
  const unit = unitById(board, unitIdOf(ids[0] ?? ''));
  if (!unit || ids.some((id) => unitIdOf(id) !== unit.id)) return held;
  const isAmiss = held.refused
    ? ['overlap', 'no-footing'].includes(held.refused.refusal.code)
    : modelsById(held.after, ids).some(({ outline }) => whyNoFooting(board.ground, outline));
  const poses = isAmiss && solver.proposePlacing(board, unit, posesAtEnds(held.paths));
  const flowed = poses && relocate(board, pathsInto(poses));
  return flowed && !flowed.refused ? flowed : held;
}

/** The unit where it is, with the reason why. */
function staying(board: Board, unit: BoardUnit, message: string): Relocation {
  const paths = unit.models.map(({ id, z, outline: { x, y, facing } }) => ({
    modelId: id,
    through: [{ x, y }],
    facing,
    z,
  }));
  return { ...relocate(board, paths), after: board, travel: null, refused: refuse('no-formation', message) };
}

interface Place extends Vec {
  turn: number;
  z: number | undefined;
}

/** A unit in a formation, as near to a point as it can come. `onward` makes a move of paths that start from `from`. */
export function formed(
  board: Board,
  unit: BoardUnit,
  formation: Formation,
  { turn, z, ...at }: Place,
  from: Board = board,
  onward: (paths: Path[]) => Path[] = (paths) => paths,
): Relocation {
  const shape = shapeOf(board, unit, formation, at, turn);
  if (!shape) return staying(board, unit, 'There is no objective on this table to form a ring round');
  const isFree = isFreeSetUp(board);
  const arrival = isFree || unit.models.length > 0 ? null : arrivalOf(board, unit);
  const barred = whyUnfit(unit) ?? (arrival ? !arrival.ok && arrival : !isFree && whyCannotMove(board, unit));
  if (barred) return staying(board, unit, barred.refusal.message);
  const pathsFor = (): Path[] | null => {
    if (!isFree && !arrival) {
      const paths = solver.proposeFormation(from, unitById(from, unit.id) ?? unit, manoeuvreOf(board, unit), shape, z);
      return paths && onward(paths);
    }
    const poses = arrival?.ok
      ? solver.proposeSetUpIn(board, unit, arrival.value, shape, z)
      : solver.proposePlacingIn(board, unit, shape, z);
    return poses && pathsInto(poses);
  };
  const paths = pathsFor();
  const held = paths && relocate(board, paths);
  if (held && !goesNowhere(held)) return held;
  const why = held ? 'can come no nearer to that formation' : 'has no legal formation there';
  return staying(board, unit, `${unit.name} ${why}, so it stays where it is`);
}

/** Less than this is no move that anyone meant, and it would still cost the unit its Heavy bonus. */
const STIR = 0.02;

export function goesNowhere({ paths, origins }: Relocation): boolean {
  return paths.every(({ modelId, through, facing, z = 0 }) => {
    const was = origins.find(({ id }) => id === modelId);
    const isThere = ({ x, y }: Vec): boolean => !!was && Math.hypot(x - was.outline.x, y - was.outline.y) < STIR;
    return was?.z === z && (facing - was.outline.facing) % 360 === 0 && through.every(isThere);
  });
}
