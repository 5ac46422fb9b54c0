import { areWithin, gap } from '../../../geometry/gap';
import type { Footing, Outline } from '../../../geometry/outline';
import type { Spot } from '../../../geometry/placement-layout';
import { keepoutOf, rimOf } from '../../../geometry/route-keepout';
import { within } from '../../../geometry/tolerance';
import { direction, minus, plus, scaled, type Vec } from '../../../geometry/vector';
import { unique } from '../../../lists';
import type { Board, BoardModel, BoardUnit } from '../board';
import { ACROSS_BARRICADE, CONTACT } from '../contact';
import { VERTICAL_RANGE } from '../distances';
import type { Mover } from './mover';

/** The gap left between bases that are put in contact. */
export const TOUCH = CONTACT / 5;
const SPACING = 0.15;

/** A place from which a model could fight. */
export interface Post extends Spot {
  /** How far the model is from it in a straight line. */
  straight: number;
  /** Worked out when first asked. Infinity where the model may not go. */
  cost?: number;
}

/** The direction in which a base closes on another most quickly. */
export function headingTo(base: Outline, other: Outline): Vec {
  const centres = direction(minus(other, base));
  if ((base.shape === 'round' && other.shape === 'round') || gap(base, other) < CONTACT) return centres;
  const from = (x: number, y: number): number => gap({ ...base, x: base.x + x, y: base.y + y }, other);
  return direction({ x: from(-TOUCH, 0) - from(TOUCH, 0), y: from(0, -TOUCH) - from(0, TOUCH) });
}

export function postsAmong({ start, range }: Mover, spots: readonly Spot[]): Post[] {
  const posts: Post[] = [];
  for (const { x, y, z = 0 } of spots) {
    const straight = Math.sqrt((x - start.x) ** 2 + (y - start.y) ** 2);
    if (within(straight, range)) posts.push({ x, y, z, straight, cost: undefined });
  }
  return posts.sort((a, b) => a.straight - b.straight);
}

export function spotsRound(base: Footing, outline: Outline, margin: number, z: number): Spot[] {
  return rimOf(keepoutOf(base, { outline, margin }), SPACING * (1 + margin)).map(({ x, y }) => ({ x, y, z }));
}

/** Where fighters of one melee would stand to fight each enemy model. */
export interface Approaches {
  marginsAt: (foe: BoardModel) => number[];
  levelsAt: (foe: BoardModel) => number[];
  /** The open places round each enemy model, for each size of base. */
  rims: Map<string, Spot[]>;
}

export const IN_CONTACT: Omit<Approaches, 'rims'> = { marginsAt: () => [TOUCH], levelsAt: ({ z }) => [z] };

export function inReach({ ground, edition }: Board, unit: BoardUnit): Omit<Approaches, 'rims'> {
  const range = edition.engagementRange;
  const barricades = ground.features.filter(({ type }) => type === 'barricade').flatMap(({ region }) => region.parts);
  const floors = ground.features.flatMap((feature) => feature.floors);
  return {
    // On a floor there may be room only well inside Engagement Range.
    marginsAt: ({ outline, z }) => [
      ...(barricades.some((part) => areWithin(outline, part, ACROSS_BARRICADE))
        ? [ACROSS_BARRICADE, ACROSS_BARRICADE * 0.75]
        : []),
      range,
      ...(z > 0 ? [range / 2] : []),
    ],
    // Nobody climbs to fight an enemy on the ground, but a model that is already aloft may stay there.
    levelsAt({ outline, z }) {
      const heights = floors
        .filter(({ height }) => z > 0 || unit.models.some((model) => model.z === height))
        .filter(({ region }) => region.parts.some((part) => areWithin(outline, part, range)))
        .map(({ height }) => height);
      return unique([0, ...heights]).filter((level) => within(Math.abs(level - z), VERTICAL_RANGE));
    },
  };
}

export function spotsAt(
  { marginsAt, levelsAt }: Approaches,
  foe: BoardModel,
  make: (margin: number, z: number) => Spot[],
): Spot[] {
  return levelsAt(foe).flatMap((z) => marginsAt(foe).flatMap((margin) => make(margin, z)));
}

/** The nearest place of all lies between those spaced round a rim, and decides a charge that only just reaches. */
export function straightAt({ base }: Mover, approaches: Approaches, foe: BoardModel): Spot[] {
  const [heading, apart] = [headingTo(base, foe.outline), gap(base, foe.outline)];
  return spotsAt(approaches, foe, (margin, z) => [{ ...plus(base, scaled(heading, Math.max(0, apart - margin))), z }]);
}
