import { outlineAt, pointOutline, type Outline } from '../../../geometry/outline';
import { chartOf, isInRoom, routesFrom, type Chart, type Routes } from '../../../geometry/route';
import { passesWithin } from '../../../geometry/gap';
import { isFree, type Obstacle } from '../../../geometry/route-keepout';
import { distance, minus, type Vec } from '../../../geometry/vector';
import { onceEach } from '../../../once-each';
import type { Board, BoardModel, BoardUnit } from '../../phases/board';
import { flies } from '../../phases/contact';
import { obstaclesFor } from '../../phases/moving/obstacles';
import { remembered } from '../../phases/solver/vicinity';
import { gapToObjective, OBJECTIVE_RANGE, type Ground, type Objective } from '../../table/ground';
import { withModels } from '../../tactics/suppose';
import { nearestModel, ringRound } from './spots';

/** How far a unit has to go from a place. */
export interface Ways {
  /** To be in range of a marker. */
  toMarker(marker: Objective, from: Vec): number;
  /** To the nearest base of an enemy. */
  toUnit(target: BoardUnit, from: Vec): number;
  /** What a wall in the way adds to a charge at that enemy. */
  roundWalls(target: BoardUnit, from: Vec): number;
}

/** For a place that the search does not get to, as a share of the straight line. */
const USUAL_DETOUR = 0.5;
/** Goals are rounded to a grid of this many inches, so that searches are shared. */
const GRID = 4;

interface Atlas {
  chart: Chart;
  searches: Map<string, Routes | null>;
}

const atlasesOf = onceEach<Ground, Map<string, Atlas>>(() => new Map());

/** A tank that measured straight lines would park behind the first ruin, so this adds the way round what it cannot cross. */
function detoursOf(
  { ground }: Board,
  model: BoardModel,
  obstacles: readonly Obstacle[],
): (goal: Vec, from: Vec) => number {
  // Rounded down, so that wherever the model can stand is open on the chart.
  const radius = Math.floor(4 * model.size.halfWidth) / 4;
  const { chart, searches } = remembered(atlasesOf(ground), `${radius} ${obstacles.length}`, () => {
    const base = outlineAt({ shape: 'round', halfLength: radius, halfWidth: radius }, { x: 0, y: 0, facing: 0 });
    return { chart: chartOf(base, obstacles, ground.edge), searches: new Map() };
  });
  return (goal, from) => {
    const isOpen = (at: Vec): boolean => isInRoom(chart.room, at) && isFree(chart.keepouts, at);
    const routes = remembered(searches, `${goal.x} ${goal.y}`, () => {
      const start = [goal, ...ringRound(goal, OBJECTIVE_RANGE, 8)].find(isOpen);
      return start ? routesFrom(chart, start, 2 * ground.edge.reach) : null;
    });
    const [length, straight] = [routes?.lengthTo(from) ?? Infinity, distance(goal, from)];
    return Number.isFinite(length) ? Math.max(0, length - straight) : USUAL_DETOUR * straight;
  };
}

/** How far a base is from being in range of a marker, as the crow flies. */
export function shortOf(marker: Objective, base: Outline): number {
  return Math.max(0, gapToObjective(marker, base) - (marker.area ? 0 : OBJECTIVE_RANGE));
}

export function waysOf(board: Board, unit: BoardUnit): Ways {
  const [model] = withModels(board, unit).unit.models;
  const obstacles =
    !model || flies(unit)
      ? []
      : obstaclesFor({ ...board, units: [] }, unit, model, { kind: 'normal' }).filter(({ height }) => height !== 0);
  const walls = board.ground.walls.filter((wall) => obstacles.some(({ outline }) => outline === wall));
  const detour = model && walls.length > 0 ? detoursOf(board, model, obstacles) : () => 0;
  const radius = model?.size.halfWidth ?? 0;
  return {
    toMarker(marker, from) {
      const straight = shortOf(marker, pointOutline(from)) - radius;
      return straight > 0 ? straight + detour(marker, from) : 0;
    },
    roundWalls(target, from) {
      const to = walls.length > 0 ? nearestModel(target, from)?.outline : undefined;
      const crossed = to && walls.find((wall) => passesWithin(pointOutline(from), minus(to, from), wall, 0));
      return crossed ? crossed.halfLength + radius : 0;
    },
    toUnit(target, from) {
      const { outline } = nearestModel(target, from) ?? { outline: target.extent };
      const straight = Math.max(0, distance(from, outline) - outline.halfWidth - radius);
      const goal = { x: GRID * Math.round(target.extent.x / GRID), y: GRID * Math.round(target.extent.y / GRID) };
      return straight + Math.min(detour(goal, from), 2 * straight);
    },
  };
}
