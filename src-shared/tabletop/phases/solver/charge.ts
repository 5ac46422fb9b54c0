import { gap } from '../../../geometry/gap';
import { isVacant, put, standingAt, type Spot } from '../../../geometry/placement-layout';
import { TOLERANCE, within } from '../../../geometry/tolerance';
import { distance, plus, scaled } from '../../../geometry/vector';
import { best, sum, unique } from '../../../lists';
import type { Manoeuvre } from '../agenda';
import type { Board, BoardUnit } from '../board';
import type { Path } from '../pieces';
import { costOfPost, headingTo, meleeOf, type Fighter, type Melee, type Post } from './melee';
import { closeRanks, endsOf, pressOf, throng, tighten, verdictOn, type Press } from './press';

const LEAST_ROLL = 2;
const BEST_ROLL = 12;

/** Worked out for the best roll whatever was rolled, so that every roll sees the same places and routes. */
export function chargeOf(board: Board, unit: BoardUnit, targetIds: readonly string[], roll: number): Melee {
  return meleeOf(board, unit, { kind: 'charge', targetIds: [...targetIds], distance: Math.max(BEST_ROLL, roll) });
}

interface Pair {
  fighter: Fighter;
  foe: BoardUnit['models'][number];
  apart: number;
}

function nearestPair({ fighters }: Melee, target: BoardUnit): Pair | undefined {
  const pairs = fighters.flatMap((fighter) =>
    fighter.foes
      .filter(({ model }) => model.unitId === target.id)
      .map(({ model, range }) => ({
        fighter,
        foe: model,
        apart: model.z === fighter.model.z ? range : gap(fighter.base, model.outline),
      })),
  );
  return best(pairs, ({ apart }) => -apart);
}

/** CHG-5: the whole unit straight at its furthest target, which on open ground settles the matter at once. */
function slide(melee: Melee, roll: number, { fighter, foe, apart }: Pair): Path[] | null {
  const far = Math.min(roll, Math.max(0, apart - melee.board.edition.engagementRange / 2));
  const by = scaled(headingTo(fighter.base, foe.outline), far);
  const ends = melee.fighters.map(({ start }) => ({ ...plus(start, by), z: start.z }));
  return verdictOn(pressOf(melee, roll, ends));
}

/** CHG-3: gives each target a model that reaches it, the cheapest or else the one best placed for the other targets. */
function anchor(press: Press, targets: readonly BoardUnit[], isDrawnTogether: boolean): boolean {
  const { melee, most, layout, duties } = press;
  for (const target of targets) {
    if (duties.some((each) => each.includes(target))) continue;
    const open = targets.filter((other) => other !== target && !duties.some((each) => each.includes(other)));
    const anchors = layout.placed.filter((base) => base !== undefined);
    const spreadAt = ({ base }: Fighter, at: Spot): number =>
      sum(anchors, (other) => distance(other, at)) +
      sum(open, ({ models }) => Math.min(...models.map(({ outline }) => gap(standingAt(base, at), outline))));
    let found: { index: number; fighter: Fighter; post: Post; score: number } | undefined;
    for (const [index, fighter] of melee.fighters.entries()) {
      for (const post of layout.placed[index] ? [] : fighter.posts()) {
        const least = found?.score ?? Infinity;
        if (!within(post.straight, most) || (!isDrawnTogether && post.straight >= least)) break;
        if (!within(post.cost ?? 0, most) || !melee.reachedFrom(fighter, post).includes(target)) continue;
        const scoreAt = (cost: number): number => (isDrawnTogether ? spreadAt(fighter, post) + cost / 100 : cost);
        if (scoreAt(post.straight) >= least || !isVacant(layout, index, post)) continue;
        const cost = costOfPost(fighter, post);
        if (within(cost, most) && scoreAt(cost) < least) found = { index, fighter, post, score: scoreAt(cost) };
      }
    }
    if (!found) return false;
    put(layout, found.index, found.post);
    duties[found.index] = melee.reachedFrom(found.fighter, found.post);
  }
  return true;
}

/** The fullest contact first, and then ways that think only of reaching every target and holding together. */
function storm(melee: Melee, roll: number, targets: readonly BoardUnit[]): Path[] | null {
  const isSeveral = targets.length > 1;
  const plans = [
    { isDrawnTogether: isSeveral, throngs: true, isTight: false },
    { isDrawnTogether: isSeveral, throngs: false, isTight: false },
    { isDrawnTogether: isSeveral, throngs: false, isTight: true },
    ...(isSeveral ? [{ isDrawnTogether: false, throngs: false, isTight: false }] : []),
  ];
  for (const { isDrawnTogether, throngs, isTight } of plans) {
    const press = pressOf(melee, roll);
    if ((isSeveral || !throngs) && !anchor(press, targets, isDrawnTogether)) {
      if (isSeveral) continue;
      return null;
    }
    if (throngs) throng(press);
    const paths = closeRanks(press, targets, isTight);
    if (paths) return paths;
  }
  return null;
}

interface Success {
  roll: number;
  paths: Path[];
  /** The furthest first. */
  targets: BoardUnit[];
}

/** The least roll, up to `most`, with which a legal Charge move is found. That move is legal with any better roll too. */
function leastCharge(melee: Melee, most: number): Success | null {
  if (melee.enemies.length !== unique(melee.manoeuvre.targetIds ?? []).length) return null;
  const pairs = melee.enemies
    .flatMap((target) => {
      const pair = nearestPair(melee, target);
      return pair ? { target, ...pair } : [];
    })
    .sort((a, b) => b.apart - a.apart);
  const [furthest] = pairs;
  if (!furthest) return null;
  const targets = pairs.map(({ target }) => target);
  const bound = Math.ceil(furthest.apart - melee.furthestReach - TOLERANCE);
  for (let roll = Math.max(Math.min(LEAST_ROLL, most), bound); roll <= most; roll++) {
    const paths = slide(melee, roll, furthest) ?? storm(melee, roll, targets);
    if (paths) return { roll, paths, targets };
  }
  return null;
}

/** CHG-5: the least roll, from 2 to 12 or to `most`, for which `proposeCharge` succeeds. */
export function chargeNeeded(
  board: Board,
  unit: BoardUnit,
  targetIds: readonly string[],
  most: number = BEST_ROLL,
): number | null {
  if (unit.models.length === 0) return null;
  return leastCharge(chargeOf(board, unit, targetIds, most), most)?.roll ?? null;
}

/** CHG-3, CHG-4: a legal Charge move for `manoeuvre.distance` and `manoeuvre.targetIds`, or null if the charge fails. */
export function proposeCharge(
  board: Board,
  unit: BoardUnit,
  { distance: roll = 0, targetIds = [] }: Manoeuvre,
): Path[] | null {
  if (unit.models.length === 0) return null;
  const melee = chargeOf(board, unit, targetIds, roll);
  const least = leastCharge(melee, roll);
  if (!least) return null;
  const press = pressOf(melee, roll, endsOf(melee, storm(melee, roll, least.targets) ?? least.paths));
  tighten(press);
  return verdictOn(press);
}
