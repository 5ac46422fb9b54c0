import { overlapOnTheWay, passesWithin } from '../../../geometry/gap';
import type { Outline } from '../../../geometry/outline';
import { within } from '../../../geometry/tolerance';
import type { Vec } from '../../../geometry/vector';
import { hasKeyword, isMonsterOrVehicle } from '../../rules/keywords';
import { isSolid } from '../../table/footing';
import type { Manoeuvre } from '../agenda';
import type { Board, BoardModel, BoardUnit } from '../board';
import { isAircraft } from '../contact';
import { VERTICAL_RANGE } from '../distances';
import { fallsBackThroughEnemies, isFlying, isWalking, strideOf } from './ways';

/** A unit that a path must keep clear of: by more than `margin`, or with a margin of 0 merely without overlap. */
export interface Barrier {
  unit: BoardUnit;
  margin: number;
}

/** MOVE-2, MOVE-3, MOVE-6, MOVE-11, AIR-2, CHG-3, 11-ENG-1, 11-MOVE-1 to 11-MOVE-3 */
export function barriersFor(board: Board, unit: BoardUnit, model: BoardModel, manoeuvre: Manoeuvre): Barrier[] {
  const { kind, targetIds = [] } = manoeuvre;
  const isClosingIn = kind === 'pile-in' || kind === 'consolidate';
  if (isFlying(board, model) && !isClosingIn) return [];
  const { crossesEngagementRange, bulkPassesThrough } = board.edition.movement;
  const isBulky = isMonsterOrVehicle(model.sheet.keywords);
  const isPlainMove = kind === 'normal' || kind === 'advance' || kind === 'scout';
  const walks = !isClosingIn && isWalking(board, model);
  const marginRound = (other: BoardUnit): number | null => {
    if (other.id === unit.id || other.models.length === 0 || isAircraft(other)) return null;
    if (walks && !hasKeyword(other.keywords, 'Titanic')) return null; // 11-ABL-WALKER
    if (other.side === unit.side || (isBulky && isPlainMove && bulkPassesThrough))
      return isBulky && isMonsterOrVehicle(other.keywords) ? 0 : null;
    if (kind === 'fall-back' && fallsBackThroughEnemies(board, unit)) return null;
    const mayBrush = crossesEngagementRange || isClosingIn || kind === 'surge' || targetIds.includes(other.id);
    return mayBrush ? 0 : board.edition.engagementRange;
  };
  const barriers: Barrier[] = [];
  for (const other of board.units) {
    const margin = marginRound(other);
    if (margin !== null) barriers.push({ unit: other, margin });
  }
  return barriers;
}

/** Whether a model on another floor is in the way of one that moves at the given heights. */
function isInTheWay(other: BoardModel, margin: number, heights: readonly number[]): boolean {
  return heights.some((z) => (margin === 0 ? z === other.z : within(Math.abs(z - other.z), VERTICAL_RANGE)));
}

export function meets({ unit, margin }: Barrier, outline: Outline, by: Vec, heights: readonly number[]): boolean {
  return (
    passesWithin(outline, by, unit.extent, margin) &&
    unit.models.some(
      (other) =>
        (margin === 0
          ? overlapOnTheWay(outline, by, other.outline)
          : passesWithin(outline, by, other.outline, margin)) && isInTheWay(other, margin, heights),
    )
  );
}

export interface Obstacle {
  outline: Outline;
  margin: number;
  /** For terrain, which can be climbed at that cost up and again down. Null for a model. */
  height: number | null;
}

/** All that a model must go round, or pay to climb, on the floor where it starts. */
export function obstaclesFor(board: Board, unit: BoardUnit, model: BoardModel, manoeuvre: Manoeuvre): Obstacle[] {
  if (isAircraft(model.sheet)) return [];
  const models = barriersFor(board, unit, model, manoeuvre).flatMap(({ unit: other, margin }) =>
    other.models
      .filter((each) => isInTheWay(each, margin, [model.z]))
      .map(({ outline }) => ({ outline, margin, height: null })),
  );
  const { freeHeight, passesWalls, passesBlocks } = strideOf(board, model);
  const terrain = board.ground.features
    .filter(({ height }) => height > freeHeight)
    .flatMap((feature) =>
      [...(isSolid(feature) ? feature.region.parts : []), ...(passesWalls ? [] : feature.walls)].map((outline) => ({
        outline,
        margin: 0,
        height: passesBlocks ? 0 : feature.height,
      })),
    );
  return [...models, ...terrain];
}
