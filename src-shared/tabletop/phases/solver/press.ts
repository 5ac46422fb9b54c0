import { grow, scatter, TRIES_EACH } from '../../../geometry/placement';
import {
  isVacant,
  layoutOf,
  leastGap,
  put,
  spotAt,
  standingAt,
  type Layout,
  type Piece,
  type Spot,
} from '../../../geometry/placement-layout';
import { mend } from '../../../geometry/placement-mend';
import { within } from '../../../geometry/tolerance';
import { distance, lengthOf } from '../../../geometry/vector';
import { best } from '../../../lists';
import type { BoardUnit } from '../board';
import { isCloseEnough, touches } from '../contact';
import { tryManoeuvre } from '../moving/manoeuvre';
import type { Path } from '../pieces';
import type { Stance } from '../standing';
import { costOfPost, type Fighter, type Melee } from './melee';
import { headFor } from './move';
import { isAtStart, pathsTo } from './mover';
import { postsAmong, spotsRound, TOUCH, type Post } from './posts';
import { cohesionOf, stanceAt } from './vicinity';

/** How many inches further a model will go to close one inch of gap to a friend, which leaves room for more. */
const HUDDLE = 4;
/** When coherency calls a model back, this many inches of another's travel are worth sparing one that fights. */
export const WORTH = { contact: 8, fighting: 4 };

/** The fighters of a melee being placed, none going further than `most`. */
export interface Press {
  melee: Melee;
  most: number;
  layout: Layout;
  /** For each fighter, the enemies that the unit relies on it to reach. */
  duties: BoardUnit[][];
  /** A player's own paths, which are kept for the models that are still where those end. */
  given: readonly Path[];
  /** Whether single steps are taken without asking the rules. */
  isTrusting: boolean;
}

/** As far as it can go after the nearest friend who has found a way into the fight. */
function following(fighter: Fighter, most: number, leaders: readonly Spot[]): Spot {
  const { x, y, z } = best(leaders, (at) => -distance(at, fighter.start)) ?? fighter.start;
  return headFor(fighter, { x, y, z: z === fighter.start.z ? z : 0 }, Math.min(most, fighter.range));
}

/** Pinned models stand where they are, and the rest at `spots` if those are given. */
export function pressOf(melee: Melee, most: number, spots: readonly Spot[] = [], given: readonly Path[] = []): Press {
  const { board, fighters, reachedFrom } = melee;
  const duties = fighters.map((): BoardUnit[] => []);
  const pieces = fighters.map((fighter, index): Piece => ({
    base: fighter.base,
    wish: fighter.start,
    isPinned: fighter.isPinned,
    home: fighter.start,
    leash: most,
    isOpen: (at) => fighter.isOpen(at) || isAtStart(fighter, at),
    allows: (at) =>
      (duties[index] ?? []).every((enemy) => reachedFrom(fighter, at).includes(enemy)) &&
      within(fighter.costTo(at), most),
  }));
  const layout = layoutOf(pieces, cohesionOf(board, pieces.length), TRIES_EACH * (pieces.length + 2));
  spots.forEach((at, index) => put(layout, index, at));
  return { melee, most, layout, duties, given, isTrusting: false };
}

/** The placed fighters that touch an enemy. */
function frontOf({ melee: { board, fighters, enemies }, layout }: Press): Stance[] {
  return fighters
    .flatMap(({ model, base }, index) => (layout.placed[index] ? stanceAt(model, base, layout.placed[index]) : []))
    .filter((stance) => enemies.some((enemy) => isCloseEnough(board, stance, enemy)));
}

/** FIGHT-5: what each placed fighter's position is worth. */
export function worthsIn(press: Press): number[] {
  const { fighters, reachedFrom } = press.melee;
  const front = frontOf(press);
  return fighters.map((fighter, index) => {
    const at = press.layout.placed[index];
    if (!at) return 0;
    if (front.some(({ id }) => id === fighter.model.id)) return WORTH.contact;
    const stance = stanceAt(fighter.model, fighter.base, at);
    return reachedFrom(fighter, at).length > 0 ||
      (press.melee.board.edition.combat.strikesThroughFriends && front.some((friend) => touches(stance, friend)))
      ? WORTH.fighting
      : 0;
  });
}

/** The placement as paths, if the rules accept it. */
export function verdictOn({ melee, most, layout, given }: Press): Path[] | null {
  const { board, unit, manoeuvre, fighters } = melee;
  const kept = fighters.map(({ model }, index) =>
    given.find(
      ({ modelId, through }) =>
        modelId === model.id && distance(through.at(-1) ?? model.outline, layout.placed[index] ?? model.outline) === 0,
    ),
  );
  const rest = pathsTo(
    fighters,
    fighters.map(({ start }, index) => (kept[index] ? start : layout.placed[index])),
  );
  const paths = rest && [...rest, ...kept.filter((path) => path !== undefined)];
  return paths && !tryManoeuvre(board, unit, { ...manoeuvre, distance: most }, paths).refused ? paths : null;
}

/** The vacant post that is least trouble to reach and leaves the least gap to a friend. */
export function bestPost(
  { melee, most, layout }: Press,
  index: number,
  posts: readonly Post[],
  suits: (at: Spot) => boolean,
): Post | undefined {
  const fighter = melee.fighters[index];
  let found: Post | undefined;
  let least = Infinity;
  for (const post of posts) {
    if (!fighter || post.straight >= least || !within(post.straight, most)) break;
    if (!within(post.cost ?? 0, most) || !isVacant(layout, index, post)) continue;
    let space = 1;
    for (let place = 0; place < layout.placed.length; place++) {
      const friend = layout.placed[place];
      if (!friend || place === index) continue;
      if (lengthOf(friend.x - post.x, friend.y - post.y) - friend.reach - fighter.base.reach >= space) continue;
      space = Math.min(space, Math.max(0, leastGap(friend, standingAt(fighter.base, post))));
    }
    if (post.straight + HUDDLE * space >= least) continue;
    const cost = costOfPost(fighter, post);
    if (within(cost, most) && cost + HUDDLE * space < least && suits(post))
      [found, least] = [post, cost + HUDDLE * space];
  }
  return found;
}

/** FIGHT-5: in Engagement Range, or touching a friend who touches the enemy. */
export function fightingPost(press: Press, index: number, suits: (at: Spot) => boolean): Post | undefined {
  const { melee, layout } = press;
  const fighter = melee.fighters[index];
  if (!fighter || fighter.isPinned) return undefined;
  const inReach = bestPost(
    press,
    index,
    fighter.posts(),
    (at) => melee.reachedFrom(fighter, at).length > 0 && suits(at),
  );
  if (inReach || !melee.board.edition.combat.strikesThroughFriends) return inReach;
  const behind = frontOf(press)
    .filter(({ outline }) => within(leastGap(outline, fighter.base), press.most))
    .flatMap(({ outline, z }) =>
      spotsRound(fighter.base, outline, TOUCH, z).filter((at) => isVacant(layout, index, at)),
    );
  return bestPost(press, index, postsAmong(fighter, behind), suits);
}

/** Those with furthest to go choose first, so that the nearest go round the flanks and leave them the front. */
export function furthestFirst({ fighters }: Melee): number[] {
  const rangeOf = (index: number): number => fighters[index]?.foes[0]?.range ?? 0;
  return [...fighters.keys()].sort((a, b) => rangeOf(b) - rangeOf(a));
}

/** Puts as many of those not yet placed as it can in base contact, and then where they can fight. */
export function throng(press: Press): void {
  const { melee, layout } = press;
  const waiting = (): number[] => furthestFirst(melee).filter((index) => !layout.placed[index]);
  for (const index of waiting())
    put(
      layout,
      index,
      bestPost(press, index, melee.fighters[index]?.contacts() ?? [], () => true),
    );
  for (const index of waiting())
    put(
      layout,
      index,
      fightingPost(press, index, () => true),
    );
}

/** Brings up the rest and makes the unit coherent, leaving some model in reach of each enemy in `needed`. */
export function closeRanks(press: Press, needed: readonly BoardUnit[], isTight: boolean): Path[] | null {
  const { melee, layout, duties } = press;
  const nearestFirst = furthestFirst(melee).reverse();
  for (const enemy of needed) {
    const isOnDuty = (index: number): boolean => {
      const [fighter, at] = [melee.fighters[index], layout.placed[index]];
      return !!fighter && !!at && melee.reachedFrom(fighter, at).includes(enemy);
    };
    if (duties.some((each) => each.includes(enemy))) continue;
    const keeper = nearestFirst.find(isOnDuty);
    if (keeper === undefined) return null;
    duties[keeper]?.push(enemy);
  }
  const worths = worthsIn(press);
  const leaders = layout.placed.filter((base) => base !== undefined);
  for (const [index, fighter] of melee.fighters.entries()) {
    const piece = layout.pieces[index];
    if (piece) piece.wish = layout.placed[index] ?? following(fighter, press.most, leaders);
  }
  const isPlaced = isTight
    ? grow(layout, nearestFirst[0] ?? 0)
    : scatter(
        layout,
        nearestFirst.filter((index) => !layout.placed[index]),
      );
  layout.tries = TRIES_EACH * (layout.pieces.length + 2);
  return isPlaced && mend(layout, (index) => worths[index] ?? 0) ? verdictOn(press) : null;
}

/** Where each fighter stands once the paths are taken. */
export function endsOf({ fighters }: Melee, paths: readonly Path[]): Spot[] {
  return fighters.map(({ model, start }) => {
    const path = paths.find(({ modelId }) => modelId === model.id);
    return path ? spotAt(path.through.at(-1) ?? start, path.z ?? 0) : start;
  });
}
