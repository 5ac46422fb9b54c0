import { best } from '../../lists';
import { forecast } from '../attack/odds/forecast';
import type { Forecast } from '../attack/odds/result';
import { enemiesOf, type Board, type BoardUnit } from '../phases/board';
import { engagedWith, gapBetween } from '../phases/distances';
import type { Orders } from '../phases/orders';
import { lineUpShot, type Shot } from '../phases/shot';
import { reachOf, type Reach } from '../phases/targeting';

export interface Breakdown extends Shot {
  unit: BoardUnit;
  odds: Forecast;
}

/** The shot that firing now would make, with its exact odds. */
export function breakdownOf(board: Board, unit: BoardUnit, target: BoardUnit, orders: Orders): Breakdown {
  const shot = lineUpShot(board, unit, target, orders);
  return { unit, odds: forecast(shot.plan), ...shot };
}

export interface Prospect {
  target: BoardUnit;
  reach: Reach;
}

export function prospectsOf(board: Board, unit: BoardUnit): Prospect[] {
  const foes = engagedWith(board, unit);
  return enemiesOf(board, unit).map((target) => ({ target, reach: reachOf(board, unit, target, foes) }));
}

/** The nearest enemy that can be shot, or else the nearest of all. */
export function likeliestTarget(unit: BoardUnit, prospects: readonly Prospect[]): BoardUnit | undefined {
  const inRange = prospects.filter(({ reach }) => reach === 'in-range');
  return best(inRange.length > 0 ? inRange : prospects, ({ target }) => -gapBetween(unit, target))?.target;
}
