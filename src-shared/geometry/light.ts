import { gap, overlap } from './gap';
import { CLEARANCE, fanOf, runsThrough, runThrough, sweep, TURN, type Screen } from './light-rays';
import { chord, silhouette } from './lines';
import { corners, furthest, pointOutline, shrunk, sideNormals, type Outline } from './outline';
import { edgesOf } from './polygon';
import { distance, minus, plus, scaled, type Vec } from './vector';

/** An outline that shines from all of its edge, as far as `range`. */
export interface Lamp {
  outline: Outline;
  range: number;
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

/** The corners of the screens, and the points where the sides of two cross: where a shadow's edge can change course. */
function turningPointsOf(screens: readonly Screen[]): Vec[] {
  const parts = screens.flat();
  const crossings = screens.flatMap((screen, place) =>
    screen.flatMap((part) =>
      screens
        .slice(0, place)
        .flatMap((others) => others.filter((other) => distance(part, other) < part.reach + other.reach))
        .flatMap((other) =>
          edgesOf(corners(part)).flatMap(([from, to]) =>
            (chord(other, from, to) ?? [])
              .filter((share) => share > 0 && share < 1)
              .map((share) => plus(from, scaled(minus(to, from), share))),
          ),
        ),
    ),
  );
  return [...parts.flatMap(corners), ...crossings];
}

function fromEye({ outline, range }: Lamp, eye: Vec, all: readonly Screen[], turns: readonly Vec[]): Vec[][] {
  const screens = near(all, eye, range + 2 * outline.reach);
  const angles = turns
    .filter((turn) => distance(turn, eye) <= range + 2 * outline.reach)
    .map((turn) => angleTo(eye, turn));
  const isCentred = outline.shape === 'round' && eye === outline;
  return sweep(screens, eye, ascending([-Math.PI, ...angles, Math.PI]), (ahead) => {
    const far = range + outline.reach;
    return { limit: isCentred ? far : far + range - gap(outline, pointOutline(plus(eye, scaled(ahead, far)))) };
  });
}

/** What is lit only by the lines that graze one corner. */
function roundCorner(lamps: readonly Lamp[], pivot: Vec, all: readonly Screen[], turns: readonly Vec[]): Vec[][] {
  const shining = lamps.filter(({ outline, range }) => distance(outline, pivot) - outline.reach < range);
  const edges = shining.flatMap(({ outline }) => silhouette(outline, pivot) ?? []);
  const [first] = edges;
  if (!first) return [];
  const longest = Math.max(...shining.map(({ range }) => range));
  const screens = near(all, pivot, longest);
  // Counted from one of the lamps, so that their span is seldom cut in two.
  const zero = angleTo(first, pivot);
  const turned = (angle: number): number => angle - TURN * Math.round((angle - zero) / TURN);
  const ends = edges.map((edge) => turned(angleTo(edge, pivot)));
  const isSurrounded = Math.max(...ends) - Math.min(...ends) > Math.PI;
  const [least, most] = isSurrounded ? [zero - Math.PI, zero + Math.PI] : [Math.min(...ends), Math.max(...ends)];
  const lines: number[] = [];
  for (const turn of turns) {
    if (distance(pivot, turn) > longest) continue;
    const angle = angleTo(pivot, turn);
    for (const line of [turned(angle), turned(angle + Math.PI)]) if (line > least && line < most) lines.push(line);
  }
  const angles = ascending([least, most, ...ends, ...lines]);
  const screensAlong = fanOf(screens, (screen) => screen, pivot);
  const lampsAlong = fanOf(shining, ({ outline }) => [outline], pivot);
  return sweep(screens, pivot, angles, (ahead) => {
    const back = scaled(ahead, -1);
    const next = plus(pivot, back);
    // The nearest two screens on the way back to the lamps.
    let [clear, nextClear] = [Infinity, Infinity];
    let nearest: Screen | undefined;
    for (const screen of screensAlong(back)) {
      const enters = runsThrough(screen, pivot, back, next)?.[0]?.[0] ?? Infinity;
      if (enters < clear) [clear, nextClear, nearest] = [enters, clear, screen];
      else nextClear = Math.min(nextClear, enters);
    }
    let [direct, screened] = [0, 0];
    for (const { outline, range } of lampsAlong(back)) {
      const least = distance(outline, pivot) - outline.reach;
      if (least >= nextClear || range - least <= direct || (direct > 0 && least >= clear)) continue;
      const meets = Math.max(0, runThrough(outline, pivot, back, next)?.[0] ?? Infinity);
      if (meets < clear) direct = Math.max(direct, range - meets);
      else if (meets < nextClear) screened = Math.max(screened, range - meets);
    }
    if (direct > 0) return { limit: direct };
    return screened > 0 ? { limit: screened, entered: nearest } : null;
  });
}

/** The ground lit from the centre of each lamp: most of `lightFrom`, for a small part of the work. */
export function* lightFromCentres(
  lamps: readonly Lamp[],
  screens: readonly Screen[],
  turns: readonly Vec[] = turningPointsOf(screens),
): Generator<Vec[][]> {
  for (const lamp of lamps) yield fromEye(lamp, lamp.outline, screens, turns);
}

/**
 * The ground to which a clear line runs from any part of a lamp, as overlapping clockwise shapes, a few at a time.
 * A line from a lamp's edge can be swung until it starts at the centre or grazes a corner, so only those lines are followed.
 */
export function* lightFrom(lamps: readonly Lamp[], screens: readonly Screen[]): Generator<Vec[][]> {
  const parts = screens.flat();
  const turns = turningPointsOf(screens);
  yield* lightFromCentres(lamps, screens, turns);
  // A lamp that stands partly in a screen shines from where it sticks out furthest.
  for (const lamp of lamps) {
    for (const normal of parts.filter((part) => overlap(lamp.outline, part)).flatMap(sideNormals))
      yield fromEye(lamp, furthest(shrunk(lamp.outline, CLEARANCE), normal), screens, turns);
  }
  for (const pivot of parts.flatMap((part) => corners(shrunk(part, -CLEARANCE))))
    yield roundCorner(lamps, pivot, screens, turns);
}
