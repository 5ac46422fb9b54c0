import { best, clamp } from '../lists';
import { areWithin } from './gap';
import { betweenCentres, furthest, pointOutline, type Outline } from './outline';
import { atAngle, distance, radians, type Vec } from './vector';

/** How far, in inches, the straight pieces of a drawn ring may fall short of the true curve. */
const SAG = 0.005;
const BISECTIONS = 8;
const TURN = 2 * Math.PI;

/** A range of outward directions, in radians. */
type Span = [from: number, to: number];

function stepFor(radius: number): number {
  return TURN / (4 * clamp(Math.ceil(Math.PI / 4 / Math.sqrt((2 * SAG) / radius)), 8, 90));
}

function pointAt(outline: Outline, range: number, outward: Vec): Vec {
  const { x, y } = outline.shape === 'round' ? outline : furthest(outline, outward);
  const far = outline.shape === 'round' ? outline.reach + range : range;
  return { x: x + outward.x * far, y: y + outward.y * far };
}

function arcOf(outline: Outline, range: number, [from, to]: Span): Vec[] {
  const pieces = Math.max(1, Math.ceil((to - from) / stepFor(range + outline.reach) - 1e-6));
  // Each direction is the last one turned, which spares two sines for each point.
  const turn = atAngle((to - from) / pieces);
  const arc: Vec[] = [];
  for (let { x, y } = atAngle(from); arc.length <= pieces;) {
    arc.push(pointAt(outline, range, { x, y }));
    const turned = x * turn.x - y * turn.y;
    y = x * turn.y + y * turn.x;
    x = turned;
  }
  return arc;
}

/** Round bases, which nearly all are, hide parts of one another's circles that the cosine rule gives at once. */
function exposedOfCircle(circle: Outline, others: readonly Outline[], range: number): Span[] {
  const radius = circle.reach + range;
  let spans: Span[] = [[0, TURN]];
  for (const other of others) {
    if (other === circle) continue;
    const apart = betweenCentres(circle, other);
    const cosine = (radius ** 2 + apart ** 2 - (other.reach + range) ** 2) / (2 * radius * apart);
    if (!(cosine < 1)) continue;
    const half = Math.acos(Math.max(-1, cosine));
    const towards = Math.atan2(other.y - circle.y, other.x - circle.x);
    const kept: Span[] = [];
    for (const [from, to] of spans) {
      // What this one leaves open lies between the stretches that it hides, which come round once in a turn.
      for (let lap = -TURN; lap <= TURN; lap += TURN) {
        const start = Math.max(from, towards + half + lap);
        const end = Math.min(to, towards - half + TURN + lap);
        if (start < end) kept.push([start, end]);
      }
    }
    spans = kept;
    if (spans.length === 0) break;
  }
  return spans;
}

function exposedBySampling(outline: Outline, others: readonly Outline[], range: number): Span[] {
  const isCovered = (angle: number): boolean => {
    const dot = pointOutline(pointAt(outline, range, atAngle(angle)));
    return others.some((other) => other !== outline && areWithin(dot, other, range));
  };
  const crossing = (exposed: number, covered: number): number => {
    for (let round = 0; round < BISECTIONS; round++) {
      const middle = (exposed + covered) / 2;
      if (isCovered(middle)) covered = middle;
      else exposed = middle;
    }
    return exposed;
  };
  const step = stepFor(range + outline.reach);
  // Half a step off its facing, so that each side of a hull lies evenly between two samples.
  const first = radians(outline.facing) + step / 2;
  const spans: Span[] = [];
  let open: Span | null = null;
  for (let angle = first; angle < first + TURN + step / 2; angle += step) {
    if (isCovered(angle)) {
      if (open) open[1] = crossing(angle - step, angle);
      open = null;
    } else if (open) {
      open[1] = angle;
    } else {
      spans.push((open = [angle === first ? angle : crossing(angle, angle - step), angle]));
    }
  }
  return spans;
}

/** A ring's lines joined end to start into closed loops. Filled by winding, they cover just the ground within it. */
export function loopsOf(arcs: readonly Vec[][]): Vec[][] {
  const left = new Set(arcs.filter((arc) => arc.length > 0));
  const loops: Vec[][] = [];
  for (const first of left) {
    const loop: Vec[] = [];
    let arc = first;
    do {
      loop.push(...arc);
      left.delete(arc);
      const end = loop.at(-1)!;
      arc = best([...left, first], (next) => -distance(end, next[0]!))!;
    } while (arc !== first);
    loops.push(loop);
  }
  return loops;
}

/** MEAS-2: the edge of all the ground within `range` of any of the outlines, as a set of open lines. */
export function ringAround(outlines: readonly Outline[], range: number): Vec[][] {
  const exposed = outlines.every(({ shape }) => shape === 'round') ? exposedOfCircle : exposedBySampling;
  return outlines.flatMap((outline) => exposed(outline, outlines, range).map((span) => arcOf(outline, range, span)));
}
