import { atPose, movedTo, type Pose } from '../../../geometry/outline';
import { place } from '../../../geometry/placement';
import { spotAt, type Piece, type Spot } from '../../../geometry/placement-layout';
import { posesIn, sharedOut, type Shape } from '../../../geometry/placement-shapes';
import { pointAlong } from '../../../geometry/route';
import {
  atAngle,
  centreOf,
  distance,
  dot,
  length,
  minus,
  plus,
  radians,
  scaled,
  type Vec,
} from '../../../geometry/vector';
import { best, clamp, times } from '../../../lists';
import { floorsUnder } from '../../table/footing';
import type { Manoeuvre } from '../agenda';
import type { Board, BoardUnit } from '../board';
import { isAircraft } from '../contact';
import { pivotCost } from '../moving/cost';
import { AIRCRAFT_MINIMUM, AIRCRAFT_TURN } from '../moving/goals';
import { tryManoeuvre } from '../moving/manoeuvre';
import type { Path } from '../pieces';
import { LOOK_AHEAD, moversOf, pathOf, pathsTo, type Mover } from './mover';
import { cohesionOf, wrapped } from './vicinity';

/** Where the player wants a unit: its models shifted together. */
export interface Wish {
  by: Vec;
  /** Degrees clockwise about its middle. */
  turn?: number;
  /** The floor to end on. Without it, a model keeps to its floor for as long as that is under it. */
  z?: number;
  /** The models to move, if not all. */
  modelIds?: readonly string[];
}

/** Fewer than a set-up gets, as this runs on every pointer move. */
const TRIES_EACH = 200;
const FLIGHT_STEP = 0.5;

interface Task {
  board: Board;
  unit: BoardUnit;
  manoeuvre: Manoeuvre;
  movers: Mover[];
  /** Null for a model that is to stay where it is. */
  goals: (Spot | null)[];
}

function accepted(
  { board, unit, manoeuvre }: Pick<Task, 'board' | 'unit' | 'manoeuvre'>,
  paths: Path[] | null,
): Path[] | null {
  return paths && !tryManoeuvre(board, unit, manoeuvre, paths).refused ? paths : null;
}

/** AIR-1: straight ahead, as near to the distance asked for as there is room, and then the turn. */
function fly(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre, { by, turn = 0 }: Wish): Path[] | null {
  const [lead] = unit.models;
  const furthest = 2 * board.ground.edge.reach;
  const wanted = clamp(lead ? dot(lead.outline.ahead, by) : 0, AIRCRAFT_MINIMUM, Math.max(AIRCRAFT_MINIMUM, furthest));
  const others = times(
    Math.ceil((furthest - AIRCRAFT_MINIMUM) / FLIGHT_STEP),
    (step) => AIRCRAFT_MINIMUM + step * FLIGHT_STEP,
  );
  const distances = [wanted, ...others.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))];
  for (const veer of new Set([clamp(wrapped(turn), -AIRCRAFT_TURN, AIRCRAFT_TURN), 0])) {
    const facings = unit.models.map(({ outline }) => wrapped(outline.facing + veer));
    const movers = moversOf(board, unit, manoeuvre, facings);
    for (const far of distances) {
      const ends = unit.models.map(({ outline }) => plus(outline, scaled(outline.ahead, far)));
      const paths = accepted({ board, unit, manoeuvre }, pathsTo(movers, ends));
      if (paths) return paths;
    }
  }
  return null;
}

function straightTowards({ start }: Mover, goal: Spot, far: number): Spot {
  return spotAt(pointAlong(start, [goal], far), goal.z);
}

/** As far towards a goal as a model gets, starting round whatever is in the way if it can see how. */
export function headFor(mover: Mover, goal: Spot, range: number = mover.range): Spot {
  const ahead = straightTowards(mover, goal, range + LOOK_AHEAD / 2);
  if (distance(mover.start, goal) <= range && mover.wayTo(goal)) return goal;
  const route = mover.routes.routeTo(goal) ?? mover.routes.routeTo(ahead);
  return route ? spotAt(pointAlong(mover.start, route, range), goal.z) : straightTowards(mover, goal, range);
}

function slide(task: Task): Path[] | null {
  const paths: Path[] = [];
  for (const [index, mover] of task.movers.entries()) {
    const goal = task.goals[index];
    if (!goal) continue;
    const end =
      task.board.isWaived || distance(mover.start, goal) <= mover.range
        ? goal
        : straightTowards(mover, goal, mover.range);
    if (!task.board.isWaived && !mover.goesStraight(end)) return null;
    paths.push(pathOf(mover, [{ x: end.x, y: end.y }], end.z));
  }
  return accepted(task, paths);
}

function flow(task: Task, wishOf: (mover: Mover, goal: Spot) => Spot): Path[] | null {
  const { board, movers, goals } = task;
  const pieces = movers.map((mover, index): Piece => {
    const { base, start } = mover;
    const goal = goals[index];
    if (!goal) return { base, wish: start, isPinned: true, allows: () => true };
    return {
      base,
      wish: wishOf(mover, goal),
      allows: (at) => mover.wayTo(at) !== null,
      home: start,
      leash: mover.range,
      isOpen: mover.isOpen,
    };
  });
  const spots = place(pieces, cohesionOf(board, movers.length), TRIES_EACH);
  const paths = spots && pathsTo(movers, spots);
  // Staying put is still a move (MOVE-4), and a command needs a path.
  const staying = (): Path[] =>
    movers.map((mover) => pathOf(mover, [{ x: mover.start.x, y: mover.start.y }], mover.start.z));
  return accepted(task, paths?.length === 0 ? staying() : paths);
}

/** Each model by its own way; then all by the way of the middle one, so as not to part round a building; then less far. */
function solve(task: Task): Path[] | null {
  const { movers, goals, manoeuvre } = task;
  const found = slide(task) ?? flow(task, (mover, goal) => headFor(mover, goal));
  if (found) return found;
  const middle = centreOf(movers.map(({ start }) => start));
  const guide = best(movers, ({ start }) => -distance(start, middle));
  if (!guide) return null;
  const lead = minus(headFor(guide, goals[movers.indexOf(guide)] ?? guide.start), guide.start);
  const shifts = [1, 0.6, 0.3, 0].map((share) => scaled(lead, share));
  // A unit that must get clear takes any way out, the nearest to its heading first.
  const ways = manoeuvre.kind === 'fall-back' ? times(8, (way) => scaled(atAngle(radians(45 * way)), guide.range)) : [];
  for (const by of [...shifts, ...ways.sort((a, b) => dot(b, lead) - dot(a, lead))]) {
    const paths = flow(task, (mover, { z }) =>
      length(by) > 0 ? straightTowards(mover, spotAt(plus(mover.start, by), z), mover.range) : mover.start,
    );
    if (paths) return paths;
  }
  return null;
}

/** With the facings asked for if that can be done, and otherwise without the turns that cost distance (MOVE-8). */
function moveTo(
  board: Board,
  unit: BoardUnit,
  manoeuvre: Manoeuvre,
  poses: readonly (Pose | null)[],
  z?: number,
): Path[] | null {
  const wanted = unit.models.map(({ outline }, index) => poses[index]?.facing ?? outline.facing);
  const free = unit.models.map((model, index) =>
    pivotCost(board, model) > 0 ? model.outline.facing : (wanted[index] ?? 0),
  );
  const goals = unit.models.map((model, index) => {
    const pose = poses[index];
    if (!pose) return null;
    const isHeld = model.z > 0 && floorsUnder(board.ground, movedTo(model.outline, pose.x, pose.y)).includes(model.z);
    return { x: pose.x, y: pose.y, z: z ?? (isHeld ? model.z : 0) };
  });
  const attempt = (facings: number[]): Path[] | null =>
    solve({ board, unit, manoeuvre, goals, movers: moversOf(board, unit, manoeuvre, facings) });
  return attempt(wanted) ?? (free.some((facing, index) => facing !== wanted[index]) ? attempt(free) : null);
}

/** The slide itself if it is legal, and otherwise the nearest legal move to it. Null if the unit has none. */
export function proposeMove(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre, wish: Wish): Path[] | null {
  const { by, turn = 0, z, modelIds } = wish;
  const moving = unit.models.filter(({ id }) => modelIds?.includes(id) ?? true);
  if (moving.length === 0 || ![by.x, by.y, turn].every(Number.isFinite)) return null;
  if (isAircraft(unit) && board.game.mission !== null) return fly(board, unit, manoeuvre, wish);
  const middle = centreOf(moving.map(({ outline }) => outline));
  const poses = unit.models.map((model) => {
    const { outline } = model;
    if (!moving.includes(model)) return null;
    if (turn === 0) return { x: outline.x + by.x, y: outline.y + by.y, facing: outline.facing };
    return {
      ...atPose({ ...plus(middle, by), facing: turn }, minus(outline, middle)),
      facing: wrapped(outline.facing + turn),
    };
  });
  return moveTo(board, unit, manoeuvre, poses, z);
}

/** A move into a shape, or as near to it as the allowances and the ground let the unit come. */
export function proposeFormation(
  board: Board,
  unit: BoardUnit,
  manoeuvre: Manoeuvre,
  shape: Shape,
  z?: number,
): Path[] | null {
  if (unit.models.length === 0 || (isAircraft(unit) && board.game.mission !== null)) return null;
  const bases = unit.models.map(({ size, outline }) => ({ ...size, x: outline.x, y: outline.y }));
  const poses = sharedOut(posesIn(shape, bases, cohesionOf(board, bases.length)), bases);
  return moveTo(
    board,
    unit,
    manoeuvre,
    poses.map((pose) => ({ ...pose, facing: wrapped(pose.facing) })),
    z,
  );
}
