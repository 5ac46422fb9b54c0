import { outlineAt } from '../../../geometry/outline';
import { chartOf, routesFrom, type Routes } from '../../../geometry/route';
import { isFree } from '../../../geometry/route-keepout';
import { distance, type Vec } from '../../../geometry/vector';
import type { Board, BoardUnit } from '../../phases/board';
import { flies } from '../../phases/contact';
import { obstaclesFor } from '../../phases/moving/obstacles';
import { remembered } from '../../phases/solver/vicinity';
import { OBJECTIVE_RANGE, type Ground, type Objective } from '../../table/ground';
import { withModels } from '../../tactics/suppose';
import { ringRound } from './spots';

/** How far a unit has to go from a place to be in range of a marker. */
export type WayTo = (marker: Objective, from: Vec) => number;

/** For a place that the search does not get to, such as one hard against a wall. */
const USUAL_DETOUR = 1.3;

const searches = new WeakMap<Ground, Map<string, Routes | null>>();

/** A tank that measured straight lines would park behind the first ruin, so it measures round what it cannot cross. */
export function waysOf(board: Board, unit: BoardUnit): WayTo {
  const { ground } = board;
  const [model] = withModels(board, unit).unit.models;
  const obstacles =
    model && !flies(unit)
      ? obstaclesFor({ ...board, units: [] }, unit, model, { kind: 'normal' }).filter(({ height }) => height !== 0)
      : [];
  const isHampered = ground.walls.some((wall) => obstacles.some(({ outline }) => outline === wall));
  if (!model || !isHampered) return (marker, from) => Math.max(0, distance(from, marker) - OBJECTIVE_RANGE);
  const known = searches.get(ground) ?? new Map<string, Routes | null>();
  searches.set(ground, known);
  const radius = Math.round(2 * model.size.halfWidth) / 2;
  return (marker, from) => {
    const straight = distance(from, marker);
    if (straight <= OBJECTIVE_RANGE + radius) return 0;
    const routes = remembered(known, [radius, obstacles.length, marker.x, marker.y].join(), () => {
      const base = outlineAt({ shape: 'round', halfLength: radius, halfWidth: radius }, { ...marker, facing: 0 });
      const chart = chartOf(base, obstacles, ground.edge);
      const start = [marker, ...ringRound(marker, OBJECTIVE_RANGE, 8)].find((at) => isFree(chart.keepouts, at));
      return start ? routesFrom(chart, start, ground.edge.reach) : null;
    });
    const length = routes?.lengthTo(from) ?? Infinity;
    return Math.max(straight, Number.isFinite(length) ? length : USUAL_DETOUR * straight) - OBJECTIVE_RANGE - radius;
  };
}
