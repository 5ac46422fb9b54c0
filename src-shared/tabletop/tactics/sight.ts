import { chord } from '../../geometry/lines';
import type { Outline } from '../../geometry/outline';
import { liesBetween } from '../../geometry/sight';
import { distance } from '../../geometry/vector';
import { best, groupBy } from '../../lists';
import type { BoardModel, BoardUnit } from '../phases/board';
import type { Feature } from '../table/ground';
import { blocksSight, hasSolidWalls, sees, type Viewpoint } from '../table/visibility';

export interface Sight {
  seeing: BoardModel[];
  blind: BoardModel[];
  /** The terrain that is first in the way of the most models that cannot see. */
  blocker: Feature | null;
}

function blockerBetween(observer: Viewpoint, target: Viewpoint): Feature | undefined {
  const partsOf = (feature: Feature): Outline[] => {
    if (observer.obstacles.includes(feature) && blocksSight(feature, observer, target)) return feature.region.parts;
    return hasSolidWalls(feature, observer, target) ? feature.walls : [];
  };
  const entryOf = (feature: Feature): number =>
    Math.min(
      ...partsOf(feature).map((part) => {
        const isNear = liesBetween(observer.outline, target.outline, part);
        const [enters, leaves] = (isNear && chord(part, observer.outline, target.outline)) || [Infinity, Infinity];
        return leaves >= 0 && enters <= 1 ? enters : Infinity;
      }),
    );
  const inTheWay = [...observer.obstacles, ...observer.partlyIn].filter((feature) => entryOf(feature) < Infinity);
  return best(inTheWay, (feature) => -entryOf(feature));
}

/** SHOOT-3: which models of a unit see any of a target's models, or a `speckAt` some point. */
export function sightOf({ models }: Pick<BoardUnit, 'models'>, targets: readonly Viewpoint[]): Sight {
  const seeing = models.filter(({ view }) => targets.some((target) => sees(view, target)));
  const blind = models.filter((model) => !seeing.includes(model));
  const blockers = blind.flatMap(({ view }) => {
    const nearest = best(targets, ({ outline }) => -distance(outline, view.outline));
    return (nearest && blockerBetween(view, nearest)) ?? [];
  });
  const commonest = best(
    groupBy(blockers, (feature) => blockers.indexOf(feature)),
    (alike) => alike.length,
  );
  return { seeing, blind, blocker: commonest?.[0] ?? null };
}
