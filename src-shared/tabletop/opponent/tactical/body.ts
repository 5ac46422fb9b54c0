// A unit's models at the places that they would have. Asking about its middle alone would find every gap that only the middle fits.
import { centreOf, distance, dot, perpendicular, type Vec } from '../../../geometry/vector';
import { best, unique } from '../../../lists';
import type { BoardUnit } from '../../phases/board';
import type { Path } from '../../phases/pieces';
import { nearestModel } from './spots';

export interface Body {
  spots: readonly Vec[];
  /** Of one base. */
  radius: number;
}

export function spotsAfter({ models }: BoardUnit, paths: readonly Path[]): Vec[] {
  return models.map(({ id, outline }) => paths.find(({ modelId }) => modelId === id)?.through.at(-1) ?? outline);
}

function sortedAlong(spots: readonly Vec[], way: Vec): Vec[] {
  return spots.toSorted((a, b) => dot(a, way) - dot(b, way));
}

function halvesOf(spots: readonly Vec[]): Vec[][] {
  const half = Math.ceil(spots.length / 2);
  return [spots.slice(0, half), spots.slice(half)];
}

/** Up to four places, each of which stands for as many of the models: front and rear, left and right. */
export function samplesOf(spots: readonly Vec[], ahead: Vec): readonly Vec[] {
  if (spots.length <= 4) return spots;
  return halvesOf(sortedAlong(spots, ahead)).flatMap((rank) =>
    halvesOf(sortedAlong(rank, perpendicular(ahead))).map(centreOf),
  );
}

/** The models that the enemy would see first: the foremost, and the outermost on each side. */
export function outpostsOf(spots: readonly Vec[], ahead: Vec): Vec[] {
  const aside = perpendicular(ahead);
  return unique([0, 2, -2].flatMap((lean) => best(spots, (spot) => dot(spot, ahead) + lean * dot(spot, aside)) ?? []));
}

/** Between the nearest bases, or nearly so. */
export function gapTo({ spots, radius }: Body, middle: Vec, other: BoardUnit): number {
  const nearestTo = (at: Vec): Vec => best(spots, (spot) => -distance(spot, at)) ?? middle;
  const facing = nearestModel(other, middle)?.outline ?? other.extent;
  const front = nearestTo(facing);
  const outline = nearestModel(other, front)?.outline ?? other.extent;
  return distance(front, outline) - radius - outline.halfWidth;
}
