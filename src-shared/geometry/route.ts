import { boundsOf, type Bounds, type Footing, type Outline } from './outline';
import { blocks, cornersOf, isFree, keepoutOf, keepoutsNear, type Keepout, type Obstacle } from './route-keepout';
import { TOLERANCE, within } from './tolerance';
import { distance, minus, plus, scaled, type Vec } from './vector';

/** A place where a route may bend, with the steps to the corners on either side of it. */
interface Corner extends Vec {
  before: Vec;
  after: Vec;
  /** The square of the longer step. */
  span: number;
}

/** The table as one size of base finds it at one facing. Models with the same base and obstacles can share it. */
export interface Chart {
  /** Where the centre of the base may be. */
  room: Bounds;
  keepouts: Keepout[];
  corners: Map<Keepout, Corner[]>;
}

interface Bend {
  corner: Corner;
  length: number;
  previous: Bend | null;
}

/** The shortest ways from one place to everywhere within a limit. */
export interface Routes {
  /** Infinity where no route is as short as `most`, which is the limit unless given. */
  lengthTo: (to: Vec, most?: number) => number;
  /** The points after the start, the last of which is `to`. */
  routeTo: (to: Vec, most?: number) => Vec[] | null;
}

/** Where the centre of a base may be, on a table whose edge is square to the axes. */
export function roomFor(base: Footing, edge: Outline): Bounds {
  const table = boundsOf([edge]);
  const { right: x, bottom: y } = boundsOf([{ ...base, x: 0, y: 0 }]);
  return { left: table.left + x, top: table.top + y, right: table.right - x, bottom: table.bottom - y };
}

export function isInRoom({ left, top, right, bottom }: Bounds, { x, y }: Vec): boolean {
  const give = TOLERANCE / 2;
  return x >= left - give && x <= right + give && y >= top - give && y <= bottom + give;
}

export function chartOf(base: Footing, obstacles: readonly Obstacle[], edge: Outline): Chart {
  return { room: roomFor(base, edge), keepouts: obstacles.map((each) => keepoutOf(base, each)), corners: new Map() };
}

function openCorners(chart: Chart, keepout: Keepout): Corner[] {
  const known = chart.corners.get(keepout);
  if (known) return known;
  const others = keepoutsNear(chart.keepouts, keepout, keepout.reach + 0.1).filter((other) => other !== keepout);
  const points = cornersOf(keepout);
  const corners: Corner[] = [];
  for (const [index, point] of points.entries()) {
    if (!isInRoom(chart.room, point) || !isFree(others, point)) continue;
    const before = minus(points.at(index - 1) ?? point, point);
    const after = minus(points[(index + 1) % points.length] ?? point, point);
    const span = Math.max(before.x ** 2 + before.y ** 2, after.x ** 2 + after.y ** 2);
    corners.push({ x: point.x, y: point.y, before, after, span });
  }
  chart.corners.set(keepout, corners);
  return corners;
}

/** A taut route only grazes a corner. A point close by may lie between the polygon and its curve, and so is let off. */
function grazes({ x, y, before, after, span }: Corner, other: Vec): boolean {
  const dx = other.x - x;
  const dy = other.y - y;
  return (dx * before.y - dy * before.x) * (dx * after.y - dy * after.x) >= -1e-9 || dx * dx + dy * dy < span;
}

/** `isFree`, trying first whatever was last in the way, since lines that are asked about together are much alike. */
function lineTester(keepouts: readonly Keepout[]): (from: Vec, to: Vec) => boolean {
  let suspect: Keepout | undefined;
  return (from, to) => {
    if (suspect && blocks(suspect, from, to)) return false;
    for (const keepout of keepouts) {
      if (keepout === suspect || !blocks(keepout, from, to)) continue;
      suspect = keepout;
      return false;
    }
    return true;
  };
}

/** Dijkstra's search over the corners, which tests a line for obstacles only if it would shorten a route. */
function bendsFrom(chart: Chart, keepouts: readonly Keepout[], start: Vec, limit: number): Bend[] {
  const isClear = lineTester(keepouts);
  const waiting: Bend[] = [];
  for (const keepout of keepouts) {
    for (const corner of openCorners(chart, keepout)) {
      const straight = distance(start, corner);
      if (straight > limit) continue;
      const isSeen = grazes(corner, start) && isClear(start, corner);
      waiting.push({ corner, length: isSeen ? straight : Infinity, previous: null });
    }
  }
  const settled: Bend[] = [];
  for (;;) {
    let nearest: Bend | undefined;
    for (const bend of waiting) if (bend.length < (nearest?.length ?? limit)) nearest = bend;
    if (!nearest) return settled;
    waiting.splice(waiting.indexOf(nearest), 1);
    settled.push(nearest);
    const from = nearest.corner;
    for (const bend of waiting) {
      if (bend.length <= nearest.length || !grazes(from, bend.corner) || !grazes(bend.corner, from)) continue;
      const length = nearest.length + distance(from, bend.corner);
      if (length >= Math.min(limit, bend.length) || !isClear(from, bend.corner)) continue;
      bend.length = length;
      bend.previous = nearest;
    }
  }
}

/** The search is made once, and only when some straight line is first found blocked. */
export function routesFrom(chart: Chart, start: Vec, limit: number): Routes {
  const keepouts = keepoutsNear(chart.keepouts, start, limit);
  const [isStraight, isClear] = [lineTester(keepouts), lineTester(keepouts)];
  let bends: Bend[] | undefined;

  /** The last bend on the way: null for a straight line, and undefined if there is no way. */
  function lastBend(to: Vec, most: number): Bend | null | undefined {
    if (!within(distance(start, to), most) || !isInRoom(chart.room, to)) return undefined;
    if (isStraight(start, to)) return null;
    if (!isClear(to, to)) return undefined;
    bends ??= bendsFrom(chart, keepouts, start, limit);
    let found: Bend | undefined;
    let shortest = most + TOLERANCE / 2;
    for (const bend of bends) {
      if (bend.length >= shortest) break;
      if (!grazes(bend.corner, to)) continue;
      const length = bend.length + distance(bend.corner, to);
      if (length >= shortest || !isClear(bend.corner, to)) continue;
      found = bend;
      shortest = length;
    }
    return found;
  }

  return {
    lengthTo(to, most = limit) {
      const bend = lastBend(to, Math.min(most, limit));
      if (bend === undefined) return Infinity;
      return bend ? bend.length + distance(bend.corner, to) : distance(start, to);
    },
    routeTo(to, most = limit) {
      const last = lastBend(to, Math.min(most, limit));
      if (last === undefined) return null;
      const points = [{ x: to.x, y: to.y }];
      for (let bend = last; bend; bend = bend.previous) points.unshift({ x: bend.corner.x, y: bend.corner.y });
      return points;
    },
  };
}

/** Where a route has got to after `length`, or its end. */
export function pointAlong(start: Vec, route: readonly Vec[], length: number): Vec {
  let from = start;
  let left = Math.max(0, length);
  for (const to of route) {
    const stretch = distance(from, to);
    if (stretch > left) return plus(from, scaled(minus(to, from), left / stretch));
    left -= stretch;
    from = to;
  }
  return { x: from.x, y: from.y };
}
