export interface Vec {
  x: number;
  y: number;
}

export const ZERO: Vec = { x: 0, y: 0 };

export function plus(a: Vec, b: Vec): Vec {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Vec, b: Vec): Vec {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function scaled(a: Vec, factor: number): Vec {
  return { x: a.x * factor, y: a.y * factor };
}

export function dot(a: Vec, b: Vec): number {
  return a.x * b.x + a.y * b.y;
}

export function cross(a: Vec, b: Vec): number {
  return a.x * b.y - a.y * b.x;
}

/**
 * For inner loops. The functions that take a `Vec` meet dozens of kinds of object, which makes each read of a field
 * several times slower than one in the loop itself.
 */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function length(a: Vec): number {
  return lengthOf(a.x, a.y);
}

export function distance(a: Vec, b: Vec): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

/** The same direction at length 1. Zero has no direction and gets that of the x axis. */
export function direction(a: Vec): Vec {
  const size = length(a);
  return size === 0 ? { x: 1, y: 0 } : scaled(a, 1 / size);
}

export function perpendicular(a: Vec): Vec {
  return { x: -a.y, y: a.x };
}

export function atAngle(radians: number): Vec {
  return { x: Math.cos(radians), y: Math.sin(radians) };
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function centreOf(points: readonly Vec[]): Vec {
  return scaled(points.reduce(plus, ZERO), 1 / Math.max(1, points.length));
}

export function pathLength(points: readonly Vec[]): number {
  let total = 0;
  for (let index = 1; index < points.length; index++) total += distance(points[index]!, points[index - 1]!);
  return total;
}
