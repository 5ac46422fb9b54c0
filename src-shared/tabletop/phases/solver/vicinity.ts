import type { Footing, Outline } from '../../../geometry/outline';
import { spotAt, standingAt, type Cohesion, type Spot } from '../../../geometry/placement-layout';
import { blockerOf, keepoutOf, keepoutsNear, type Keepout } from '../../../geometry/route-keepout';
import { within } from '../../../geometry/tolerance';
import { lengthOf, type Vec } from '../../../geometry/vector';
import { isSolid } from '../../table/footing';
import type { Board, BoardUnit } from '../board';
import { VERTICAL_RANGE } from '../distances';
import type { Poses } from '../pieces';
import type { Stance } from '../standing';

/** COH-1 */
export function cohesionOf({ edition }: Board, count: number): Cohesion {
  return {
    range: edition.coherencyRange,
    height: VERTICAL_RANGE,
    neighbours: edition.neighboursNeeded(count),
    span: edition.coherencySpan,
  };
}

export function stanceAt({ id, kind, sheet }: Omit<Stance, 'outline' | 'z'>, base: Footing, at: Spot): Stance {
  return { id, kind, sheet, outline: standingAt(base, at), z: at.z ?? 0 };
}

export function isAround(outline: Outline, at: Vec, range: number): boolean {
  return within(lengthOf(outline.x - at.x, outline.y - at.y) - outline.reach, range);
}

/** The board without a unit, and without all that is further than `range` from a point. The rules judge it far faster. */
export function vicinityOf(board: Board, unit: BoardUnit, at: Vec, range: number): Board {
  const isClose = (outline: Outline): boolean => isAround(outline, at, range);
  const { features, walls } = board.ground;
  return {
    ...board,
    units: board.units.filter(({ id, models, extent }) => id !== unit.id && models.length > 0 && isClose(extent)),
    ground: {
      ...board.ground,
      walls: walls.filter(isClose),
      features: features.filter(
        (each) =>
          each.region.parts.some(isClose) ||
          each.walls.some(isClose) ||
          each.floors.some(({ region }) => region.parts.some(isClose)),
      ),
    },
  };
}

/** For judging one unit's move many times over: each trial copies the game's poses, and needs only that unit's. */
export function withPosesOf(board: Board, { id, models, status }: BoardUnit): Board {
  const { game } = board;
  const poses: Poses = {};
  for (const { id: modelId, outline, z } of models) poses[modelId] = poseOf(spotAt(outline, z), outline.facing);
  return { ...board, game: { ...game, poses, units: { [id]: status } } };
}

/** Side of the squares into which keep-outs are sorted, so that a point is tested against only a few. */
const CELL = 2;

/**
 * A quick test for most of what denies a base a place on the ground: models, walls, debris and the berth that each unit
 * is given. It only spares the rules work, since what it lets by is still put to them.
 */
export function sieveFor(board: Board, base: Footing, berthOf: (unit: BoardUnit) => number): (at: Spot) => boolean {
  const { walls, features } = board.ground;
  const debris = features.filter((each) => isSolid(each) && each.type !== 'hill').flatMap(({ region }) => region.parts);
  const terrain = board.game.mode === 'sandbox' ? [] : [...walls, ...debris];
  const keepouts = terrain.map((outline) => keepoutOf(base, { outline, margin: 0 }));
  for (const unit of board.units) {
    const margin = berthOf(unit);
    for (const { outline, z } of unit.models) if (z === 0) keepouts.push(keepoutOf(base, { outline, margin }));
  }
  const cells = new Map<number, Keepout[]>();
  return (at) => {
    const { x, y, z } = at;
    if (z) return true;
    const column = Math.round(x / CELL);
    const row = Math.round(y / CELL);
    let near = cells.get(1000 * row + column);
    if (!near) {
      near = keepoutsNear(keepouts, { x: column * CELL, y: row * CELL }, CELL * 0.71);
      cells.set(1000 * row + column, near);
    }
    return !blockerOf(near, { fromX: x, fromY: y, toX: x, toY: y });
  };
}

/** Remembers one answer for each key. */
export function remembered<Value>(store: Map<string, Value>, key: string, make: () => Value): Value {
  if (!store.has(key)) store.set(key, make());
  return store.get(key) as Value;
}

/** Bases with the same key meet the same obstacles in the same places. */
export function baseKey({ shape, halfLength, halfWidth, facing }: Footing): string {
  return `${shape} ${halfLength} ${halfWidth} ${shape === 'round' ? 0 : facing}`;
}

/** The same facing, within half a turn of 0. */
export function wrapped(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

export function poseOf({ x, y, z }: Spot, facing: number): Poses[string] {
  return z ? { x, y, facing, z } : { x, y, facing };
}
