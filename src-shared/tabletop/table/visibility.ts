import type { Outline } from '../../geometry/outline';
import { isPartlyIn, isWhollyIn, isWhollyNear } from '../../geometry/region';
import { hasClearLine, hasFullView, liesBetween } from '../../geometry/sight';
import { hasKeyword } from '../rules/keywords';
import type { Feature } from './ground';

const BARRICADE_RANGE = 3;

/** A model as sight knows it. Which terrain it stands in is worked out once, as it is asked of every pair. */
export interface Viewpoint {
  outline: Outline;
  /** From the ground to its top. */
  stature: number;
  isAircraft: boolean;
  isTowering: boolean;
  isInfantry: boolean;
  partlyIn: Feature[];
  whollyIn: Feature[];
  /** The terrain that can come between it and what it looks at: all but what it may look out of. */
  obstacles: readonly Feature[];
}

/** VIS-3: how tall a model stands, in inches. */
function statureOf(keywords: readonly string[]): number {
  if (hasKeyword(keywords, 'Titanic', 'Towering', 'Aircraft')) return 7;
  if (hasKeyword(keywords, 'Monster', 'Walker')) return 3.5;
  if (hasKeyword(keywords, 'Vehicle')) return 3;
  if (hasKeyword(keywords, 'Swarm')) return 0.75;
  return hasKeyword(keywords, 'Mounted') ? 2 : 1.5;
}

export function viewpointOf(
  outline: Outline,
  keywords: readonly string[],
  features: readonly Feature[],
  { z = 0, stature }: { z?: number; stature?: number | undefined } = {},
): Viewpoint {
  const isTowering = hasKeyword(keywords, 'Towering');
  const partlyIn = features.filter(({ region }) => isPartlyIn(outline, region));
  const whollyIn = partlyIn.filter(({ region }) => isWhollyIn(outline, region));
  const looksOutOf = partlyIn.filter((feature) => {
    if (feature.type === 'ruin') return isTowering || whollyIn.includes(feature); // TER-RUIN-3
    return feature.type !== 'woods' || whollyIn.includes(feature); // TER-WOODS-1
  });
  return {
    outline,
    stature: z + (stature ?? statureOf(keywords)),
    isAircraft: hasKeyword(keywords, 'Aircraft'),
    isTowering,
    isInfantry: hasKeyword(keywords, 'Infantry'),
    partlyIn,
    whollyIn,
    obstacles: looksOutOf.length === 0 ? features : features.filter((feature) => !looksOutOf.includes(feature)),
  };
}

/** The parts of the terrain that counts and lies near enough to the way between two models to matter. */
function partsBetween(observer: Viewpoint, target: Viewpoint, counts: (feature: Feature) => boolean): Outline[] {
  const parts: Outline[] = [];
  for (const feature of observer.obstacles) {
    for (const part of feature.region.parts) {
      if (liesBetween(observer.outline, target.outline, part) && counts(feature)) parts.push(part);
    }
  }
  return parts;
}

/** TER-RUIN-5 for ruins, TER-WOODS-1 for woods, and VIS-3 for the rest. */
export function blocksSight(feature: Feature, observer: Viewpoint, target: Viewpoint): boolean {
  if (observer.isAircraft || target.isAircraft) return false;
  if (feature.type === 'woods' || target.partlyIn.includes(feature)) return false;
  return feature.type === 'ruin' || feature.height > Math.max(observer.stature, target.stature);
}

export function sees(observer: Viewpoint, target: Viewpoint): boolean {
  const blocks = (feature: Feature): boolean => blocksSight(feature, observer, target);
  return hasClearLine(observer.outline, target.outline, partsBetween(observer, target, blocks));
}

function givesCoverByScreening(feature: Feature, observer: Viewpoint, target: Viewpoint): boolean {
  switch (feature.type) {
    case 'ruin':
      return true;
    case 'woods':
      return !observer.isTowering && !target.isTowering;
    case 'crater':
      return false;
    case 'barricade':
      return target.isInfantry && isWhollyNear(target.outline, feature.region, BARRICADE_RANGE);
    case 'debris':
    case 'hill':
      // A model that stands on top is not behind it.
      return !target.whollyIn.includes(feature);
  }
}

/** The TER- rows: within terrain that shelters it, or screened from at least one model of the attacking unit. */
export function hasCover(target: Viewpoint, attackers: readonly Viewpoint[]): boolean {
  if (
    target.whollyIn.some(({ type }) => type === 'ruin' || type === 'woods' || (type === 'crater' && target.isInfantry))
  )
    return true;
  if (target.isAircraft) return false;
  return attackers.some((observer) => {
    if (observer.isAircraft) return false;
    const screens = partsBetween(observer, target, (feature) => givesCoverByScreening(feature, observer, target));
    return !hasFullView(observer.outline, target.outline, screens);
  });
}
