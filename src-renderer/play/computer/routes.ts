import { outlineAt } from '#shared/geometry/outline';
import { distance, minus, pathLength, plus, scaled, type Vec } from '#shared/geometry/vector';
import { unitById, type Board, type BoardModel } from '#shared/tabletop/phases/board';
import type { CommandOf } from '#shared/tabletop/phases/commands';

export interface Route {
  model: BoardModel;
  /** From where it stands. */
  points: Vec[];
  facing: number;
}

export function routesOf(board: Board, { unitId, paths }: CommandOf<'move'>): Route[] {
  return (unitById(board, unitId)?.models ?? []).flatMap((model) => {
    const path = paths.find(({ modelId }) => modelId === model.id);
    return path ? [{ model, points: [model.outline, ...path.through], facing: path.facing }] : [];
  });
}

/** The model once it has gone a share of its way. It turns by the shorter side as it goes. */
export function partWay({ model, points, facing }: Route, share: number): BoardModel {
  let left = share * pathLength(points);
  let at: Vec = model.outline;
  for (const point of points) {
    const leg = distance(at, point);
    if (leg > 0) at = plus(at, scaled(minus(point, at), Math.min(1, left / leg)));
    left = Math.max(0, left - leg);
  }
  const from = model.outline.facing;
  const turn = ((((facing - from) % 360) + 540) % 360) - 180;
  return { ...model, outline: outlineAt(model.size, { x: at.x, y: at.y, facing: from + share * turn }) };
}
