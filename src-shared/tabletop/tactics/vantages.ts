import { corners, shrunk } from '../../geometry/outline';
import type { Spot } from '../../geometry/placement-layout';
import { edgesOf } from '../../geometry/polygon';
import { pointAlong } from '../../geometry/route';
import { atAngle, centreOf, distance, dot, plus, scaled, type Vec } from '../../geometry/vector';
import { best, times } from '../../lists';
import type { BoardModel } from '../phases/board';
import { AIRCRAFT_MINIMUM } from '../phases/moving/goals';
import type { Mover } from '../phases/solver/mover';
import { mustFly, type MoveReach } from './reach';
import { modelAt } from './suppose';

/** The shares of its move at which a model tries to stop, until it finds room. */
const STOPS = [1, 0.92, 0.84, 0.72, 0.6, 0.45, 0.3];
const FLIGHT_STEP = 3;
/** From a ruin's corner to where a base stands wholly inside it and clear of its walls. */
const WALL_ROOM = 0.35;

/** The furthest that a model gets towards a goal: round what is in the way, or else straight up to it. */
export function furthestTowards(mover: Mover, goal: Vec): Spot | undefined {
  const { start, range, routes } = mover;
  const ahead = pointAlong(start, [goal], range);
  if (mover.wayTo(ahead)) return ahead;
  const route = mover.isOpen(ahead) ? routes.routeTo(ahead) : null;
  for (const share of STOPS) {
    const stops = [...(route ? [route] : []), [ahead]].map((way) => pointAlong(start, way, share * range));
    const stop = stops.find((at) => mover.wayTo(at));
    if (stop) return stop;
  }
  return undefined;
}

/** TER-RUIN-3: a model looks out of a ruin only from wholly inside it, which the edge of its move may not be. */
function lookouts({ board }: MoveReach, { base, range }: Mover, span: number): Vec[] {
  return board.ground.features
    .flatMap(({ type, region }) => (type === 'ruin' ? region.parts : []))
    .filter((part) => distance(part, base) <= part.reach + range + span)
    .flatMap((part) => {
      const inner = corners(shrunk(part, Math.SQRT2 * (base.reach + WALL_ROOM)));
      return [...inner, ...edgesOf(inner).map(centreOf)];
    });
}

/**
 * Some of a unit's models at places that they can move to, for finding what they could then see and shoot: the edge of
 * their move in each of `ways` directions, and places inside the ruins that they can enter. Each is a legal move.
 */
export function vantagesOf(reach: MoveReach, movers: readonly Mover[], ways: number): BoardModel[] {
  const { board, unit } = reach;
  const [lead] = movers;
  if (!lead || !reach.mayMove) return [];
  if (mustFly(reach)) {
    const steps = Math.ceil((2 * board.ground.edge.reach) / FLIGHT_STEP);
    return times(steps, (step) => plus(lead.start, scaled(lead.base.ahead, AIRCRAFT_MINIMUM + step * FLIGHT_STEP)))
      .filter((at) => reach.standAt(at, lead.model.id))
      .map((at) => modelAt(board, lead.model, at));
  }
  const found: BoardModel[] = [];
  const add = ({ model }: Mover, at: Spot, apart: number): void => {
    if (found.every(({ outline }) => distance(outline, at) > apart)) found.push(modelAt(board, model, at));
  };
  for (let way = 0; way < ways; way++) {
    const heading = atAngle((2 * Math.PI * way) / ways);
    const mover = best(movers, ({ start, range }) => dot(start, heading) + range) ?? lead;
    const at = furthestTowards(mover, plus(mover.start, scaled(heading, mover.range)));
    if (at) add(mover, at, 0.25);
  }
  const onEdge = found.splice(0);
  for (const at of lookouts(reach, lead, 2 * unit.extent.reach)) {
    const mover = best(movers, ({ start, range }) => range - distance(start, at)) ?? lead;
    if (mover.wayTo(at)) add(mover, at, 48 / ways);
  }
  return [...onEdge, ...found];
}
