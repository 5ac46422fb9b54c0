import { gap } from '../../../geometry/gap';
import { boundsOf, furthest } from '../../../geometry/outline';
import { centreOf, direction, distance, minus, plus, scaled, type Vec } from '../../../geometry/vector';
import { best } from '../../../lists';
import { isAtObjective, type Ground } from '../../table/ground';
import type { Arrival } from '../agenda';
import { enemiesOf, unitById, unitsOf, type Board, type BoardUnit } from '../board';
import { hullOf } from '../moving/set-up';
import { opponentOf, type Side } from '../pieces';

const EDGE_DISTANCE = 7;

/** Towards the enemy's zone, squared to the table. With no zones, the first side has the bottom edge. */
export function facingOf({ zones }: Pick<Ground, 'zones'>, side: Side): number {
  const [own, other] = [zones[side], zones[opponentOf(side)]];
  if (!own || !other) return side === 0 ? -90 : 90;
  const { x, y } = minus(centreOf(other.points), centreOf(own.points));
  return Math.abs(x) > Math.abs(y) ? (x > 0 ? 0 : 180) : y > 0 ? 90 : -90;
}

/** A unit's share of the way along its side's zone or table edge. */
export function homeOf({ table: { width, height }, ground, units }: Board, unit: BoardUnit): Vec {
  const army = units.filter(({ side }) => side === unit.side);
  const share = (army.findIndex(({ id }) => id === unit.id) + 1) / (army.length + 1);
  const zone = ground.zones[unit.side];
  const edge = unit.side === 0 ? height - EDGE_DISTANCE : EDGE_DISTANCE;
  const { left, top, right, bottom } = zone ? boundsOf(zone.parts) : { left: 0, right: width, top: edge, bottom: edge };
  const isWide = right - left >= bottom - top;
  return { x: left + (right - left) * (isWide ? share : 0.5), y: top + (bottom - top) * (isWide ? 0.5 : share) };
}

/** Passengers get out towards the nearest enemy, or from a wreck away from it. */
function doorOf(board: Board, unit: BoardUnit, transportId: string): Vec | undefined {
  const hull = hullOf(board, transportId);
  if (!hull) return undefined;
  const enemy = best(enemiesOf(board, unit), ({ extent }) => -gap(hull, extent) - distance(hull, extent));
  const isWreck = unitById(board, transportId)?.models.length === 0;
  const outward = scaled(enemy ? direction(minus(enemy.extent, hull)) : hull.ahead, isWreck ? -1 : 1);
  return plus(furthest(hull, outward), outward);
}

/** Where a unit looks for room first when its player has not said. Reserves make for a marker that no friend is on. */
export function landingOf(board: Board, unit: BoardUnit, arrival: Arrival): Vec {
  const { edge, objectives } = board.ground;
  if (arrival.kind === 'deploy') return homeOf(board, unit);
  if (arrival.kind === 'disembark') return doorOf(board, unit, arrival.transportId) ?? homeOf(board, unit);
  const open = objectives.filter(
    (marker) =>
      !unitsOf(board, unit.side).some((own) => own.models.some(({ outline }) => isAtObjective(marker, outline))),
  );
  const { x, y } = best(open, (marker) => -distance(marker, edge)) ?? edge;
  return { x, y };
}
