import { chord } from './lines';
import type { Outline } from './outline';
import { atAngle, cross, minus, plus, type Vec } from './vector';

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
  for (const screen of screens) {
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

function pushCorner(points: Vec[], point: Vec): void {
  const [before, last] = [points[points.length - 2], points[points.length - 1]];
  if (before && last) {
    const [step, onward] = [minus(last, before), minus(point, last)];
    if (Math.abs(cross(step, onward)) < 1e-9 && step.x * onward.x + step.y * onward.y >= 0) points.pop();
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
      const { depth, arms } = cast(screens, from, ahead, beam);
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
