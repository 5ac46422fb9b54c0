import { pointOutline } from '../../../geometry/outline';
import { edgesOf } from '../../../geometry/polygon';
import { pointAlong } from '../../../geometry/route';
import { centreOf, direction, distance, minus, plus, scaled, type Vec } from '../../../geometry/vector';
import { best } from '../../../lists';
import { opponentOf } from '../../phases/pieces';
import type { Mover } from '../../phases/solver/propose';
import { OBJECTIVE_RANGE, type Objective } from '../../table/ground';
import { furthestTowards } from '../../tactics/vantages';
import { nearestEnemy } from '../bearings';
import type { Judge } from './judge';
import type { Thought } from './mind';
import { homeOf, nearestModel, ringRound } from './spots';
import { shortOf } from './ways';

/** Kept in hand at the edge of a range. */
const MARGIN = 0.25;

/** Behind each piece of tall terrain, and in the middle of it. */
export function sheltersOf({ board, side }: Thought, { unit, spread, typical }: Judge): Vec[] {
  return board.ground.features
    .filter(({ height }) => height >= typical.view.stature)
    .flatMap(({ region }) => {
      const middle = centreOf(region.points);
      const threat = nearestEnemy(board, unit, middle)?.extent ?? homeOf(board, opponentOf(side));
      const away = direction(minus(middle, threat));
      const depth = Math.max(...region.points.map(({ x, y }) => (x - middle.x) * away.x + (y - middle.y) * away.y));
      return [plus(middle, scaled(away, depth + spread / 2 + typical.outline.reach + MARGIN)), middle];
    });
}

/** Places just in range of a marker, the nearest first. */
function rimOf(marker: Objective, from: Vec): Vec[] {
  const back = minus(from, marker);
  if (!marker.area) return ringRound(marker, OBJECTIVE_RANGE - MARGIN, 4, Math.atan2(back.y, back.x));
  const { points } = marker.area;
  return [...points, ...edgesOf(points).map(centreOf)].sort((a, b) => distance(a, from) - distance(b, from));
}

/** The places that a unit has a reason to make for: markers, and the ranges at which it is best against its prey. */
export function goalsOf(
  { board, mind }: Thought,
  { unit, middle, spread, typical, job, lures }: Judge,
  reach: number,
): Vec[] {
  const shortfall = (marker: Objective): number => shortOf(marker, pointOutline(middle));
  const holds = board.ground.objectives
    .filter((marker) => marker === job?.marker || shortfall(marker) <= reach + spread + typical.outline.reach)
    .flatMap((marker) => [marker, ...rimOf(marker, middle).slice(0, shortfall(marker) <= reach ? 4 : 1)]);
  const attacks = lures.flatMap(({ target }) => {
    const { outline } = nearestModel(target, middle) ?? { outline: target.extent };
    const bases = outline.halfWidth + typical.outline.halfWidth;
    const ranges = mind.worths(unit, target).bands.map((band) => band - MARGIN - spread / 2);
    return [board.edition.engagementRange + spread + 2 * MARGIN, ...ranges]
      .filter((range, place) => place === 0 || Math.abs(distance(outline, middle) - bases - range) <= reach)
      .map((range) => plus(outline, scaled(direction(minus(middle, outline)), bases + range)));
  });
  return [...holds, ...attacks].map(({ x, y }) => ({ x, y }));
}

/** 11-WPN-HEAVY: as far towards its job, and towards its prey, as a unit can go and keep the bonus. */
export function creepsOf({ board }: Thought, { middle, job, lures }: Judge): Vec[] {
  const far = board.edition.attack.heavyMove - MARGIN / 2;
  return (far > 0 ? [job?.marker, lures[0]?.target.extent] : []).flatMap((goal) =>
    goal ? pointAlong(middle, [goal], far) : [],
  );
}

/** Where the unit's middle would be if the model nearest to that went as far as it could towards each goal. */
export function stopsTowards(movers: readonly Mover[], middle: Vec, goals: readonly Vec[]): (Vec | undefined)[] {
  const guide = best(movers, ({ start }) => -distance(start, middle));
  if (!guide) return [];
  const offset = minus(guide.start, middle);
  return goals.map((goal) => {
    const wish = plus(goal, offset);
    const route = distance(wish, guide.start) > guide.range && guide.isOpen(wish) ? guide.routes.routeTo(wish) : null;
    const stop = furthestTowards(guide, route ? pointAlong(guide.start, route, guide.range) : wish);
    return stop && minus(stop, offset);
  });
}
