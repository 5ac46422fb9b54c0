import { distance } from '../../../geometry/vector';
import { best } from '../../../lists';
import type { Manoeuvre } from '../agenda';
import { enemiesOf, type Board, type BoardModel, type BoardUnit } from '../board';
import { rangeBetween } from '../distances';
import { tryManoeuvre } from '../moving/manoeuvre';
import type { Path } from '../pieces';

/** The steps tried: in inches, and in radians from straight at a target. The longer ones pass over a friend. */
const LENGTHS = [0.1, 1.5, 3];
const BEARINGS = [0, 0.6, -0.6, 1.2, -1.2];

function staysPut({ id, outline, z }: BoardModel, paths: readonly Path[]): boolean {
  const path = paths.find(({ modelId }) => modelId === id);
  return !path || (distance(path.through.at(-1) ?? outline, outline) === 0 && (path.z ?? 0) === z);
}

/** CHG-4: a model that a Charge move leaves where it was although it can end nearer, and the move in which it does. */
export function laggardIn(
  board: Board,
  unit: BoardUnit,
  manoeuvre: Manoeuvre,
  paths: readonly Path[],
): { model: BoardModel; paths: Path[] } | null {
  const foes = enemiesOf(board, unit).flatMap(({ id, models }) => (manoeuvre.targetIds?.includes(id) ? models : []));
  for (const model of unit.models.filter((each) => staysPut(each, paths))) {
    const { x, y, facing } = model.outline;
    const foe = best(foes, (other) => -rangeBetween(model, other))?.outline ?? model.outline;
    const ahead = Math.atan2(foe.y - y, foe.x - x);
    const others = paths.filter(({ modelId }) => modelId !== model.id);
    for (const length of LENGTHS)
      for (const bearing of BEARINGS) {
        const to = { x: x + length * Math.cos(ahead + bearing), y: y + length * Math.sin(ahead + bearing) };
        const tried = [...others, { modelId: model.id, through: [to], facing, ...(model.z > 0 && { z: model.z }) }];
        if (!tryManoeuvre(board, unit, manoeuvre, tried).refused) return { model, paths: tried };
      }
  }
  return null;
}

/** The same Charge move, with a step forward for each model that it left behind. */
export function withoutLaggards(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre, paths: Path[]): Path[] {
  const laggard = laggardIn(board, unit, manoeuvre, paths);
  return laggard ? withoutLaggards(board, unit, manoeuvre, laggard.paths) : paths;
}
