import { areWithin, gap } from '../../geometry/gap';
import { betweenCentres, type Outline } from '../../geometry/outline';
import { within } from '../../geometry/tolerance';
import { enemiesOf, type Board, type BoardModel, type BoardUnit } from './board';

/** An outline on the ground or on a floor. */
interface Perch {
  outline: Outline;
  z: number;
}

/** Whether any model of a unit is within `range` of an outline. */
export function isNear(unit: BoardUnit, outline: Outline, range: number): boolean {
  return (
    areWithin(outline, unit.extent, range) && unit.models.some((model) => areWithin(outline, model.outline, range))
  );
}

/** ENG-1, COH-1, OBJ-1: how far above or below something may be and still count as near. */
export const VERTICAL_RANGE = 5;

/** MEAS-6: a straight line, between floors too. */
export function rangeBetween(a: Perch, b: Perch): number {
  const across = gap(a.outline, b.outline);
  return a.z === b.z ? across : Math.hypot(across, a.z - b.z);
}

/** To the nearest of some models. */
export function rangeTo(from: Perch, { models }: Pick<BoardUnit, 'models'>): number {
  const { outline } = from;
  let least = Infinity;
  for (const other of models) {
    const floor = betweenCentres(outline, other.outline) - outline.reach - other.outline.reach;
    if (floor < least) least = Math.min(least, rangeBetween(from, other));
  }
  return least;
}

export function gapBetween(a: BoardUnit, b: BoardUnit): number {
  let least = Infinity;
  for (const model of a.models) {
    if (betweenCentres(model.outline, b.extent) - model.outline.reach - b.extent.reach < least)
      least = Math.min(least, rangeTo(model, b));
  }
  return least;
}

export function unitsAreWithin(a: BoardUnit, b: BoardUnit, range: number): boolean {
  const reaches = (model: BoardModel, other: BoardModel): boolean =>
    areWithin(model.outline, other.outline, range) &&
    (model.z === other.z || within(rangeBetween(model, other), range));
  return (
    areWithin(a.extent, b.extent, range) && a.models.some((model) => b.models.some((each) => reaches(model, each)))
  );
}

/** MEAS-6: the horizontal and the vertical gap are tested apart. */
export function areBeside(a: Perch, b: BoardModel, range: number): boolean {
  return areWithin(a.outline, b.outline, range) && within(Math.abs(a.z - b.z), VERTICAL_RANGE);
}

/** ENG-1 */
export function isEngagedBy({ edition }: Board, model: Perch, enemy: BoardUnit): boolean {
  const range = edition.engagementRange;
  return areWithin(model.outline, enemy.extent, range) && enemy.models.some((other) => areBeside(model, other, range));
}

export function engagedWith(board: Board, unit: BoardUnit): BoardUnit[] {
  return enemiesOf(board, unit).filter(
    (enemy) =>
      areWithin(unit.extent, enemy.extent, board.edition.engagementRange) &&
      unit.models.some((model) => isEngagedBy(board, model, enemy)),
  );
}
