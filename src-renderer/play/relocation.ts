import {
  atAngle,
  centreOf,
  minus,
  pathLength,
  perpendicular,
  plus,
  radians,
  scaled,
  type Vec,
} from '#shared/geometry/vector';
import { best } from '#shared/lists';
import type { Refused } from '#shared/result';
import { unitById, unitIdOf, type Board, type BoardModel } from '#shared/tabletop/phases/board';
import type { Command, Path } from '#shared/tabletop/phases/commands';
import { allowancesOf, tryMoving } from '#shared/tabletop/phases/movement';
import { formUp, tryPlacing, whyUnfit } from '#shared/tabletop/phases/placing';
import type { Slide } from './table-tool';

/** Models held somewhere new: what the table would look like, and the command that would make it so. */
export interface Relocation {
  command: Command;
  after: Board;
  refused: Refused | null;
  paths: readonly Path[];
  /** The models as they stand now, before it. */
  origins: BoardModel[];
  /** For the model with the least to spare. Null for a unit that comes from off the table. */
  travel: { spent: number; allowance: number } | null;
}

export function modelsById(board: Board, ids: readonly string[]): BoardModel[] {
  const wanted = new Set(ids);
  return board.units.flatMap((unit) => unit.models.filter(({ id }) => wanted.has(id)));
}

/** The paths so far, each taken on by a slide from where it ends. */
export function slidPaths(board: Board, soFar: readonly Path[], { modelIds, by, turn }: Slide): Path[] {
  const starts = modelsById(board, modelIds).map(({ id, outline }) => {
    const path = soFar.find(({ modelId }) => modelId === id);
    return {
      id,
      at: path?.through.at(-1) ?? outline,
      facing: path?.facing ?? outline.facing,
      through: path?.through ?? [],
    };
  });
  const middle = centreOf(starts.map(({ at }) => at));
  const axis = atAngle(radians(turn));
  const turned = (point: Vec): Vec => {
    const { x, y } = minus(point, middle);
    return plus(middle, plus(scaled(axis, x), scaled(perpendicular(axis), y)));
  };
  const slid = starts.map(({ id, at, facing, through }) => ({
    modelId: id,
    through: [...through, plus(turn === 0 ? at : turned(at), by)],
    facing: (facing + turn) % 360,
  }));
  return [...soFar.filter(({ modelId }) => !modelIds.includes(modelId)), ...slid];
}

/** In set-up models are simply put down; after it the same paths are a move. */
export function relocate(board: Board, paths: readonly Path[]): Relocation {
  const origins = modelsById(
    board,
    paths.map(({ modelId }) => modelId),
  );
  const travelOf = (spentBy: (model: BoardModel) => number): Relocation['travel'] => {
    const travels = board.units.flatMap((owner) => {
      const own = origins.filter(({ unitId }) => unitId === owner.id);
      if (own.length === 0) return [];
      const allowanceOf = allowancesOf(board, owner);
      return own.map((model) => ({ spent: spentBy(model), allowance: allowanceOf(model) }));
    });
    return best(travels, ({ spent, allowance }) => spent - allowance) ?? null;
  };

  const unit = unitById(board, unitIdOf(paths[0]?.modelId ?? ''));
  if (board.game.phase !== 'setup' && unit) {
    const { after, refused, event } = tryMoving(board, unit, paths);
    const command: Command = { type: 'move', unitId: unit.id, paths: [...paths] };
    return { command, after, refused, paths, origins, travel: travelOf(({ id }) => event.spent[id] ?? 0) };
  }
  const poses = Object.fromEntries(
    paths.flatMap(({ modelId, through, facing }) => through.slice(-1).map(({ x, y }) => [modelId, { x, y, facing }])),
  );
  const { after, refused } = tryPlacing(board, poses);
  const travel = travelOf(({ id, outline }) => pathLength([outline, poses[id] ?? outline]));
  return { command: { type: 'place', poses }, after, refused, paths, origins, travel };
}

/** A unit carried from the roster, formed up around a point. */
export function carried(board: Board, unitId: string, at: Vec): Relocation | null {
  const unit = unitById(board, unitId);
  if (!unit) return null;
  const poses = formUp(unit, at, board.ground);
  const { after, refused } = tryPlacing(board, poses);
  const paths = Object.entries(poses).map(([modelId, { x, y, facing }]) => ({ modelId, through: [{ x, y }], facing }));
  return {
    command: { type: 'place', poses },
    after,
    refused: whyUnfit(unit) ?? refused,
    paths,
    origins: [],
    travel: null,
  };
}
