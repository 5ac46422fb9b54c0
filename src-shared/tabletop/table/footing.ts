import { overlap, overlapOnTheWay } from '../../geometry/gap';
import { movedTo, type Footing, type Outline } from '../../geometry/outline';
import { isPartlyIn, isWhollyIn } from '../../geometry/region';
import { minus, type Vec } from '../../geometry/vector';
import { sum } from '../../lists';
import type { Feature, Ground } from './ground';

/** MOVE-9: anything up to this tall is crossed for free. */
export const FREE_HEIGHT = 2;

/** 11-TER-2: among areas, only a dense block is in anyone's way. */
export function isSolid({ type, area }: Feature): boolean {
  return type === 'hill' || (!area && (type === 'barricade' || type === 'debris'));
}

/** What terrain a model crosses for nothing. */
export interface Stride {
  freeHeight: number;
  passesWalls: boolean;
  /** 11-TER-2: it pays for a block only to stand on top. */
  passesBlocks: boolean;
}

/** The TER- rows: why a base may not stop here, to follow a model's name. */
export function whyNoFooting({ walls, features }: Ground, outline: Outline): string | null {
  if (walls.some((wall) => overlap(outline, wall))) return 'would stand in a wall';
  for (const feature of features) {
    const { type, region } = feature;
    if (!isSolid(feature) || !isPartlyIn(outline, region)) continue;
    if (type !== 'hill') return `cannot stop on ${type === 'debris' ? 'debris' : 'a barricade'}`;
    if (!isWhollyIn(outline, region)) return 'would overhang the edge of a hill';
  }
  return null;
}

/** TER-RUIN-1: the heights of the floors on which a base could stand here without overhang. */
export function floorsUnder({ features }: Ground, outline: Outline): number[] {
  return features.flatMap(({ floors }) =>
    floors.filter(({ region }) => isWhollyIn(outline, region)).map(({ height }) => height),
  );
}

/** TER-RUIN-1, MOVE-9: the height up and down of the walls too tall to step over that lie on a straight stretch. */
export function wallsOnTheWay(
  { features }: Ground,
  outline: Outline,
  by: Vec,
  freeHeight: number = FREE_HEIGHT,
): number {
  return sum(features, ({ height, walls }) =>
    height > freeHeight && walls.some((wall) => overlapOnTheWay(outline, by, wall)) ? 2 * height : 0,
  );
}

/** MOVE-9: the height that a base climbs up and down on a straight stretch. */
export function climbOnTheWay(
  { features }: Ground,
  outline: Footing,
  to: Vec,
  { freeHeight, passesBlocks }: Stride,
): number {
  const by = minus(to, outline);
  const arrived = movedTo(outline, outline.x + by.x, outline.y + by.y);
  return sum(
    features.filter((feature) => isSolid(feature) && feature.height > freeHeight),
    ({ region, height }) => {
      if (!region.parts.some((part) => overlapOnTheWay(outline, by, part))) return 0;
      const climbs = [outline, arrived].filter((end) => !isPartlyIn(end, region)).length;
      return height * (passesBlocks ? climbs % 2 : climbs);
    },
  );
}
