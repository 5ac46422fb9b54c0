import { areWithin, gap } from '../../../geometry/gap';
import { movedTo, type Footing, type Outline } from '../../../geometry/outline';
import { spotAt, type Spot } from '../../../geometry/placement-layout';
import { keepoutOf, rimOf } from '../../../geometry/route-keepout';
import { within } from '../../../geometry/tolerance';
import { direction, lengthOf, minus, plus, scaled, type Vec } from '../../../geometry/vector';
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
export function headingTo(base: Footing, other: Outline): Vec {
  const centres = direction(minus(other, base));
  if ((base.shape === 'round' && other.shape === 'round') || gap(base, other) < CONTACT) return centres;
  const from = (x: number, y: number): number => gap(movedTo(base, base.x + x, base.y + y), other);
  return direction({ x: from(-TOUCH, 0) - from(TOUCH, 0), y: from(0, -TOUCH) - from(0, TOUCH) });
}

export function postsAmong({ start, range }: Mover, ...lists: (readonly Spot[])[]): Post[] {
  const posts: Post[] = [];
  for (const spots of lists) {
    for (const { x, y, z = 0 } of spots) {
      const straight = lengthOf(x - start.x, y - start.y);
      if (within(straight, range)) posts.push({ x, y, z, straight, cost: undefined });
    }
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
  /** The open places for each size of base, round each enemy model. */
  rims: Map<string, Map<string, Spot[]>>;
}

export function inContact(closeGap: number): Approaches {
  const margins = unique([closeGap, TOUCH]);
  return { marginsAt: () => margins, levelsAt: ({ z }) => [z], rims: new Map() };
}

export function inReach({ ground, edition }: Board, unit: BoardUnit): Approaches {
  const range = edition.engagementRange;
  const barricades = ground.features.filter(({ type }) => type === 'barricade').flatMap(({ region }) => region.parts);
  const floors = ground.features.flatMap((feature) => feature.floors);
  const isGrounded = unit.models.every(({ z }) => z === 0);
  return {
    rims: new Map(),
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
      if (z === 0 && isGrounded) return [0];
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
  const spots: Spot[] = [];
  for (const z of levelsAt(foe)) for (const margin of marginsAt(foe)) spots.push(...make(margin, z));
  return spots;
}

/** The nearest place of all lies between those spaced round a rim, and decides a charge that only just reaches. */
export function straightAt({ base }: Mover, approaches: Approaches, foe: BoardModel): Spot[] {
  const [heading, apart] = [headingTo(base, foe.outline), gap(base, foe.outline)];
  return spotsAt(approaches, foe, (margin, z) => [spotAt(plus(base, scaled(heading, Math.max(0, apart - margin))), z)]);
}
