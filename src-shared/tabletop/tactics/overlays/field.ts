import { contours } from 'd3-contour';
import type { Bounds } from '../../../geometry/outline';
import type { Vec } from '../../../geometry/vector';
import type { Board } from '../../phases/board';
import type { Work } from './survey';

/** Finite values at the points of a square grid, row by row. */
export interface Field {
  left: number;
  top: number;
  step: number;
  columns: number;
  rows: number;
  values: Float64Array;
}

export interface Sampler {
  valueAt(at: Vec): number;
  /** Whether the values between the corners of a cell follow from them, clockwise from the top left. */
  isSettled(a: number, b: number, c: number, d: number, step: number): boolean;
}

export function areAlike(a: number, b: number, c: number, d: number): boolean {
  return a === b && b === c && c === d;
}

/** The table, or as much of it as lies within `radius` of a point. */
export function groundAround({ table: { width, height } }: Board, at?: Vec, radius: number = 0): Bounds {
  if (!at) return { left: 0, top: 0, right: width, bottom: height };
  const [left, top] = [Math.max(0, at.x - radius), Math.max(0, at.y - radius)];
  return { left, top, right: Math.min(width, at.x + radius), bottom: Math.min(height, at.y + radius) };
}

export function pointOf({ left, top, step, columns }: Field, index: number): Vec {
  return { x: left + (index % columns) * step, y: top + Math.floor(index / columns) * step };
}

const POINTS_AT_A_TIME = 16;

export function* sampled({ left, top, right, bottom }: Bounds, step: number, { valueAt }: Sampler): Work<Field> {
  const [columns = 2, rows = 2] = [right - left, bottom - top].map((span) => Math.max(1, Math.ceil(span / step)) + 1);
  const field: Field = { left, top, step, columns, rows, values: new Float64Array(columns * rows) };
  for (let index = 0; index < columns * rows; index++) {
    field.values[index] = valueAt(pointOf(field, index));
    if (index % POINTS_AT_A_TIME === 0) yield null;
  }
  return field;
}

/** Twice as fine. It asks only about cells that are not settled, and that matter going by their top left corner. */
export function* refined(coarse: Field, sampler: Sampler, matters?: (corner: number) => boolean): Work<Field> {
  const [columns, rows] = [2 * coarse.columns - 1, 2 * coarse.rows - 1];
  const values = new Float64Array(columns * rows);
  const field = { ...coarse, step: coarse.step / 2, columns, rows, values };
  const isAsked = new Uint8Array(values.length);
  const between = [1, columns, columns + 1, columns + 2, 2 * columns + 1];
  for (let row = 0; row < coarse.rows - 1; row++) {
    for (let column = 0; column < coarse.columns - 1; column++) {
      const from = row * coarse.columns + column;
      const [a, b] = [coarse.values[from]!, coarse.values[from + 1]!];
      const [d, c] = [coarse.values[from + coarse.columns]!, coarse.values[from + coarse.columns + 1]!];
      const to = 2 * (row * columns + column);
      values[to] = a;
      values[to + 1] = (a + b) / 2;
      values[to + 2] = b;
      values[to + columns] = (a + d) / 2;
      values[to + columns + 1] = (a + b + (c + d)) / 4;
      values[to + columns + 2] = (b + c) / 2;
      values[to + 2 * columns] = d;
      values[to + 2 * columns + 1] = (d + c) / 2;
      values[to + 2 * columns + 2] = c;
      if (!sampler.isSettled(a, b, c, d, coarse.step) && (matters?.(from) ?? true))
        for (const by of between) isAsked[to + by] = 1;
    }
  }
  let count = 0;
  for (let index = 0; index < values.length; index++) {
    if (!isAsked[index]) continue;
    values[index] = sampler.valueAt(pointOf(field, index));
    if (++count % POINTS_AT_A_TIME === 0) yield null;
  }
  return field;
}

/** Takes the stairs out of a line traced between points that are only in or out. */
function eased(ring: Vec[]): Vec[] {
  return ring.map(({ x, y }, place) => {
    const [before, after] = [ring.at(place - 1)!, ring[(place + 1) % ring.length]!];
    return { x: (before.x + 2 * x + after.x) / 4, y: (before.y + 2 * y + after.y) / 4 };
  });
}

/** The edges of the ground where the field is at least `level`. */
export function shapesAbove({ left, top, step, columns, rows, values }: Field, level: number): Vec[][] {
  const { coordinates } = contours()
    .size([columns, rows])
    .contour(values as unknown as number[], level);
  // The library puts each value in the middle of a cell.
  return coordinates
    .flat()
    .map((ring) => ring.slice(1).map(([x = 0, y = 0]) => ({ x: left + (x - 0.5) * step, y: top + (y - 0.5) * step })));
}

const EASINGS = 4;
/** A small ring is eased less, or it would shrink away. */
const POINTS_TO_EASE = 6;

/** The same for a field that changes by leaps. */
export function shapesWhere(field: Field, holds: (value: number) => boolean, easings: number = EASINGS): Vec[][] {
  return shapesAbove({ ...field, values: field.values.map((value) => (holds(value) ? 1 : 0)) }, 0.5).map((ring) => {
    for (let pass = Math.min(easings, ring.length / POINTS_TO_EASE); pass > 0; pass--) ring = eased(ring);
    return ring;
  });
}

/** Each of some nested areas, the innermost first, with the one inside it cut out. */
export function asBands(areas: readonly Vec[][][]): Vec[][][] {
  return areas.map((shapes, place) => [...shapes, ...(areas[place - 1] ?? [])]);
}

/** For each value of a field, the point that lies deepest in its patch and how deep that is. */
export function heartsOf(field: Field, isTaken: (at: Vec) => boolean): Map<number, { at: Vec; depth: number }> {
  const { values, columns, step } = field;
  const depths = values.map(() => Infinity);
  for (const way of [1, -1]) {
    for (let index = way > 0 ? 0 : values.length - 1; index >= 0 && index < values.length; index += way) {
      const from = (other: number): number => (values[other] === values[index] ? (depths[other] ?? 0) : 0);
      depths[index] = Math.min(depths[index] ?? 0, step + from(index - way), step + from(index - way * columns));
    }
  }
  const hearts = new Map<number, { at: Vec; depth: number }>();
  depths.forEach((depth, index) => {
    const value = values[index] ?? 0;
    if (depth > (hearts.get(value)?.depth ?? 0) && !isTaken(pointOf(field, index)))
      hearts.set(value, { at: pointOf(field, index), depth });
  });
  return hearts;
}
