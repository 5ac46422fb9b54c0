import { greatestGap, leastGap, type Spot } from '../../../geometry/placement-layout';
import { TOLERANCE, within } from '../../../geometry/tolerance';
import { lengthOf } from '../../../geometry/vector';
import { groupBy } from '../../../lists';
import type { Manoeuvre } from '../agenda';
import { modelsOf, type Board, type BoardModel, type BoardUnit } from '../board';
import { ACROSS_BARRICADE, closingTargetsOf, CONTACT, quarryOf, reaches } from '../contact';
import { rangeBetween } from '../distances';
import { contendersFor } from '../moving/goals';
import type { Stance } from '../standing';
import { isAtStart, moversOf, type Mover } from './mover';
import {
  inContact,
  inReach,
  postsAmong,
  spotsAt,
  spotsRound,
  straightAt,
  TOUCH,
  type Approaches,
  type Post,
} from './posts';
import { baseKey, isAround, remembered, stanceAt, vicinityOf, withPosesOf } from './vicinity';

/** How many of a unit's nearest models each attacker tries to walk straight up to. */
const STRAIGHT_AT = 3;
const MOST_SPOTS_KEPT = 4000;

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
  /** The few of those that lie straight towards its nearest enemies. */
  straightPosts: () => Post[];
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

export function costOfPost(fighter: Fighter, post: Post): number {
  return (post.cost ??= fighter.costTo(post));
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** The tries for each roll go over much the same places. A player's own adjustments never repeat, hence the limit. */
function bySpot(costOf: (at: Spot) => number): (at: Spot) => number {
  const known = new Map<number, Spot & { cost: number }>();
  return (at) => {
    const { x, y, z = 0 } = at;
    const key = (Math.round(x * 1e4) * 7919 + Math.round(y * 1e4)) | 0;
    const before = known.get(key);
    if (before?.x === x && before.y === y && before.z === z) return before.cost;
    const cost = costOf(at);
    if (known.size < MOST_SPOTS_KEPT) known.set(key, { x, y, z, cost });
    return cost;
  };
}

interface Bounds {
  /** The widest gap that counts as close enough. */
  closeGap: number;
  furthestReach: number;
  /** 11-FIGHT-2: whether a model is still engaged with all that it may not leave. */
  holdsOn: (model: BoardModel, there: Stance) => boolean;
}

function fighterOf(
  mover: Mover,
  enemies: readonly BoardUnit[],
  isCharge: boolean,
  contact: Approaches,
  reach: Approaches,
  { closeGap, furthestReach, holdsOn }: Bounds,
): Fighter {
  const { model, base } = mover;
  const all = modelsOf(enemies);
  const foes = (isCharge ? all : contendersFor(model, all, mover.range + furthestReach))
    .map((other) => ({ model: other, range: rangeBetween(model, other) }))
    .sort((a, b) => a.range - b.range);
  const byUnit = groupBy(foes, (foe) => foe.model.unitId);
  const least = foes[0]?.range ?? 0;
  const marks = isCharge
    ? byUnit.flatMap((each) => each.map((foe) => ({ model: foe.model, range: each[0].range })))
    : foes.filter(({ range }) => within(range, least)).map((foe) => ({ model: foe.model, range: least }));
  const isPinned = !isCharge && foes.some((foe) => foe.model.z === model.z && within(foe.range, CONTACT));
  const costAmongFoes = bySpot((at) => {
    const there = stanceAt(model, base, at);
    const isNearer = ({ model: foe, range }: Fighter['foes'][number]): boolean => {
      const limit = range - 2 * TOLERANCE;
      if (foe.z === there.z && Math.max(0, greatestGap(there.outline, foe.outline)) < limit) return true;
      return leastGap(there.outline, foe.outline) < limit && rangeBetween(there, foe) < limit;
    };
    return (marks.some(isNearer) && holdsOn(model, there) ? mover.wayTo(at)?.cost : null) ?? Infinity;
  });
  const costTo = (at: Spot): number => {
    if (isAtStart(mover, at)) return 0;
    const mayGo = !isPinned && within(lengthOf(at.x - base.x, at.y - base.y), mover.range) && mover.isOpen(at);
    return mayGo ? costAmongFoes(at) : Infinity;
  };
  const straight = (approaches: Approaches): Spot[] =>
    byUnit.flatMap((each) => each.slice(0, STRAIGHT_AT)).flatMap((foe) => straightAt(mover, approaches, foe.model));
  const postsOf = (approaches: Approaches, widest: number): Post[] => {
    if (isPinned) return [];
    const spots = [straight(approaches)];
    const rims = remembered(approaches.rims, baseKey(base), () => new Map<string, Spot[]>());
    for (const { model: foe } of foes) {
      if (!within(leastGap(base, foe.outline), mover.range + widest)) continue;
      const round = (): Spot[] =>
        spotsAt(approaches, foe, (margin, z) => spotsRound(base, foe.outline, margin, z).filter(mover.isOpen));
      spots.push(remembered(rims, foe.id, round));
    }
    return postsAmong(mover, ...spots);
  };
  return {
    isPinned,
    foes,
    costTo,
    contacts: once(() => postsOf(contact, closeGap)),
    posts: once(() => postsOf(reach, ACROSS_BARRICADE)),
    straightPosts: once(() => postsAmong(mover, straight(reach))),
    ...mover,
  };
}

// While a player adjusts a placement, the same melee is asked about on every pointer move.
const known = new WeakMap<readonly Mover[], Melee>();

/** For a charge, `manoeuvre.distance` is the most that will be asked of it. */
export function meleeOf(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre): Melee {
  const movers = moversOf(board, unit, manoeuvre);
  const before = known.get(movers);
  if (before) return before;
  const isCharge = manoeuvre.kind === 'charge';
  const sweep = unit.extent.reach + (manoeuvre.distance ?? 0) + ACROSS_BARRICADE;
  const near = vicinityOf(board, unit, unit.extent, sweep);
  // A model's nearest enemy may be one that the unit cannot reach, on the far side from those that it can.
  const { kind } = manoeuvre;
  const quarry =
    kind === 'pile-in' || kind === 'consolidate' ? closingTargetsOf(board, unit, kind) : quarryOf(board, unit);
  const enemies = quarry.filter(({ id, extent }) =>
    isCharge ? manoeuvre.targetIds?.includes(id) : isAround(extent, unit.extent, sweep + 2 * unit.extent.reach),
  );
  const { closeEnough, closesInFrom } = board.edition.combat;
  const closeGap = closeEnough === null ? TOUCH : closeEnough - TOUCH;
  const contact = inContact(closeGap);
  const holdsOn: Bounds['holdsOn'] = (model, there) =>
    isCharge || !closesInFrom || enemies.every((enemy) => !reaches(near, model, enemy) || reaches(near, there, enemy));
  const reach = inReach(near, unit);
  const furthestReach = Math.max(0, ...modelsOf(enemies).flatMap(reach.marginsAt));
  const bounds = { closeGap, furthestReach, holdsOn };
  const melee: Melee = {
    board: { ...withPosesOf(board, unit), isWaived: false },
    unit,
    manoeuvre,
    enemies,
    fighters: movers.map((mover) => fighterOf(mover, enemies, isCharge, contact, reach, bounds)),
    furthestReach,
    reachedFrom({ model, base }, at) {
      const stance = stanceAt(model, base, at);
      return enemies.filter((enemy) => reaches(near, stance, enemy));
    },
  };
  known.set(movers, melee);
  return melee;
}
