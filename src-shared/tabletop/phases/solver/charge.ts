import { gap } from '../../../geometry/gap';
import { fits, isVacant, leastGap, put, spotAt, standingAt, type Spot } from '../../../geometry/placement-layout';
import { TOLERANCE, within } from '../../../geometry/tolerance';
import { distance, plus, scaled } from '../../../geometry/vector';
import { best, sum, unique } from '../../../lists';
import type { Manoeuvre } from '../agenda';
import type { Board, BoardUnit } from '../board';
import { gapBetween } from '../distances';
import { skiesCostOf } from '../moving/ways';
import type { Path } from '../pieces';
import { withoutLaggards } from './laggards';
import { costOfPost, meleeOf, type Fighter, type Melee } from './melee';
import { headingTo, type Post } from './posts';
import { closeRanks, endsOf, pressOf, throng, verdictOn, type Press } from './press';
import { tighten } from './tighten';

const LEAST_ROLL = 2;
const BEST_ROLL = 12;
/** Between anchors for several targets, an inch nearer one another is worth this much travel. */
const SPREAD_WEIGHT = 100;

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
  const ends = melee.fighters.map(({ start }) => spotAt(plus(start, by), start.z));
  return verdictOn(pressOf(melee, roll, ends));
}

interface Anchor {
  index: number;
  fighter: Fighter;
  post: Post;
}

/** The free fighter and post in reach of a target with the lowest score. Without `spreadAt`, that is the cheapest. */
function anchorFor(
  { melee, most, layout }: Press,
  target: BoardUnit,
  postsOf: (fighter: Fighter) => Post[],
  spreadAt?: (fighter: Fighter, at: Spot) => number,
): Anchor | undefined {
  let found: Anchor | undefined;
  let least = Infinity;
  for (const [index, fighter] of melee.fighters.entries()) {
    const isInRange = target.models.some(({ outline }) =>
      within(leastGap(fighter.base, outline), most + melee.furthestReach),
    );
    for (const post of isInRange && !layout.placed[index] ? postsOf(fighter) : []) {
      if (!within(post.straight, most) || (!spreadAt && post.straight >= least)) break;
      if (!within(post.cost ?? 0, most)) continue;
      const spread = spreadAt ? SPREAD_WEIGHT * spreadAt(fighter, post) : 0;
      if (spread + post.straight >= least || !isVacant(layout, index, post)) continue;
      const cost = costOfPost(fighter, post);
      if (!within(cost, most) || spread + cost >= least || !melee.reachedFrom(fighter, post).includes(target)) continue;
      [found, least] = [{ index, fighter, post }, spread + cost];
    }
  }
  return found;
}

/** CHG-3: gives each target a model that reaches it, the cheapest or else the one best placed for the other targets. */
function anchor(press: Press, targets: readonly BoardUnit[], isDrawnTogether: boolean): boolean {
  const { melee, layout, duties } = press;
  const isCovered = (target: BoardUnit): boolean => duties.some((each) => each.includes(target));
  for (const target of targets) {
    if (isCovered(target)) continue;
    const open = targets.filter((other) => other !== target && !isCovered(other));
    const anchors = layout.placed.filter((base) => base !== undefined);
    const spreadAt = ({ base }: Fighter, at: Spot): number => {
      const here = standingAt(base, at);
      const nearest = ({ models }: BoardUnit): number =>
        Math.min(...models.map(({ outline }) => leastGap(here, outline)));
      return sum(anchors, (other) => distance(other, at)) + sum(open, nearest);
    };
    const found = isDrawnTogether
      ? anchorFor(press, target, ({ posts }) => posts(), spreadAt)
      : (anchorFor(press, target, ({ straightPosts }) => straightPosts()) ??
        anchorFor(press, target, ({ posts }) => posts()));
    if (!found) return false;
    put(layout, found.index, found.post);
    duties[found.index] = melee.reachedFrom(found.fighter, found.post);
  }
  return true;
}

/** COH-1: whether two anchors are further apart than the whole unit could bridge in single file. */
function isOverstretched({ layout: { pieces, placed, cohesion } }: Press): boolean {
  const file = sum(pieces, ({ base }) => 2 * base.reach + cohesion.range) - cohesion.range;
  return placed.some((a) => placed.some((b) => a && b && !within(distance(a, b) + a.reach + b.reach, file)));
}

/** A move that thinks only of reaching every target and holding together. */
function reach(melee: Melee, roll: number, targets: readonly BoardUnit[]): Path[] | null {
  for (const isDrawnTogether of targets.length > 1 ? [false, true] : [false]) {
    for (const others of ['follow', 'huddle', 'stay']) {
      const press = pressOf(melee, roll);
      const { layout } = press;
      if (!anchor(press, targets, isDrawnTogether) || isOverstretched(press)) break;
      for (const [index, { start }] of others === 'stay' ? melee.fighters.entries() : [])
        if (!layout.placed[index] && fits(layout, index, start)) put(layout, index, start);
      const paths = closeRanks(press, targets, others === 'huddle');
      if (paths) return paths;
    }
  }
  return null;
}

/** A move that brings as many as it can into the fight. */
function storm(melee: Melee, roll: number, targets: readonly BoardUnit[]): Path[] | null {
  const press = pressOf(melee, roll);
  if (targets.length > 1 && !anchor(press, targets, true)) return null;
  throng(press);
  return closeRanks(press, targets, false);
}

interface Success {
  roll: number;
  paths: Path[];
  /** The furthest first. */
  targets: BoardUnit[];
}

function searchRolls(melee: Melee, most: number): Success | null {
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
  const { board, unit } = melee;
  // 11-CHG-1: the roll may have to cover the whole gap.
  const gaps = board.edition.combat.rollsBeforeTargets ? targets.map((target) => gapBetween(unit, target)) : [];
  const bound = Math.ceil(Math.max(furthest.apart - melee.furthestReach, ...gaps) - TOLERANCE);
  for (let roll = Math.max(Math.min(LEAST_ROLL, most), bound); roll <= most; roll++) {
    const paths = slide(melee, roll, furthest) ?? reach(melee, roll, targets);
    if (paths) return { roll, paths, targets };
  }
  return null;
}

// The roll needed is asked for before the dice and again for the move, with nothing moved between.
const found = new WeakMap<Board['units'], Map<string, { most: number; success: Success | null }>>();

/** The least roll, up to `most`, with which a legal Charge move is found. That move is legal with any better roll too. */
function leastCharge(melee: Melee, most: number): Success | null {
  const { board, unit, manoeuvre } = melee;
  if (most < LEAST_ROLL) return searchRolls(melee, most);
  const known = found.get(board.units) ?? new Map<string, { most: number; success: Success | null }>();
  const key = JSON.stringify([unit.id, manoeuvre]);
  let search = known.get(key);
  if (!search || (!search.success && search.most < most)) search = { most, success: searchRolls(melee, most) };
  found.set(board.units, known.set(key, search));
  return search.success && search.success.roll <= most ? search.success : null;
}

/** CHG-5: the least roll, from 2 to 12 or to `most`, for which `proposeCharge` succeeds. */
export function chargeNeeded(
  board: Board,
  unit: BoardUnit,
  targetIds: readonly string[],
  most: number = BEST_ROLL,
): number | null {
  if (unit.models.length === 0) return null;
  const toll = skiesCostOf(board, unit);
  const least = leastCharge(chargeOf(board, unit, targetIds, most), most - toll);
  return least && least.roll + toll;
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
  const press = pressOf(
    melee,
    roll,
    endsOf(melee, storm(melee, roll, least.targets) ?? reach(melee, roll, least.targets) ?? least.paths),
  );
  const paths = tighten(press);
  return paths && withoutLaggards(melee.board, unit, { ...melee.manoeuvre, distance: roll }, paths);
}
