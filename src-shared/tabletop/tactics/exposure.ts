import { gap } from '../../geometry/gap';
import type { Spot } from '../../geometry/placement-layout';
import { within } from '../../geometry/tolerance';
import { atAngle, distance, dot } from '../../geometry/vector';
import { best, sum, times, unique } from '../../lists';
import { enemiesOf, unitById, type Board, type BoardModel, type BoardUnit } from '../phases/board';
import { CHARGE_RANGE, chanceOfTotal } from '../phases/charge';
import { quarryOf } from '../phases/contact';
import { engagedWith } from '../phases/distances';
import { opponentOf } from '../phases/pieces';
import { hasCover, sees, type Viewpoint } from '../table/visibility';
import { mustFly, moveReachOf } from './reach';
import { havingMoved, inMovementOf, modelAt, typicalOf, withModels, withoutUnit } from './suppose';
import { mayMoveAndCharge, rollToCharge } from './threat';
import { vantagesOf } from './vantages';
import { woundsLeftIn, worthsOn, type Worths } from './worth';

/** Where one enemy could be once it has moved. It does not depend on the unit that is exposed to it. */
export interface Menace {
  unit: BoardUnit;
  /** Its outermost models as they stand, and the places that it can move to. */
  posts: Viewpoint[];
  vantages: Viewpoint[];
  /** The unit as a move leaves it, which after Falling Back cannot shoot. */
  moved: BoardUnit;
  mayCharge: boolean;
}

const WAYS = 12;
/** How many of the nearest places with a view are tried for one that also denies cover. */
const TRIES_FOR_OPEN_VIEW = 3;
const HEADINGS = times(4, (way) => atAngle((way * Math.PI) / 2));

/** Prepare these once for a side, on a board where nothing of the other side need be in its final place. */
export function menaceOf(board: Board, enemy: BoardUnit): Menace {
  const reach = moveReachOf(board, enemy, 0);
  const { unit } = reach;
  const isFree = !mustFly(reach) && engagedWith(reach.board, unit).length === 0;
  const outermost = HEADINGS.flatMap((heading) => best(unit.models, ({ outline }) => dot(outline, heading)) ?? []);
  return {
    unit,
    posts: isFree ? unique(outermost).map(({ view }) => view) : [],
    vantages: vantagesOf(reach, reach.movers, WAYS).map(({ view }) => view),
    moved: havingMoved(reach).unit,
    mayCharge: mayMoveAndCharge(reach),
  };
}

/** The wounds that one enemy could expect to take off the unit. */
export interface Danger {
  enemy: BoardUnit;
  shooting: number;
  /** Already weighed by the chance of the charge. */
  fighting: number;
  chargeChance: number;
  wounds: number;
}

export interface Risk {
  /** If every enemy turned on it, up to the wounds that it has. */
  wounds: number;
  /** The worst first. */
  dangers: Danger[];
}

/** What a unit stands to lose in the enemy's next turn. An enemy attacks whole, from the best place for one model. */
export interface Exposure {
  woundsLeft: number;
  /**
   * One for each enemy, to be asked about the models or about one of them put at a place. A rough answer, which is
   * several times as quick, leaves out cover and what standing still adds.
   */
  dangers: ((views: readonly Viewpoint[], isRough?: boolean) => Danger)[];
  viewAt(at: Spot): Viewpoint;
  at(at: Spot): Risk;
  of(models: readonly BoardModel[]): Risk;
}

interface Line {
  from: Viewpoint;
  to: Viewpoint;
  apart: number;
}

function linesWithin(eyes: readonly Viewpoint[], views: readonly Viewpoint[], limit: number): Line[] {
  const lines: Line[] = [];
  for (const from of eyes) {
    for (const to of views) {
      const least = distance(from.outline, to.outline) - from.outline.reach - to.outline.reach;
      if (within(least, limit)) lines.push({ from, to, apart: gap(from.outline, to.outline) });
    }
  }
  return lines.sort((a, b) => a.apart - b.apart);
}

function dangerFrom(board: Board, menace: Menace, target: BoardUnit, worths: Worths): Exposure['dangers'][number] {
  const { unit: enemy, posts, vantages, moved } = menace;
  const [still, moving] = [worths(enemy, target), worths(moved, target)];
  const mayCharge = menace.mayCharge && quarryOf({ ...board, units: [target] }, enemy).length > 0;
  const limit = Math.max(still.range, mayCharge ? CHARGE_RANGE : 0);
  return (views, isRough = false) => {
    let shooting = 0;
    const shoot = (lines: readonly Line[], isStationary: boolean): void => {
      const worth = isStationary ? still : moving;
      const woundsAt = (apart: number, inCover: boolean, isUnseen: boolean = false): number =>
        worth.ranged({ distance: apart, inCover, isStationary: isStationary && !isRough, isUnseen }).wounds;
      if (lines[0] && worth.firesBlind) shooting = Math.max(shooting, woundsAt(lines[0].apart, true, true));
      let tries = views.length > 1 ? 1 : TRIES_FOR_OPEN_VIEW;
      // Sight is the costly part, so it is asked only of a line that could do better.
      for (const { from, to, apart } of lines) {
        if (woundsAt(apart, false) <= shooting || !sees(from, to)) continue;
        const coverCounts = !isRough && woundsAt(apart, true) !== woundsAt(apart, false);
        const inCover = coverCounts && views.every((view) => hasCover(view, [from]));
        shooting = Math.max(shooting, woundsAt(apart, inCover));
        if (--tries === 0 || to.whollyIn.length > 0) break;
      }
    };
    const [fromPosts, fromVantages] = [linesWithin(posts, views, limit), linesWithin(vantages, views, limit)];
    shoot(fromVantages, false);
    shoot(fromPosts, true);
    const nearest = Math.min(fromPosts[0]?.apart ?? Infinity, fromVantages[0]?.apart ?? Infinity);
    const chargeChance = mayCharge && nearest < Infinity ? chanceOfTotal(rollToCharge(board, nearest)) : 0;
    const fighting = chargeChance > 0 ? chargeChance * moving.melee(true).wounds : 0;
    return { enemy, shooting, fighting, chargeChance, wounds: shooting + fighting };
  };
}

/** A player that weighs many units passes in the `menaces` and `worths` that it has already prepared. */
export function exposureOf(
  real: Board,
  held: BoardUnit,
  prepared: { menaces?: readonly Menace[]; worths?: Worths } = {},
): Exposure {
  const board = inMovementOf(real, opponentOf(held.side));
  const { unit } = withModels(board, unitById(board, held.id) ?? held);
  const cleared = withoutUnit(board, unit);
  const { menaces = enemiesOf(cleared, unit).map((enemy) => menaceOf(cleared, enemy)) } = prepared;
  const { worths = worthsOn(board) } = prepared;
  const typical = typicalOf(unit);
  const dangers = menaces.map((menace) => dangerFrom(board, menace, unit, worths));
  const woundsLeft = woundsLeftIn(unit);
  const viewAt = (at: Spot): Viewpoint => modelAt(board, typical, at).view;
  const riskOf = (views: readonly Viewpoint[]): Risk => {
    const found = dangers.map((dangerTo) => dangerTo(views)).filter(({ wounds }) => wounds > 0);
    found.sort((a, b) => b.wounds - a.wounds);
    const wounds = sum(found, (danger) => danger.wounds);
    return { wounds: Math.min(woundsLeft, wounds), dangers: found };
  };
  return {
    woundsLeft,
    dangers,
    viewAt,
    at: (at) => riskOf([viewAt(at)]),
    of: (models) => riskOf(models.map(({ view }) => view)),
  };
}
