import { boundsOf, movedTo, type Bounds, type Footing, type Outline } from './outline';
import {
  bendsFrom,
  CORNER_SLACK,
  cornersAmong,
  grazes,
  lineTester,
  type Bend,
  type BendSearch,
  type Corner,
  type LineTest,
} from './route-bends';
import { cornersOf, isFree, keepoutOf, keepoutsNear, type Keepout, type Obstacle } from './route-keepout';
import { TOLERANCE, within } from './tolerance';
import { distance, lengthOf, minus, plus, scaled, type Vec } from './vector';

/** The table as one size of base finds it at one facing. Models with the same base and obstacles can share it. */
export interface Chart {
  /** Where the centre of the base may be. */
  room: Bounds;
  keepouts: Keepout[];
  corners: Map<Keepout, Corner[]>;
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
  const { right: x, bottom: y } = boundsOf([movedTo(base, 0, 0)]);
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
  const others = keepoutsNear(chart.keepouts, keepout, keepout.reach + CORNER_SLACK).filter(
    (other) => other !== keepout,
  );
  const corners = cornersAmong(cornersOf(keepout), (point) => isInRoom(chart.room, point) && isFree(others, point));
  chart.corners.set(keepout, corners);
  return corners;
}

/** The search goes only as far as it has been asked about, and starts when some straight line is first found blocked. */
export function routesFrom(chart: Chart, { x, y }: Vec, limit: number): Routes {
  const start = { x, y };
  let ways: { isStraight: LineTest; isClear: LineTest; bendAt: BendSearch } | undefined;

  /** The last bend on the way: null for a straight line, and undefined if there is no way. */
  function lastBend(to: Vec, most: number): Bend | null | undefined {
    if (!within(lengthOf(to.x - x, to.y - y), most) || !isInRoom(chart.room, to)) return undefined;
    if (!ways) {
      const keepouts = keepoutsNear(chart.keepouts, start, limit);
      const bendAt = bendsFrom(start, limit, keepouts, (keepout) => openCorners(chart, keepout));
      ways = { isStraight: lineTester(keepouts), isClear: lineTester(keepouts), bendAt };
    }
    const { isStraight, isClear, bendAt } = ways;
    if (isStraight(start, to)) return null;
    if (!isClear(to, to)) return undefined;
    let found: Bend | undefined;
    let shortest = most + TOLERANCE / 2;
    for (let place = 0, bend = bendAt(0, shortest); bend; bend = bendAt(++place, shortest)) {
      const { corner } = bend;
      const length = bend.length + lengthOf(to.x - corner.x, to.y - corner.y);
      if (length >= shortest || !grazes(corner, to) || !isClear(corner, to)) continue;
      found = bend;
      shortest = length;
    }
    return found;
  }

  return {
    lengthTo({ x: toX, y: toY }, most = limit) {
      const to = { x: toX, y: toY };
      const bend = lastBend(to, Math.min(most, limit));
      if (bend === undefined) return Infinity;
      return bend ? bend.length + distance(bend.corner, to) : distance(start, to);
    },
    routeTo({ x: toX, y: toY }, most = limit) {
      const points = [{ x: toX, y: toY }];
      const last = lastBend(points[0]!, Math.min(most, limit));
      if (last === undefined) return null;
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
