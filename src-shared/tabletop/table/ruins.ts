import { overlap, whollyWithin } from '../../geometry/gap';
import type { Outline } from '../../geometry/outline';
import { hasClearLine, hasFullView } from '../../geometry/sight';
import { hasKeyword } from '../rules/keywords';

/** A model as sight knows it. Which ruins it stands in is worked out once, as it is asked of every pair. */
export interface Viewpoint {
  outline: Outline;
  isAircraft: boolean;
  partlyIn: Outline[];
  isWhollyInRuin: boolean;
  /** The ruins that can block its own view: all but those it may look out of. */
  obstacles: readonly Outline[];
}

export function viewpointOf(outline: Outline, keywords: readonly string[], ruins: readonly Outline[]): Viewpoint {
  const partlyIn = ruins.filter((ruin) => overlap(outline, ruin));
  const whollyIn = partlyIn.filter((ruin) => whollyWithin(outline, ruin));
  const looksOutOf = partlyIn.length > 0 && hasKeyword(keywords, 'Towering') ? partlyIn : whollyIn;
  return {
    outline,
    isAircraft: hasKeyword(keywords, 'Aircraft'),
    partlyIn,
    isWhollyInRuin: whollyIn.length > 0,
    obstacles: looksOutOf.length === 0 ? ruins : ruins.filter((ruin) => !looksOutOf.includes(ruin)),
  };
}

/** TER-RUIN-5 */
export function sees(observer: Viewpoint, target: Viewpoint): boolean {
  if (observer.isAircraft || target.isAircraft) return true;
  const { obstacles } = observer;
  const blockers =
    target.partlyIn.length === 0 ? obstacles : obstacles.filter((ruin) => !target.partlyIn.includes(ruin));
  return hasClearLine(observer.outline, target.outline, blockers);
}

/** TER-RUIN: wholly within a ruin, or screened by one from at least one model of the attacking unit. */
export function hasCover(target: Viewpoint, attackers: readonly Viewpoint[]): boolean {
  if (target.isWhollyInRuin) return true;
  if (target.isAircraft) return false;
  return attackers.some(
    ({ isAircraft, outline, obstacles }) => !isAircraft && !hasFullView(outline, target.outline, obstacles),
  );
}
