import { best } from '../../lists';
import { percent } from '../../text';
import { enemiesOf, isStationary, type Board, type BoardUnit } from '../phases/board';
import { gapBetween } from '../phases/distances';
import { NO_ORDERS } from '../phases/orders';
import { lineUpShot } from '../phases/shot';
import type { Worths } from '../tactics/worth';
import { armyPrice, priceOfWounds, yieldOf, type Yield } from './prices';

export interface Prospect extends Yield {
  target: BoardUnit;
}

export function prospectOf(board: Board, unit: BoardUnit, target: BoardUnit): Prospect {
  return { ...yieldOf(lineUpShot(board, unit, target, NO_ORDERS).plan, target), target };
}

/** The unit's shot of most worth, among those that could be worth `least` if all of it saw the target in the open. */
export function bestShot(
  board: Board,
  unit: BoardUnit,
  { worths, least = 0, allows = () => true }: { worths: Worths; least?: number; allows?: (shot: Prospect) => boolean },
): Prospect | undefined {
  const hopes = enemiesOf(board, unit).map((target) => {
    const bearing = { distance: gapBetween(unit, target), inCover: false, isStationary: isStationary(board, unit) };
    return { target, most: priceOfWounds(target, worths(unit, target).ranged(bearing).wounds) };
  });
  const shots: Prospect[] = [];
  for (const { target, most } of hopes.toSorted((a, b) => b.most - a.most)) {
    if (most <= Math.max(least, ...shots.map(({ points }) => points))) break;
    const shot = prospectOf(board, unit, target);
    if (shot.points > least && allows(shot)) shots.push(shot);
  }
  return best(shots, ({ points }) => points);
}

/** A course is clearly better if it is worth twice as much, and more by this share of the army. */
const CLEAR_SHARE = 0.015;
const CLEAR_FACTOR = 2;

export function clearMargin(board: Board, unit: BoardUnit): number {
  return CLEAR_SHARE * armyPrice(board, unit.side);
}

export function clearlyAbove(board: Board, unit: BoardUnit, points: number): number {
  return Math.max(CLEAR_FACTOR * points, points + clearMargin(board, unit));
}

const KILLS_WORTH_TELLING = 0.05;

export function yieldText({ points, wounds, kills }: Yield): string {
  const destroys = kills >= KILLS_WORTH_TELLING ? `, ${percent(kills)} to destroy` : '';
  return `${Math.round(points)} points: ${wounds.toFixed(1)} wounds${destroys}`;
}
