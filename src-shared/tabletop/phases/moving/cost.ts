import { outlineAt, type Footing, type Outline } from '../../../geometry/outline';
import { isPartlyIn } from '../../../geometry/region';
import { minus, pathLength, type Vec } from '../../../geometry/vector';
import { sum } from '../../../lists';
import { holding, statChange } from '../../attack/with-effects';
import { hasKeyword, isMonsterOrVehicle } from '../../rules/keywords';
import { climbOnTheWay, isSolid, wallsOnTheWay } from '../../table/footing';
import type { Manoeuvre } from '../agenda';
import type { Board, BoardModel, BoardUnit } from '../board';
import { isAircraft } from '../contact';
import { effectsReaching, partyOf } from '../effects';
import type { Path } from '../pieces';
import { isFlying, isInTheSkies, skiesCostOf, strideOf } from './ways';

export const CLOSING_IN = 3;
const SMALL_STEM_BASE = 32;

/** MOVE-3, MOVE-5, MOD-2: how far each model of a unit may go. */
export function allowancesFor(
  board: Board,
  unit: BoardUnit,
  { kind, distance }: Manoeuvre,
): (model: BoardModel) => number {
  if (distance !== undefined) return (model) => (model.stats.move ? distance : 0);
  const reaching = effectsReaching(board, unit);
  const own = partyOf(board, unit);
  const bonus = (kind === 'advance' ? unit.status.advanceRoll : 0) - skiesCostOf(board, unit);
  return (model) => {
    if (isAircraft(model.sheet)) return Infinity; // AIR-1
    if (!model.stats.move) return 0;
    return Math.max(0, Math.max(1, model.stats.move + statChange(holding(reaching(model), { own }), 'move')) + bonus);
  };
}

/** MOVE-8 */
export function pivotCost({ edition }: Board, { kind: { base }, sheet }: BoardModel): number {
  if (isAircraft(sheet) || !edition.movement.chargesForPivots) return 0;
  if (base.shape !== 'round') return isMonsterOrVehicle(sheet.keywords) ? 2 : 1;
  return base.stem && base.diameter > SMALL_STEM_BASE && hasKeyword(sheet.keywords, 'Vehicle') ? 2 : 0;
}

export interface Stretch {
  outline: Footing;
  to: Vec;
}

/** The straight parts of a path. A model turns before it sets off. */
export function stretchesOf(model: BoardModel, { through, facing }: Path): Stretch[] {
  return through.map((to, index) => {
    const { x, y } = through[index - 1] ?? model.outline;
    return { outline: outlineAt(model.size, { x, y, facing }), to };
  });
}

export interface Cost {
  total: number;
  turning: number;
  climbing: number;
  isOverWall: boolean;
}

/** Between the floors of one ruin a model climbs the difference; to another it goes by the ground. */
function betweenFloors(model: BoardModel, end: Outline, z: number): number {
  if (model.z === 0 || z === 0) return model.z + z;
  return model.view.partlyIn.some(({ region }) => isPartlyIn(end, region)) ? Math.abs(z - model.z) : model.z + z;
}

/** MOVE-2, MOVE-8, MOVE-9, MOVE-11, TER-RUIN-1 */
export function costOf(board: Board, model: BoardModel, path: Path, hasPivoted: boolean = false): Cost {
  const { ground } = board;
  const { outline, sheet } = model;
  const turning = !hasPivoted && (path.facing - outline.facing) % 360 !== 0 ? pivotCost(board, model) : 0;
  const across = pathLength([outline, ...path.through]);
  if (isAircraft(sheet) || isInTheSkies(board, model))
    return { total: across, turning, climbing: 0, isOverWall: false };

  const stretches = stretchesOf(model, path);
  const z = path.z ?? 0;
  const { x, y } = path.through.at(-1) ?? outline;
  const end = outlineAt(model.size, { x, y, facing: path.facing });
  const stride = strideOf(board, model);
  const walls = stride.passesWalls
    ? 0
    : sum(stretches, (each) => wallsOnTheWay(ground, each.outline, minus(each.to, each.outline), stride.freeHeight));
  const floors = betweenFloors(model, end, z);
  // The way over a wall takes in the way up to a floor behind it.
  const height =
    sum(stretches, (each) => climbOnTheWay(ground, each.outline, each.to, stride)) +
    Math.max(floors, walls - model.z - z);
  const isOnTerrain = (at: Outline): boolean =>
    ground.features.some((each) => isSolid(each) && isPartlyIn(at, each.region));
  const isDiagonal =
    height > 0 && isFlying(board, model) && (model.z > 0 || z > 0 || isOnTerrain(outline) || isOnTerrain(end));
  const climbing = isDiagonal ? Math.hypot(across, height) - across : height;
  return { total: across + turning + climbing, turning, climbing, isOverWall: walls > 0 };
}
