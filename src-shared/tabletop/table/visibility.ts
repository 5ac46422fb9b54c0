import { gap } from '../../geometry/gap';
import type { Footing, Outline } from '../../geometry/outline';
import { isPartlyIn, isWhollyIn, isWhollyNear } from '../../geometry/region';
import { hasClearLine, hasFullView, liesBetween } from '../../geometry/sight';
import { within } from '../../geometry/tolerance';
import { hasKeyword } from '../rules/keywords';
import type { Feature } from './ground';

const BARRICADE_RANGE = 3;

/** 11-TER-5, 11-TER-6 */
export const DETECTION_RANGE = 15;
export const GONE_TO_GROUND_RANGE = 12;
/** 11-TER-4: a wall has no openings up to this height. */
const SOLID_HEIGHT = 3;

/** A model as sight knows it. Which terrain it stands in is worked out once, as it is asked of every pair. */
export interface Viewpoint {
  outline: Footing;
  /** From the ground to its top. */
  stature: number;
  isAircraft: boolean;
  isTowering: boolean;
  isInfantry: boolean;
  /** The height of the floor that it stands on. */
  z: number;
  /** 11-COVER-2: Infantry, a Beast or a Swarm with part of its base in a terrain area. */
  isSheltered: boolean;
  /** 11-TER-5 */
  hasFired: boolean;
  isHidden: boolean;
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

/** 11-TER-3 */
export function isObscuring({ area }: Feature): boolean {
  return area === 'light' || area === 'dense';
}

export function viewpointOf(
  outline: Footing,
  keywords: readonly string[],
  features: readonly Feature[],
  { z = 0, stature, hasFired = false }: { z?: number; stature?: number | undefined; hasFired?: boolean } = {},
): Viewpoint {
  const isTowering = hasKeyword(keywords, 'Towering');
  const partlyIn = features.filter(({ region }) => isPartlyIn(outline, region));
  const whollyIn = partlyIn.filter(({ region }) => isWhollyIn(outline, region));
  const looksOutOf = partlyIn.filter((feature) => {
    if (feature.area) return true; // 11-TER-3
    if (feature.type === 'ruin') return isTowering || whollyIn.includes(feature); // TER-RUIN-3
    return feature.type !== 'woods' || whollyIn.includes(feature); // TER-WOODS-1
  });
  const isSheltered = partlyIn.some(({ area }) => area) && hasKeyword(keywords, 'Infantry', 'Beast', 'Beasts', 'Swarm');
  return {
    outline,
    z,
    isSheltered,
    hasFired,
    isHidden: isSheltered && !hasFired && partlyIn.some(isObscuring),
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
  if (feature.area) return isObscuring(feature) && !target.partlyIn.includes(feature);
  if (observer.isAircraft || target.isAircraft) return false;
  if (feature.type === 'woods' || target.partlyIn.includes(feature)) return false;
  return feature.type === 'ruin' || feature.height > Math.max(observer.stature, target.stature);
}

/** 11-TER-4: whether a piece's walls block sight even for a model that stands in it. */
export function hasSolidWalls({ area, height }: Feature, observer: Viewpoint, target: Viewpoint): boolean {
  const areLow = Math.max(observer.z, target.z) < SOLID_HEIGHT;
  return area === 'dense' && areLow && height > Math.max(observer.stature, target.stature);
}

/** The walls between two models, of the dense areas that either stands in. Any other area hides its walls with itself. */
function wallsBetween(observer: Viewpoint, target: Viewpoint, counts: (feature: Feature) => boolean): Outline[] {
  if (observer.partlyIn.length + target.partlyIn.length === 0) return [];
  return [...observer.partlyIn, ...target.partlyIn]
    .filter((feature) => feature.area === 'dense' && counts(feature))
    .flatMap(({ walls }) => walls.filter((wall) => liesBetween(observer.outline, target.outline, wall)));
}

/** 11-COVER-2, 11-TER-6: whether areas of some kind, or their walls, keep a model from being fully visible. */
function isScreened(observer: Viewpoint, target: Viewpoint, counts: (feature: Feature) => boolean): boolean {
  const screens = [
    ...partsBetween(observer, target, (feature) => counts(feature) && !target.partlyIn.includes(feature)),
    ...wallsBetween(observer, target, ({ height }) => height > Math.max(observer.z, target.z)),
  ];
  return !hasFullView(observer.outline, target.outline, screens);
}

/** 11-TER-5, 11-TER-6 */
function isUndetected(observer: Viewpoint, target: Viewpoint): boolean {
  if (!target.isHidden) return false;
  const apart = Math.hypot(gap(observer.outline, target.outline), observer.z - target.z);
  if (within(apart, GONE_TO_GROUND_RANGE)) return false;
  return !within(apart, DETECTION_RANGE) || isScreened(observer, target, ({ area }) => area === 'dense');
}

export function sees(observer: Viewpoint, target: Viewpoint): boolean {
  if (isUndetected(observer, target)) return false;
  const blocks = (feature: Feature): boolean => blocksSight(feature, observer, target);

  const blockers = partsBetween(observer, target, blocks);
  blockers.push(...wallsBetween(observer, target, (feature) => hasSolidWalls(feature, observer, target)));
  return hasClearLine(observer.outline, target.outline, blockers);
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
  if ((target.partlyIn[0] ?? target.obstacles[0])?.area)
    return target.isSheltered || attackers.some((observer) => isScreened(observer, target, isObscuring)); // 11-COVER-2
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
