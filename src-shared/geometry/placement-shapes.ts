import { clamp, sum, times } from '../lists';
import { block } from './formation';
import type { Pose, Size } from './outline';
import type { Cohesion } from './placement-layout';
import { pointAlong } from './route';
import {
  atAngle,
  direction,
  distance,
  minus,
  pathLength,
  perpendicular,
  plus,
  radians,
  scaled,
  ZERO,
  type Vec,
} from './vector';

/** A shape for a unit to take. Lines and screens run across the facing. */
export type Shape =
  | { type: 'block' | 'line' | 'screen'; at: Vec; facing: number }
  | { type: 'along'; points: readonly Vec[]; facing: number }
  /** Every base comes within `radius` of the middle, and none within `hole`. */
  | { type: 'ring'; at: Vec; facing: number; radius: number; hole: number };

const SNUG = 0.05;
const LINE_GAP = 0.3;

/** Kept in hand at the limit of a range, so that a slight shift does not break it. */
const SPARE = 0.03;

interface Member extends Size {
  place: number;
}

function widthOf(file: readonly Member[]): number {
  return 2 * Math.max(...file.map(({ halfWidth }) => halfWidth));
}

function filesOf(members: readonly Member[], depth: number): Member[][] {
  return times(Math.ceil(members.length / depth), (file) => members.slice(file * depth, (file + 1) * depth));
}

/** Files along a line of some length: one deep where they fit, and spread no wider than coherency lets them. */
function strung(members: Member[], room: number, widestGap: number, { range, neighbours }: Cohesion): Member[][] {
  const gapOf = (files: Member[][]): number => (room - sum(files, widthOf)) / Math.max(1, files.length - 1);
  let files = filesOf(members, 1);
  for (let depth = 2; gapOf(files) < SNUG && depth < files.length; depth++) files = filesOf(members, depth);
  const secondWidth = Math.max(widthOf(files[1] ?? members), widthOf(files.at(-2) ?? members));
  const isEndAlone = 2 * Math.min(widestGap, gapOf(files)) + secondWidth > range;
  if (neighbours < 2 || files.length < members.length || !isEndAlone) return files;
  // COH-1: a model at the end of a thin line has one neighbour, so each end is a pair.
  return [members.slice(0, 2), ...files.slice(2, -2), members.slice(-2)];
}

/** The point at any distance along a line, which runs straight on past its ends. A mere dot runs across the facing. */
function tracing(points: readonly Vec[], facing: number): (gone: number) => Vec {
  const [start = ZERO] = points;
  const length = pathLength(points);
  if (length === 0) return (gone) => plus(start, scaled(perpendicular(atAngle(radians(facing))), gone));
  return (gone) => {
    const on = clamp(gone, 0, length);
    const run = direction(minus(pointAlong(start, points, on + 1), pointAlong(start, points, on - 1)));
    return plus(pointAlong(start, points, on), scaled(run, gone - on));
  };
}

function along(members: Member[], points: readonly Vec[], facing: number, gap: number, cohesion: Cohesion): Pose[] {
  const pointAt = tracing(points, facing);
  const length = pathLength(points);
  // The line runs through the centres, so the end bases reach beyond it.
  const room = length + widthOf(members);
  const files = strung(members, room, gap, cohesion);
  const spacing = clamp((room - sum(files, widthOf)) / Math.max(1, files.length - 1), SNUG, gap);
  const steps = files.map((file, index) => {
    const before = files[index - 1];
    if (!before) return 0;
    const halves = (widthOf(file) + widthOf(before)) / 2;
    const pair = [file, before].find((each) => each.length === 2 && file.length !== before.length);
    const aside = pair ? sum(pair, ({ halfLength }) => halfLength) / 2 + SNUG : 0;
    const longest = Math.sqrt(Math.max(0, (halves + cohesion.range - SPARE) ** 2 - aside ** 2));
    return clamp(longest, halves + SNUG, halves + spacing);
  });
  const poses: Pose[] = [];
  let gone = (length - sum(steps, (step) => step)) / 2;
  for (const [index, file] of files.entries()) {
    gone += steps[index] ?? 0;
    const middle = pointAt(gone);
    const across = perpendicular(direction(minus(pointAt(gone + 1), pointAt(gone - 1))));
    let depth = -sum(file, ({ halfLength }) => halfLength + SNUG / 2);
    for (const { halfLength, place } of file) {
      poses[place] = { ...plus(middle, scaled(across, depth + halfLength + SNUG / 2)), facing };
      depth += 2 * halfLength + SNUG;
    }
  }
  return poses;
}

/** The widest circle that stays coherent and in range, and further circles inside it for those left over. */
function ring(members: Member[], shape: Extract<Shape, { type: 'ring' }>, { range }: Cohesion): Pose[] {
  const poses: Pose[] = [];
  const half = Math.max(...members.map(({ halfLength, halfWidth }) => Math.max(halfLength, halfWidth)));
  const least = Math.min(...members.map(({ halfLength, halfWidth }) => Math.min(halfLength, halfWidth)));
  const [inmost, outmost, pitch] = [shape.hole + half + SNUG, shape.radius + least - SPARE, 2 * half + SNUG];
  const chord = 2 * least + range - SPARE;
  const closed = members.length > 2 ? chord / 2 / Math.sin(Math.PI / members.length) : 0;
  const angleOf = (length: number, radius: number): number => 2 * Math.asin(Math.min(1, length / 2 / radius));
  const waiting = [...members];
  for (let radius = Math.max(inmost, Math.min(outmost, closed)), isInward = true; waiting.length > 0;) {
    const circle = waiting.splice(0, Math.max(1, Math.floor((2 * Math.PI) / angleOf(pitch, radius))));
    const step = Math.min((2 * Math.PI) / circle.length, angleOf(chord, radius));
    for (const [index, { place }] of circle.entries()) {
      const outward = atAngle(radians(shape.facing) + step * (index - (circle.length - 1) / 2));
      poses[place] = { ...plus(shape.at, scaled(outward, radius)), facing: shape.facing };
    }
    if (isInward && radius - pitch < inmost) [radius, isInward] = [Math.max(inmost, outmost), false];
    radius += isInward ? -pitch : pitch;
  }
  return poses;
}

/** Where each base would stand on open ground. These are wishes, which `place` bends round whatever is in the way. */
export function posesIn(shape: Shape, sizes: readonly Size[], cohesion: Cohesion): Pose[] {
  const members = sizes.map(({ shape, halfLength, halfWidth }, place) => ({ shape, halfLength, halfWidth, place }));
  if (members.length === 0) return [];
  if (shape.type === 'ring') return ring(members, shape, cohesion);
  const widest = cohesion.range - SPARE;
  if (shape.type === 'along') return along(members, shape.points, shape.facing, widest, cohesion);
  if (shape.type === 'block') return block(sizes, { x: shape.at.x, y: shape.at.y, facing: shape.facing });
  const gap = shape.type === 'line' ? LINE_GAP : widest;
  const half = scaled(
    perpendicular(atAngle(radians(shape.facing))),
    sum(members, ({ halfWidth }) => halfWidth + gap),
  );
  return along(members, [minus(shape.at, half), plus(shape.at, half)], shape.facing, gap, cohesion);
}

const MOST_SWAP_ROUNDS = 8;

/** The same poses, shared out among bases of equal size so that none has needlessly far to go. */
export function sharedOut(poses: readonly Pose[], bases: readonly (Size & Vec)[]): Pose[] {
  const shared = [...poses];
  const effort = (base: Vec, pose: Vec): number => distance(base, pose) ** 3;
  for (let round = 0, isBetter = true; isBetter && round < MOST_SWAP_ROUNDS; round++) {
    isBetter = false;
    for (const [first, a] of bases.entries()) {
      for (let second = 0; second < first; second++) {
        const [b, ofA, ofB] = [bases[second], shared[first], shared[second]];
        if (!b || !ofA || !ofB || a.halfLength !== b.halfLength || a.halfWidth !== b.halfWidth) continue;
        if (effort(a, ofB) + effort(b, ofA) >= effort(a, ofA) + effort(b, ofB) - 1e-9) continue;
        [shared[first], shared[second], isBetter] = [ofB, ofA, true];
      }
    }
  }
  return shared;
}
