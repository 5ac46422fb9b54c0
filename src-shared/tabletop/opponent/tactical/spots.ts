import { atAngle, centreOf, plus, scaled, type Vec } from '../../../geometry/vector';
import { best, times } from '../../../lists';
import type { Board, BoardModel, BoardUnit } from '../../phases/board';
import type { Side } from '../../phases/pieces';

export function homeOf({ ground }: Board, side: Side): Vec {
  const zone = ground.zones[side];
  return zone ? centreOf(zone.points) : ground.edge;
}

export function ringRound(centre: Vec, radius: number, count: number, turn: number = 0): Vec[] {
  return times(count, (way) => plus(centre, scaled(atAngle(turn + (2 * Math.PI * way) / count), radius)));
}

export function gridOver({ table }: Board, across: number): Vec[] {
  return times(across * across, (cell) => ({
    x: (((cell % across) + 0.5) * table.width) / across,
    y: ((Math.floor(cell / across) + 0.5) * table.height) / across,
  }));
}

export function nearestModel({ models }: BoardUnit, at: Vec): BoardModel | undefined {
  return best(models, ({ outline }) => -((outline.x - at.x) ** 2 + (outline.y - at.y) ** 2));
}
