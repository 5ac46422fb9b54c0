import { cross, distance, minus, type Vec } from './vector';

export function edgesOf(points: readonly Vec[]): [Vec, Vec][] {
  return points.map((point, index) => [point, points[(index + 1) % points.length] ?? point]);
}

/** Positive when the corners run clockwise on the screen, where y points down. */
export function signedArea(points: readonly Vec[]): number {
  return edgesOf(points).reduce((area, [from, to]) => area + cross(from, to), 0) / 2;
}

export function rectangle(length: number, width: number): Vec[] {
  const [x, y] = [length / 2, width / 2];
  return [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
}

function sideOfLine([from, to]: [Vec, Vec], point: Vec): number {
  const turn = cross(minus(to, from), minus(point, from));
  return Math.abs(turn) < 1e-9 ? 0 : Math.sign(turn);
}

function liesOn(edge: [Vec, Vec], point: Vec): boolean {
  return (
    sideOfLine(edge, point) === 0 && distance(edge[0], point) + distance(point, edge[1]) <= distance(...edge) + 1e-9
  );
}

function meet(a: [Vec, Vec], b: [Vec, Vec]): boolean {
  const straddles = (edge: [Vec, Vec], [from, to]: [Vec, Vec]): boolean =>
    sideOfLine(edge, from) * sideOfLine(edge, to) < 0;
  return (straddles(a, b) && straddles(b, a)) || b.some((end) => liesOn(a, end)) || a.some((end) => liesOn(b, end));
}

/** Why some corners do not bound one piece of ground, or null if they do. */
export function polygonFault(points: readonly Vec[]): string | null {
  if (points.length < 3) return 'A shape needs at least three corners';
  const edges = edgesOf(points);
  const doubled = edges.findIndex((edge) => distance(...edge) < 1e-6);
  if (doubled >= 0) return `Corners ${doubled + 1} and ${((doubled + 1) % points.length) + 1} are in the same place`;
  for (const [first, edge] of edges.entries()) {
    const last = first === 0 ? edges.length - 1 : edges.length;
    const second = edges.findIndex((other, index) => index > first + 1 && index < last && meet(edge, other));
    if (second >= 0) return `The shape crosses itself: side ${first + 1} meets side ${second + 1}`;
  }
  return Math.abs(signedArea(points)) < 0.01 ? 'The shape has no area: its corners lie on one line' : null;
}

export function isInPolygon(points: readonly Vec[], { x, y }: Vec): boolean {
  let isInside = false;
  let from = points[points.length - 1]!;
  for (const to of points) {
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y))
      isInside = !isInside;
    from = to;
  }
  return isInside;
}
