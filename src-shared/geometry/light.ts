import { gap, overlap } from './gap';
import { chord, silhouette } from './lines';
import { corners, furthest, pointOutline, shrunk, sideNormals, type Outline } from './outline';
import { atAngle, cross, distance, minus, plus, scaled, type Vec } from './vector';

/** An outline that shines from all of its edge, as far as `range`. */
export interface Lamp {
  outline: Outline;
  range: number;
}

/** The convex parts of one thing that light enters but does not leave. */
export type Screen = readonly Outline[];

type Run = [from: number, to: number];

const TURN = 2 * Math.PI;
const HAIR = 1e-6;
const CLEARANCE = 1e-4;
/** Rays at most this far apart keep an arc of 24" within 0.01" of the circle. */
const WIDEST_STEP = TURN / 120;

function runThrough(part: Outline, from: Vec, ahead: Vec, next: Vec): Run | null {
  const x = part.x - from.x;
  const y = part.y - from.y;
  if (Math.abs(ahead.x * y - ahead.y * x) > part.reach || ahead.x * x + ahead.y * y < -part.reach) return null;
  const run = chord(part, from, next);
  return run && run[1] > 0 ? run : null;
}

/** The stretches of a ray that lie in one screen, nearest first. */
function runsThrough(screen: Screen, from: Vec, ahead: Vec, next: Vec): Run[] | null {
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

/** How far a ray is lit without a break, and what else of it is: the further arms of the screen that stopped it. */
function cast(screens: readonly Screen[], from: Vec, ahead: Vec, limit: number): { depth: number; arms: Run[] } {
  const next = plus(from, ahead);
  let [depth, second] = [limit, limit];
  let stopper: Run[] = [];
  for (const screen of screens) {
    const runs = runsThrough(screen, from, ahead, next);
    const leaves = runs?.[0]?.[1] ?? Infinity;
    if (runs && leaves < depth) [depth, second, stopper] = [leaves, depth, runs];
    else second = Math.min(second, leaves);
  }
  if (stopper.length < 2) return { depth, arms: [] };
  const arms = stopper.slice(1).filter(([enters]) => enters < second);
  return { depth, arms: arms.map(([enters, leaves]): Run => [enters, Math.min(leaves, second)]) };
}

function pushCorner(points: Vec[], point: Vec): void {
  const [before, last] = [points[points.length - 2], points[points.length - 1]];
  if (before && last) {
    const [step, onward] = [minus(last, before), minus(point, last)];
    if (Math.abs(cross(step, onward)) < 1e-9 && step.x * onward.x + step.y * onward.y >= 0) points.pop();
  }
  points.push(point);
}

/** Sweeps the sectors between sorted angles. `reachAlong` says how far light may go, or 0 where there is none. */
function sweep(
  screens: readonly Screen[],
  from: Vec,
  angles: readonly number[],
  reachAlong: (ahead: Vec) => number,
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
      const limit = reachAlong(ahead);
      if (limit <= 0) {
        open = last = null;
        continue;
      }
      const { depth, arms } = cast(screens, from, ahead, limit);
      if (!open) shapes.push((open = [from]));
      pushCorner(open, at(ahead, depth));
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

function near(screens: readonly Screen[], at: Vec, range: number): Screen[] {
  return screens.filter((screen) => screen.some((part) => distance(part, at) - part.reach <= range));
}

function angleTo(from: Vec, to: Vec): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function ascending(angles: number[]): number[] {
  return angles.sort((a, b) => a - b);
}

function fromEye({ outline, range }: Lamp, eye: Vec, all: readonly Screen[]): Vec[][] {
  const screens = near(all, eye, range + 2 * outline.reach);
  const angles = screens.flatMap((screen) => screen.flatMap(corners)).map((corner) => angleTo(eye, corner));
  const isCentred = outline.shape === 'round' && eye === outline;
  return sweep(screens, eye, ascending([-Math.PI, ...angles, Math.PI]), (ahead) => {
    if (isCentred) return range + outline.reach;
    const far = range + outline.reach;
    return far + range - gap(outline, pointOutline(plus(eye, scaled(ahead, far))));
  });
}

/** What is lit only by the lines that graze one corner. */
function roundCorner(lamps: readonly Lamp[], pivot: Vec, screens: readonly Screen[], pivots: readonly Vec[]): Vec[][] {
  const shining = lamps.filter(({ outline, range }) => distance(outline, pivot) - outline.reach < range);
  const edges = shining.flatMap(({ outline }) => silhouette(outline, pivot) ?? []);
  const [first] = edges;
  if (!first) return [];
  // Counted from one of the lamps, so that their span is seldom cut in two.
  const zero = angleTo(first, pivot);
  const turned = (angle: number): number => angle - TURN * Math.round((angle - zero) / TURN);
  const ends = edges.map((edge) => turned(angleTo(edge, pivot)));
  const isSurrounded = Math.max(...ends) - Math.min(...ends) > Math.PI;
  const [least, most] = isSurrounded ? [zero - Math.PI, zero + Math.PI] : [Math.min(...ends), Math.max(...ends)];
  const lines = pivots.flatMap((other) => [turned(angleTo(pivot, other)), turned(angleTo(other, pivot))]);
  const angles = ascending([least, most, ...ends, ...lines.filter((angle) => angle > least && angle < most)]);
  const parts = screens.flat();
  return sweep(screens, pivot, angles, (ahead) => {
    const back = scaled(ahead, -1);
    const next = plus(pivot, back);
    let clear = Infinity;
    for (const part of parts) clear = Math.min(clear, runThrough(part, pivot, back, next)?.[0] ?? Infinity);
    let left = 0;
    for (const { outline, range } of clear > 2 * CLEARANCE ? shining : []) {
      const meets = runThrough(outline, pivot, back, next)?.[0] ?? Infinity;
      if (meets < clear) left = Math.max(left, range - Math.max(0, meets));
    }
    return left;
  });
}

/** The ground lit from the centre of each lamp: most of `lightFrom`, for a small part of the work. */
export function lightFromCentres(lamps: readonly Lamp[], screens: readonly Screen[]): Vec[][] {
  return lamps.flatMap((lamp) => fromEye(lamp, lamp.outline, screens));
}

/**
 * The ground to which a clear line runs from any part of a lamp, as overlapping clockwise shapes. A line from a lamp's
 * edge can be swung until it starts at the centre or grazes a corner, so only those lines are followed.
 */
export function lightFrom(lamps: readonly Lamp[], screens: readonly Screen[]): Vec[][] {
  const parts = screens.flat();
  const pivots = parts.flatMap((part) => corners(shrunk(part, -CLEARANCE)));
  // A lamp that stands partly in a screen shines from where it sticks out furthest.
  const lookouts = lamps.flatMap((lamp) =>
    parts
      .filter((part) => overlap(lamp.outline, part))
      .flatMap(sideNormals)
      .flatMap((normal) => fromEye(lamp, furthest(shrunk(lamp.outline, CLEARANCE), normal), screens)),
  );
  return [
    ...lightFromCentres(lamps, screens),
    ...lookouts,
    ...pivots.flatMap((pivot) => roundCorner(lamps, pivot, screens, pivots)),
  ];
}
