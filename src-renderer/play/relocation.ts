import { outlineAt } from '#shared/geometry/outline';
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
import { best, unique } from '#shared/lists';
import { refuse, type Refused } from '#shared/result';
import { SIDE_NAMES } from '#shared/session/sides';
import { trySettingUp } from '#shared/tabletop/phases/arrivals';
import { unitById, unitIdOf, type Board, type BoardModel } from '#shared/tabletop/phases/board';
import type { Command } from '#shared/tabletop/phases/commands';
import { allowancesOf, escapingModels, tryMoving } from '#shared/tabletop/phases/move-legality';
import type { Path, Poses } from '#shared/tabletop/phases/pieces';
import { tryPlacing } from '#shared/tabletop/phases/placing';
import { tryRepositioning } from '#shared/tabletop/phases/rulings';
import { floorsUnder } from '#shared/tabletop/table/footing';
import type { Snap } from '#shared/tabletop/tactics/snap';
import { isOurs } from './seating';
import type { Slide } from './table-tool';

/** Models held somewhere new: what the table would look like, and the command that would make it so. */
export interface Relocation {
  command: Command;
  after: Board;
  refused: Refused | null;
  paths: readonly Path[];
  /** The models as they stand now, before it. */
  origins: BoardModel[];
  /** For the model with the least to spare. Null where no allowance applies. */
  travel: { spent: number; allowance: number } | null;
  /** The models that would take a Desperate Escape test. */
  escapingIds: string[];
  /** The line that it has been drawn onto. */
  snap?: Snap;
}

export function modelsById(board: Board, ids: readonly string[]): BoardModel[] {
  const wanted = new Set(ids);
  const unitIds = new Set(ids.map(unitIdOf));
  return board.units.flatMap((unit) => (unitIds.has(unit.id) ? unit.models.filter(({ id }) => wanted.has(id)) : []));
}

export function posesAtEnds(paths: readonly Path[]): Poses {
  return Object.fromEntries(
    paths.flatMap(({ modelId, through, facing, z }) =>
      through.slice(-1).map(({ x, y }) => [modelId, { x, y, facing, ...(z ? { z } : {}) }]),
    ),
  );
}

export function pathsInto(poses: Poses): Path[] {
  return Object.entries(poses).map(([modelId, { x, y, ...rest }]) => ({ modelId, through: [{ x, y }], ...rest }));
}

/** The paths so far, each taken on by a slide from where it ends. A model keeps its floor while that is under it. */
export function slidPaths(board: Board, soFar: readonly Path[], { modelIds, by, turn, z }: Slide): Path[] {
  const ends = posesAtEnds(soFar);
  const starts = modelIds.flatMap((id) => {
    const member = unitById(board, unitIdOf(id))?.members.find((each) => each.id === id);
    const pose = board.game.slain[id] ? undefined : (ends[id] ?? board.game.poses[id]);
    const through = soFar.find(({ modelId }) => modelId === id)?.through ?? [];
    return member && pose ? { id, size: member.size, pose, through } : [];
  });
  const middle = centreOf(starts.map(({ pose }) => pose));
  const axis = atAngle(radians(turn));
  const turned = (point: Vec): Vec => {
    const { x, y } = minus(point, middle);
    return plus(middle, plus(scaled(axis, x), scaled(perpendicular(axis), y)));
  };
  const slid = starts.map(({ id, size, pose, through }) => {
    const end = plus(turn === 0 ? pose : turned(pose), by);
    const facing = (pose.facing + turn) % 360;
    const floor = z ?? pose.z ?? 0;
    const isUp = floor > 0 && floorsUnder(board.ground, outlineAt(size, { ...end, facing })).includes(floor);
    return { modelId: id, through: [...through, end], facing, ...(isUp && { z: floor }) };
  });
  return [...soFar.filter(({ modelId }) => !modelIds.includes(modelId)), ...slid];
}

/** A sandbox, and a drill before it begins, where models are simply put down. */
export function isFreeSetUp({ game }: Board): boolean {
  return game.phase === 'setup' && !game.mission;
}

function whyNotOurs(board: Board, paths: readonly Path[]): Refused | null {
  const theirs = unique(paths.map(({ modelId }) => unitIdOf(modelId)))
    .map((id) => unitById(board, id))
    .find((unit) => unit && !isOurs(unit.side));
  return theirs ? refuse('not-ours', `${theirs.name} is for ${SIDE_NAMES[theirs.side]} to move`) : null;
}

/** The same paths are a placing, a set-up, a move or the referee's change, according to the moment. */
export function relocate(board: Board, paths: readonly Path[], isReferee: boolean = false): Relocation {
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
  const judged = (command: Command, { after, refused }: Pick<Relocation, 'after' | 'refused'>): Relocation => ({
    command,
    after,
    refused: command.type === 'reposition' ? refused : (whyNotOurs(board, paths) ?? refused),
    paths,
    origins,
    travel: null,
    escapingIds: [],
  });

  const unit = unitById(board, unitIdOf(paths[0]?.modelId ?? ''));
  const poses = posesAtEnds(paths);
  if (!unit || isFreeSetUp(board)) {
    const travel = travelOf(({ id, outline }) => pathLength([outline, poses[id] ?? outline]));
    return { ...judged({ type: 'place', poses }, tryPlacing(board, poses)), travel };
  }
  if (isReferee) return judged({ type: 'reposition', poses }, tryRepositioning(board, poses));
  if (unit.models.length === 0)
    return judged({ type: 'set-up', unitId: unit.id, poses }, trySettingUp(board, unit, poses));
  const trial = tryMoving(board, unit, paths);
  return {
    ...judged({ type: 'move', unitId: unit.id, paths: [...paths] }, trial),
    travel: travelOf(({ id }) => trial.event.spent[id] ?? 0),
    escapingIds: escapingModels(board, unit, paths).map(({ id }) => id),
  };
}
