import { sum } from '../../../lists';
import type { Board, BoardUnit } from '../../phases/board';
import { engagedWith } from '../../phases/distances';
import { NO_ORDERS, type Orders } from '../../phases/orders';
import type { Side } from '../../phases/pieces';
import { whyCannotShoot } from '../../phases/shooting';
import { lineUpShot, type Shot } from '../../phases/shot';
import { reachOf } from '../../phases/targeting';

/** One unit firing all that it can at one target. */
export interface FireCell {
  unit: BoardUnit;
  target: BoardUnit;
  /** What the `shoot` command must carry to make this shot. */
  orders: Orders;
  shot: Shot;
}

export interface FireGrid {
  board: Board;
  shooters: BoardUnit[];
  targets: BoardUnit[];
  /** Only for the pairs where something fires. */
  cells: FireCell[];
}

export interface GridOptions {
  /** Left out: every unit that may shoot now. */
  shooterIds?: readonly string[];
  /** By unit. A plan gives each unit one target, so splits are left out. */
  orders?: Readonly<Record<string, Orders>>;
}

export function fireGridOf(board: Board, side: Side, { shooterIds, orders = {} }: GridOptions = {}): FireGrid {
  const standing = board.units.filter(({ models }) => models.length > 0);
  const targets = standing.filter((unit) => unit.side !== side);
  const shooters = standing.filter(
    (unit) => unit.side === side && (shooterIds ? shooterIds.includes(unit.id) : !whyCannotShoot(board, unit)),
  );
  const cells = shooters.flatMap((unit) => {
    const foes = engagedWith(board, unit);
    const { splits: _splits, ...whole } = orders[unit.id] ?? NO_ORDERS;
    return targets.flatMap((target) => {
      if (reachOf(board, unit, target, foes) !== 'in-range') return [];
      const shot = lineUpShot(board, unit, target, whole);
      return shot.plan.groups.length > 0 ? { unit, target, orders: whole, shot } : [];
    });
  });
  return { board, shooters, targets, cells };
}

/** About what a wound costs across an army, for a unit that its roster gives no points. */
export const POINTS_PER_WOUND = 10;

export function pointsOf({ sheets, members }: BoardUnit): number {
  return sum(
    sheets,
    (sheet) =>
      sheet.points || POINTS_PER_WOUND * sum(members, (member) => (member.sheet === sheet ? member.stats.wounds : 0)),
  );
}
