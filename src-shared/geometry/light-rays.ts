import { chord } from './lines';
import type { Outline } from './outline';
import { atAngle, lengthOf, plus, type Vec } from './vector';

/** The convex parts of one thing that light enters but does not leave. */
export type Screen = readonly Outline[];

type Run = [from: number, to: number];

export const TURN = 2 * Math.PI;
const HAIR = 1e-6;
export const CLEARANCE = 1e-4;
/** Rays at most this far apart keep an arc of 24" within 0.01" of the circle. */
const WIDEST_STEP = TURN / 120;

export function runThrough(part: Outline, from: Vec, ahead: Vec, next: Vec): Run | null {
  const x = part.x - from.x;
  const y = part.y - from.y;
  if (Math.abs(ahead.x * y - ahead.y * x) > part.reach || ahead.x * x + ahead.y * y < -part.reach) return null;
  const run = chord(part, from, next);
  return run && run[1] > 0 ? run : null;
}

/** The stretches of a ray that lie in one screen, nearest first. */
export function runsThrough(screen: Screen, from: Vec, ahead: Vec, next: Vec): Run[] | null {
  let runs: Run[] | null = null;
  for (const part of screen) {
    const run = runThrough(part, from, ahead, next);
    if (run) (runs ??= []).push(run);
  }
  if (!runs || runs.length === 1) return runs;
  const joined: Run[] = [];
  for (const run of runs.sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && run[0] <= last[1] + CLEARANCE) last[1] = Math.max(last[1], run[1]);
    else joined.push(run);
  }
  return joined;
}

/** How far a ray may turn, in radians, before the things near its line are picked out again. */
const FAN = 0.06;

/** Those of some things that a ray from a point could meet, for rays that are asked about in turning order. */
export function fanOf<Thing>(
  things: readonly Thing[],
  partsOf: (thing: Thing) => Screen,
  from: Vec,
): (ahead: Vec) => readonly Thing[] {
  let [middle, near]: [Vec, readonly Thing[]] = [{ x: 0, y: 0 }, things];
  const isNear = (part: Outline): boolean => {
    const x = part.x - from.x;
    const y = part.y - from.y;
    const reach = part.reach + FAN * Math.sqrt(x * x + y * y);
    return Math.abs(middle.x * y - middle.y * x) <= reach && middle.x * x + middle.y * y >= -reach;
  };
  return (ahead) => {
    if ((ahead.x - middle.x) ** 2 + (ahead.y - middle.y) ** 2 <= FAN ** 2) return near;
    middle = ahead;
    return (near = things.filter((thing) => partsOf(thing).some(isNear)));
  };
}

/** Light that sets out along a ray: how far it may go, and a screen that it has already gone into. */
interface Beam {
  limit: number;
  entered?: Screen | undefined;
}

/** How far a ray is lit without a break, and what else of it is: the further arms of the screen that stopped it. */
function cast(
  screens: readonly Screen[],
  from: Vec,
  ahead: Vec,
  { limit, entered }: Beam,
): { depth: number; arms: Run[] } {
  const next = plus(from, ahead);
  let [depth, second] = [limit, limit];
  let stopper: Run[] = [];
  for (const screen of entered && !screens.includes(entered) ? [entered, ...screens] : screens) {
    const met = runsThrough(screen, from, ahead, next);
    const runs: Run[] | null = screen === entered ? [[0, 0], ...(met ?? [])] : met;
    const leaves = runs?.[0]?.[1] ?? Infinity;
    if (runs && leaves < depth) [depth, second, stopper] = [leaves, depth, runs];
    else second = Math.min(second, leaves);
  }
  if (stopper.length < 2) return { depth, arms: [] };
  const arms = stopper.slice(1).filter(([enters]) => enters < second);
  return { depth, arms: arms.map(([enters, leaves]): Run => [Math.max(0, enters), Math.min(leaves, second)]) };
}

/** A corner is dropped if it is this near to a line no longer than `LONGEST_CUT`, so arcs stay within 0.01". */
const SLIGHT_BEND = 0.001;
const LONGEST_CUT = 0.5;

function pushCorner(points: Vec[], point: Vec): void {
  const [before, last] = [points[points.length - 2], points[points.length - 1]];
  if (before && last) {
    const step = { x: last.x - before.x, y: last.y - before.y };
    const onward = { x: point.x - last.x, y: point.y - last.y };
    const cut = lengthOf(point.x - before.x, point.y - before.y);
    const slack = cut < LONGEST_CUT ? SLIGHT_BEND * cut : 1e-9;
    if (Math.abs(step.x * onward.y - step.y * onward.x) < slack && step.x * onward.x + step.y * onward.y >= 0)
      points.pop();
  }
  points.push(point);
}

/** Sweeps the sectors between sorted angles. `beamAlong` gives null where there is no light. */
export function sweep(
  screens: readonly Screen[],
  from: Vec,
  angles: readonly number[],
  beamAlong: (ahead: Vec) => Beam | null,
): Vec[][] {
  const shapes: Vec[][] = [];
  let open: Vec[] | null = null;
  const screensAlong = fanOf(screens, (screen) => screen, from);
  const at = (ahead: Vec, far: number): Vec => ({ x: from.x + ahead.x * far, y: from.y + ahead.y * far });
  for (let place = 1; place < angles.length; place++) {
    const [start = 0, end = 0] = [angles[place - 1], angles[place]];
    if (end - start < 4 * HAIR) continue;
    const pieces = Math.ceil((end - start) / WIDEST_STEP);
    let last: { ahead: Vec; arms: Run[] } | null = null;
    for (let piece = 0; piece <= pieces; piece++) {
      const ahead = atAngle(start + HAIR + ((end - start - 2 * HAIR) * piece) / pieces);
      const beam = beamAlong(ahead);
      if (!beam) {
        open = last = null;
        continue;
      }
      const { depth, arms } = cast(screensAlong(ahead), from, ahead, beam);
      if (depth === 0) open = null;
      else if (!open) shapes.push((open = [from]));
      if (open) pushCorner(open, at(ahead, depth));
      for (const [arm, [enters, leaves]] of arms.entries()) {
        const was = last?.arms[arm];
        if (last && was)
          shapes.push([at(last.ahead, was[0]), at(last.ahead, was[1]), at(ahead, leaves), at(ahead, enters)]);
      }
      last = { ahead, arms };
    }
  }
  return shapes.filter((shape) => shape.length > 2);
}
