import { times } from '../lists';
import { areWithin, gap, overlap } from './gap';
import { betweenCentres, furthest, type Footing, type Outline } from './outline';
import { TOLERANCE, within } from './tolerance';
import { atAngle, distance, lengthOf, scaled, type Vec } from './vector';

/** A place to stand, on the ground unless it has a height. */
export interface Spot extends Vec {
  z?: number;
}

/** A model to be placed. */
export interface Piece {
  /** Its base at the facing that it will have. Where that base lies does not matter. */
  base: Footing;
  wish: Spot;
  /** Whether it may stand there, leaving aside the other pieces. */
  allows: (at: Spot) => boolean;
  /** It stays at its wish, whatever `allows` says. */
  isPinned?: boolean;
  /** Where it stands now, or else other places to try when nothing near its wish will do. */
  home?: Spot;
  lastResorts?: readonly Spot[];
  /** It is allowed nowhere further from home than this, which is far quicker to test. */
  leash?: number;
  /** A quick test that fails for most places that it is not allowed, and for none that it is. */
  isOpen?: (at: Spot) => boolean;
}

/** COH-1 */
export interface Cohesion {
  range: number;
  height: number;
  neighbours: number;
  /** How far apart any two may be. */
  span?: number | null;
}

export type Standing = Footing & { z: number };

/** A placement in the making. The solver's steps change it in place. */
export interface Layout {
  pieces: readonly Piece[];
  cohesion: Cohesion;
  placed: (Standing | undefined)[];
  /** How many more places may be tried. Work is counted, so that the same question always gets the same answer. */
  tries: number;
}

export function layoutOf(pieces: readonly Piece[], cohesion: Cohesion, tries: number): Layout {
  const placed = pieces.map(({ base, wish, isPinned }) => (isPinned ? standingAt(base, wish) : undefined));
  return { pieces, cohesion, placed, tries };
}

export function spotAt({ x, y }: Vec, z: number | undefined): Spot {
  return { x, y, z };
}

export function standingAt(base: Footing, { x, y, z = 0 }: Spot): Standing {
  const { shape, halfLength, halfWidth, facing, ahead, reach } = base;
  return { shape, halfLength, halfWidth, x, y, facing, ahead, reach, z };
}

export function put(layout: Layout, index: number, at: Spot | undefined): void {
  const piece = layout.pieces[index];
  layout.placed[index] = piece && at && standingAt(piece.base, at);
}

function narrowest({ halfLength, halfWidth }: Outline): number {
  return Math.min(halfLength, halfWidth);
}

/** The gap between two bases is at least this, and at most `greatestGap`. Both are exact for round ones, and quick. */
export function leastGap(a: Outline, b: Outline): number {
  const apart = betweenCentres(a, b);
  if (a.shape === 'round' && b.shape === 'round') return apart - a.reach - b.reach;
  const x = apart === 0 ? 1 : (b.x - a.x) * (1 / apart);
  const y = apart === 0 ? 0 : (b.y - a.y) * (1 / apart);
  const own = furthest(a, { x, y });
  const its = furthest(b, { x: -x, y: -y });
  return (its.x - own.x) * x + (its.y - own.y) * y;
}

export function greatestGap(a: Outline, b: Outline): number {
  return betweenCentres(a, b) - narrowest(a) - narrowest(b);
}

/** Whether a piece at a spot would be clear of the others that are placed, and within their span. */
export function isVacant({ pieces, placed, cohesion: { span, height } }: Layout, index: number, at: Spot): boolean {
  const base = pieces[index]?.base;
  if (!base) return false;
  if (span) {
    const here = standingAt(base, at);
    const reach = { range: span, height, neighbours: 0 };
    if (placed.some((other, place) => other && place !== index && strainBetween(reach, here, other) > 0)) return false;
  }
  const { x, y, z = 0 } = at;
  for (let place = 0; place < placed.length; place++) {
    const other = placed[place];
    if (!other || place === index || other.z !== z) continue;
    const square = (other.x - x) ** 2 + (other.y - y) ** 2;
    if (square >= (other.reach + base.reach) ** 2) continue;
    if (square < (narrowest(other) + narrowest(base) - 0.01) ** 2) return false;
    const here = standingAt(base, at);
    if (leastGap(here, other) < 0 && (overlap(here, other) || overlap(other, here))) return false;
  }
  return true;
}

/** The quick tests of a place, which come before any that look at the other pieces. */
export function mayStand({ home, leash, isOpen }: Piece, at: Spot): boolean {
  if (home && leash !== undefined && !within(lengthOf(at.x - home.x, at.y - home.y), leash)) return false;
  return isOpen?.(at) ?? true;
}

export function fits(layout: Layout, index: number, at: Spot): boolean {
  const piece = layout.pieces[index];
  return !!piece && mayStand(piece, at) && isVacant(layout, index, at) && piece.allows(at);
}

/** How much too far apart two bases are to be neighbours: exactly 0 if they are, and otherwise a fair measure. */
export function strainBetween({ range, height }: Cohesion, a: Standing, b: Standing): number {
  const rise = Math.abs(a.z - b.z) - height;
  let over = greatestGap(a, b) - range;
  if (over > 0 && (a.shape !== 'round' || b.shape !== 'round')) {
    over = leastGap(a, b) - range;
    if (over <= TOLERANCE && !areWithin(a, b, range)) over = gap(a, b) - range;
  }
  return (over > TOLERANCE ? over : 0) + (rise > TOLERANCE ? rise : 0);
}

const RADII = [0.12, 0.3, 0.55, 0.85, 1.2, 1.6, 2, 2.45, 2.9, 3.4, 3.9, 4.5, 5.1, 5.8, 6.5, 7.3, 8.2, 9.2];

/** Steps to widening circles, closer together near the middle. */
const RINGS = RADII.map((radius, ring) => {
  const count = 4 * Math.round(2 + 1.6 * radius + Math.min(radius, 1.5));
  return { radius, steps: times(count, (step) => scaled(atAngle((2 * Math.PI * (step + ring / 2)) / count), radius)) };
});

/** Offers a point, then those round it out to `radius`, until `visit` returns true. Each uses up one try. */
export function searchRound(layout: Layout, centre: Spot, radius: number, visit: (at: Spot) => boolean): Spot | null {
  const { x, y, z = 0 } = centre;
  if (visit({ x, y, z })) return { x, y, z };
  for (const ring of RINGS) {
    if (ring.radius > radius || layout.tries <= 0) break;
    layout.tries -= ring.steps.length;
    for (const step of ring.steps) {
      const at = { x: x + step.x, y: y + step.y, z };
      if (visit(at)) return at;
    }
  }
  return null;
}

const FLOOR_SEARCH = 3;
const REFINEMENTS = 3;

/** The nearest place to `centre` that passes a test: on its floor if there is room close by, or else on the ground. */
export function nearestSpot(layout: Layout, centre: Spot, passes: (at: Spot) => boolean): Spot | null {
  let found =
    (centre.z ? searchRound(layout, centre, FLOOR_SEARCH, passes) : null) ??
    searchRound(layout, spotAt(centre, 0), Infinity, passes);
  if (!found) return null;
  // Closing up what the circles' spacing left over keeps a dragged unit from jittering.
  let step = Math.min(0.25, distance(found, centre) / 2);
  for (let round = 0; round < REFINEMENTS && step > 0; round++, step /= 2) {
    const share: number = step / distance(found, centre);
    const { x, y, z }: Spot = found;
    const nearer: Spot = { x: x + (centre.x - x) * share, y: y + (centre.y - y) * share, z };
    if (passes(nearer)) found = nearer;
  }
  return found;
}
