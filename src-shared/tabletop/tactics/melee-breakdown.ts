import { forecast } from '../attack/odds/forecast';
import type { Forecast } from '../attack/odds/result';
import type { Board, BoardUnit } from '../phases/board';
import type { Orders } from '../phases/orders';
import { lineUpStrikes, strikeTargetsOf, type Strike } from '../phases/strike';

export interface MeleeBreakdown extends Strike {
  unit: BoardUnit;
  odds: Forecast;
  /** The target is out of reach, so this is what a charge would do that brought every model to bear. */
  isSupposed: boolean;
  /** What the unit strikes besides the target. */
  others: Strike[];
}

/** The blows that striking now would deal, with their exact odds. */
export function meleeBreakdownOf(board: Board, unit: BoardUnit, target: BoardUnit, orders: Orders): MeleeBreakdown {
  const isSupposed = !strikeTargetsOf(board, unit).includes(target);
  const willCharge = board.game.phase !== 'fight' && (isSupposed || unit.status.charge === 'declared');
  const striker: BoardUnit = willCharge ? { ...unit, status: { ...unit.status, charge: 'made' } } : unit;
  const [main, ...others] = lineUpStrikes(board, striker, target, orders, isSupposed);
  return { ...main, unit, odds: forecast(main.plan), isSupposed, others };
}
