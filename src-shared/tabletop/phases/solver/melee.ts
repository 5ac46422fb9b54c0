import { gap } from '../../../geometry/gap';
import type { Footing, Outline } from '../../../geometry/outline';
import type { Spot } from '../../../geometry/placement-layout';
import { keepoutOf, rimOf } from '../../../geometry/route-keepout';
import { TOLERANCE, within } from '../../../geometry/tolerance';
import { direction, distance, minus, plus, scaled, type Vec } from '../../../geometry/vector';
import { unique } from '../../../lists';
import type { Manoeuvre } from '../agenda';
import { rangeBetween, VERTICAL_RANGE, type Board, type BoardModel, type BoardUnit } from '../board';
import { ACROSS_BARRICADE, CONTACT, quarryOf, reaches } from '../contact';
import { isAtStart, moversOf, type Mover } from './mover';
import { baseKey, isAround, remembered, stanceAt, vicinityOf } from './vicinity';

/** The gap left between bases that are put in contact. */
export const TOUCH = CONTACT / 5;
export const SPACING = 0.15;
/** How many of a unit's nearest models each attacker tries to walk straight up to. */
const STRAIGHT_AT = 3;

/** A place from which a model could fight. */
export interface Post extends Spot {
  /** How far the model is from it in a straight line. */
  straight: number;
  /** Worked out when first asked. Infinity where the model may not go. */
  cost?: number;
}

export interface Fighter extends Mover {
  /** FIGHT-4: it touches an enemy, and so stays where it is. */
  isPinned: boolean;
  /** The enemy models that it may go for, nearest first. */
  foes: { model: BoardModel; range: number }[];
  /** What a move there costs, or Infinity if it is illegal or brings the model no nearer (CHG-4, FIGHT-4). */
  costTo: (at: Spot) => number;
  /** Places in base contact, and others near enough to fight from. Nearest first. */
  contacts: () => Post[];
  posts: () => Post[];
}

/** A unit about to charge, pile in or consolidate, and the enemies that it may end among. */
export interface Melee {
  board: Board;
  unit: BoardUnit;
  manoeuvre: Manoeuvre;
  enemies: BoardUnit[];
  fighters: Fighter[];
  /** The widest gap across which one of them could be fought. */
  furthestReach: number;
  /** Which of them a fighter could strike from a place. */
  reachedFrom: (fighter: Fighter, at: Spot) => BoardUnit[];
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

export function costOfPost(fighter: Fighter, post: Post): number {
  return (post.cost ??= fighter.costTo(post));
}

export function spotsRound(base: Footing, outline: Outline, margin: number, z: number): Spot[] {
  return rimOf(keepoutOf(base, { outline, margin }), SPACING * (1 + margin / 2)).map(({ x, y }) => ({ x, y, z }));
}

/** For a charge, `manoeuvre.distance` is the most that will be asked of it. */
export function meleeOf(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre): Melee {
  const { engagementRange } = board.edition;
  const isCharge = manoeuvre.kind === 'charge';
  const sweep = unit.extent.reach + (manoeuvre.distance ?? 0) + ACROSS_BARRICADE;
  const near = vicinityOf(board, unit, unit.extent, sweep);
  const enemies = quarryOf(board, unit).filter(({ id, extent }) =>
    isCharge ? manoeuvre.targetIds?.includes(id) : isAround(extent, unit.extent, sweep + VERTICAL_RANGE),
  );
  const inSweep = enemies
    .flatMap(({ models }) => models)
    .filter(({ outline }) => isAround(outline, unit.extent, sweep));
  const barricades = near.ground.features
    .filter(({ type }) => type === 'barricade')
    .flatMap(({ region }) => region.parts);
  const isShielded = ({ outline }: BoardModel): boolean =>
    barricades.some((part) => within(gap(outline, part), ACROSS_BARRICADE));
  const shielded = inSweep.filter(isShielded);
  const marginsAt = (foe: BoardModel): number[] => [
    engagementRange,
    engagementRange / 2,
    ...(shielded.includes(foe) ? [ACROSS_BARRICADE, ACROSS_BARRICADE * 0.75] : []),
  ];
  const levelsAt = ({ outline, z }: BoardModel): number[] => {
    const floors = near.ground.features
      .flatMap((feature) => feature.floors)
      .filter(({ region }) => region.parts.some((part) => isAround(part, outline, outline.reach + engagementRange)));
    // Nobody climbs to fight an enemy on the ground, but a model that is already aloft may stay there.
    const heights = floors
      .map(({ height }) => height)
      .filter((height) => z > 0 || unit.models.some((each) => each.z === height));
    return unique([0, ...heights]).filter((level) => within(Math.abs(level - z), VERTICAL_RANGE));
  };
  const shared = new Map<string, Spot[]>();
  const movers = moversOf(board, unit, manoeuvre);

  const fighters = movers.map((mover): Fighter => {
    const { model, base } = mover;
    const byUnit = enemies.map(({ models }) =>
      models.map((other) => ({ model: other, range: rangeBetween(model, other) })).sort((a, b) => a.range - b.range),
    );
    const foes = byUnit.flat().sort((a, b) => a.range - b.range);
    const least = foes[0]?.range ?? 0;
    const marks = isCharge
      ? byUnit.flatMap((each) => each.map((foe) => ({ model: foe.model, range: each[0]?.range ?? 0 })))
      : foes.filter(({ range }) => within(range, least)).map((foe) => ({ model: foe.model, range: least }));
    const isPinned = !isCharge && foes.some((foe) => foe.model.z === model.z && within(foe.range, CONTACT));
    const costTo = (at: Spot): number => {
      if (isAtStart(mover, at)) return 0;
      if (isPinned || !within(distance(base, at), mover.range)) return Infinity;
      const there = stanceAt(model, base, at);
      const isNearer = marks.some((mark) => rangeBetween(there, mark.model) < mark.range - 2 * TOLERANCE);
      return (isNearer ? mover.wayTo(at)?.cost : null) ?? Infinity;
    };
    const postsAt = (name: string, marginsOf: typeof marginsAt, levelsOf: typeof levelsAt): (() => Post[]) => {
      let posts: Post[] | undefined;
      const each = (foe: BoardModel, spotsAt: (margin: number, z: number) => Spot[]): Spot[] =>
        levelsOf(foe).flatMap((z) => marginsOf(foe).flatMap((margin) => spotsAt(margin, z)));
      const round = (): Spot[] =>
        inSweep
          .flatMap((foe) => each(foe, (margin, z) => spotsRound(base, foe.outline, margin, z)))
          .filter(mover.isOpen);
      // The nearest place of all lies between those spaced round the rim, and decides a charge that only just reaches.
      const straightAt = ({ model: foe }: { model: BoardModel }): Spot[] => {
        const [heading, apart] = [headingTo(base, foe.outline), gap(base, foe.outline)];
        return each(foe, (margin, z) => [{ ...plus(base, scaled(heading, Math.max(0, apart - margin))), z }]);
      };
      return () =>
        (posts ??= isPinned
          ? []
          : postsAmong(mover, [
              ...remembered(shared, `${name} ${baseKey(base)}`, round),
              ...byUnit.flatMap((list) => list.slice(0, STRAIGHT_AT).flatMap(straightAt)),
            ]));
    };
    const contacts = postsAt(
      'contacts',
      () => [TOUCH],
      ({ z }) => [z],
    );
    return { ...mover, isPinned, foes, costTo, contacts, posts: postsAt('posts', marginsAt, levelsAt) };
  });

  return {
    board,
    unit,
    manoeuvre,
    enemies,
    fighters,
    furthestReach: shielded.length > 0 ? Math.max(engagementRange, ACROSS_BARRICADE) : engagementRange,
    reachedFrom: ({ model, base }, at) => {
      const stance = stanceAt(model, base, at);
      return enemies.filter((enemy) => reaches(near, stance, enemy));
    },
  };
}
