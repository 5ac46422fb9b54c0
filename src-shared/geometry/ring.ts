import { clamp } from '../lists';
import { areWithin } from './gap';
import { furthest, pointOutline, type Outline } from './outline';
import { atAngle, plus, radians, scaled, type Vec } from './vector';

/** How far, in inches, the straight pieces of a drawn ring may fall short of the true curve. */
const SAG = 0.005;
const BISECTIONS = 8;

function piecesFor(radius: number): number {
  return 4 * clamp(Math.ceil(Math.PI / 4 / Math.sqrt((2 * SAG) / radius)), 8, 90);
}

function exposedArcs(outline: Outline, others: readonly Outline[], range: number): Vec[][] {
  const pointAt = (angle: number): Vec => {
    const outward = atAngle(angle);
    return plus(furthest(outline, outward), scaled(outward, range));
  };
  // Neighbouring points tend to be covered by the same outline, so that one is asked first.
  let covering = others[0];
  const isCovered = (point: Vec): boolean => {
    if (!covering) return false;
    const dot = pointOutline(point);
    const found = areWithin(dot, covering, range) ? covering : others.find((other) => areWithin(dot, other, range));
    covering = found ?? covering;
    return found !== undefined;
  };
  const crossing = (exposed: number, covered: number): Vec => {
    for (let round = 0; round < BISECTIONS; round++) {
      const middle = (exposed + covered) / 2;
      if (isCovered(pointAt(middle))) covered = middle;
      else exposed = middle;
    }
    return pointAt(exposed);
  };

  const pieces = piecesFor(range + outline.reach);
  const step = (2 * Math.PI) / pieces;
  const arcs: Vec[][] = [];
  let arc: Vec[] | null = null;
  for (let piece = 0; piece <= pieces; piece++) {
    // Half a step off its facing, so that each side of a hull lies evenly between two samples.
    const angle = radians(outline.facing) + (piece + 0.5) * step;
    const point = pointAt(angle);
    if (isCovered(point)) {
      arc?.push(crossing(angle - step, angle));
      arc = null;
    } else {
      if (!arc) arcs.push((arc = piece === 0 ? [] : [crossing(angle, angle - step)]));
      arc.push(point);
    }
  }
  return arcs;
}

/** MEAS-2: the edge of all the ground within `range` of any of the outlines, as a set of open lines. */
export function ringAround(outlines: readonly Outline[], range: number): Vec[][] {
  return outlines.flatMap((outline) =>
    exposedArcs(
      outline,
      outlines.filter((other) => other !== outline),
      range,
    ),
  );
}
