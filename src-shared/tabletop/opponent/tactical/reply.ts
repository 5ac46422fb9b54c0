import { distance, type Vec } from '../../../geometry/vector';
import { best, sum, unique } from '../../../lists';
import { unitById, type Board, type BoardUnit } from '../../phases/board';
import { chanceOfTotal, CHARGE_RANGE } from '../../phases/charge';
import { flies, isAircraft } from '../../phases/contact';
import { engagedWith } from '../../phases/distances';
import { DISEMBARK_RANGE } from '../../phases/moving/set-up';
import { opponentOf } from '../../phases/pieces';
import { unitsStanding } from '../../phases/turns';
import type { Viewpoint } from '../../table/visibility';
import { exposureOf, menaceOf, type Menace } from '../../tactics/exposure';
import { inMovementOf, modelAt, withModels } from '../../tactics/suppose';
import { rollToCharge } from '../../tactics/threat';
import { gapTo, type Body } from './body';
import { foesOf, paceOf, pointsLost, shareLost, woundsAimedAt, type Baits, type Thought } from './mind';
import { homeOf } from './spots';

/** What the enemy's next turn is expected to do to a unit. */
export interface Reply {
  wounds: number;
  worst: BoardUnit | undefined;
  baits: Baits;
}

const NO_REPLY: Reply = { wounds: 0, worst: undefined, baits: {} };

/** Of all the places that an enemy can move to, those kept: the nearest, and the furthest to each side. */
function thinned(menace: Menace, towards: Vec): Menace {
  const { extent } = menace.unit;
  const across = ({ outline }: Viewpoint): number =>
    (outline.x - extent.x) * (towards.y - extent.y) - (outline.y - extent.y) * (towards.x - extent.x);
  const nearness = ({ outline }: Viewpoint): number => -distance(outline, towards);
  const apart = Math.max(1, distance(extent, towards));
  const vantages = [0, 1.5, -1.5].flatMap(
    (lean) => best(menace.vantages, (view) => nearness(view) + (lean * across(view)) / apart) ?? [],
  );
  const lookout = best(
    menace.vantages.filter(({ whollyIn }) => whollyIn.length > 0),
    nearness,
  );
  const post = best(menace.posts, nearness);
  return { ...menace, posts: post ? [post] : [], vantages: unique([...vantages, ...(lookout ? [lookout] : [])]) };
}

function menaceOfFoe(thought: Thought, foe: BoardUnit): Menace {
  const { board, side, mind, spend } = thought;
  return mind.once(`menace ${foe.id} ${engagedWith(board, foe).length > 0}`, () => {
    spend(foe.models.length);
    const nearest = best(unitsStanding(board, side), ({ extent }) => -distance(extent, foe.extent));
    const home = homeOf(board, side);
    const { x, y } = nearest?.extent ?? home;
    return thinned(menaceOf(board, foe), { x: (x + home.x) / 2, y: (y + home.y) / 2 });
  });
}

/** An enemy that has yet to deploy is supposed at the front of its zone, on either flank and in the middle. */
function supposedMenace(thought: Thought, foe: BoardUnit): Menace {
  const { board, side, mind } = thought;
  return mind.once(`supposed ${foe.id}`, () => {
    const { unit } = withModels(board, foe);
    const [from, to] = [homeOf(board, foe.side), homeOf(board, side)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const ahead = Math.min(0.5, 0.15 + paceOf(board, foe) / Math.max(1, Math.hypot(dx, dy)));
    const places = [0, 0.4, -0.4].map((aside) => ({
      x: from.x + ahead * dx - aside * dy,
      y: from.y + ahead * dy + aside * dx,
    }));
    const vantages = unit.models.slice(0, 1).flatMap((model) => places.map((at) => modelAt(board, model, at).view));
    return { unit, moved: unit, posts: [], vantages, mayCharge: false };
  });
}

function reachOfFoe({ board, mind }: Thought, foe: BoardUnit, body: BoardUnit, unit: BoardUnit): number {
  return body.extent.reach + paceOf(board, body) + Math.max(CHARGE_RANGE, mind.worths(foe, unit).range);
}

const MOST_TEMPTATIONS = 6;

/** The other units that an enemy could turn on, and about what it would take off each. */
function temptationsOf(
  thought: Thought,
  foe: BoardUnit,
  { extent }: BoardUnit,
): { id: string; shot: number; blows: number }[] {
  const { board, side, mind } = thought;
  return mind.once(`temptations ${foe.id}`, () =>
    unitsStanding(board, side)
      .toSorted((a, b) => distance(a.extent, extent) - distance(b.extent, extent))
      .slice(0, MOST_TEMPTATIONS)
      .map((unit) => {
        const worth = mind.worths(foe, unit);
        const apart = distance(unit.extent, extent) - unit.extent.reach - extent.reach - paceOf(board, foe);
        const shot = worth.ranged({ distance: Math.max(0, apart), inCover: true, isStationary: false }).wounds;
        const chance = chanceOfTotal(rollToCharge(board, apart));
        const blows = chance > 0 ? chance * pointsLost(board, unit, worth.melee(true).wounds) : 0;
        return { id: unit.id, shot: pointsLost(board, unit, shot), blows };
      }),
  );
}

/** Passengers are supposed to shoot from wherever their transport can get to. */
function passengerMenace(thought: Thought, foe: BoardUnit, carrier: BoardUnit): Menace {
  return thought.mind.once(`menace ${foe.id}`, () => {
    const { unit } = withModels(thought.board, foe);
    return { ...menaceOfFoe(thought, carrier), unit, moved: unit, posts: [] };
  });
}

/** An enemy that is tempted by nothing else still has the units that have yet to move to choose from. */
const LEAST_TEMPTATION = 4;

/** The share of the charges that look possible for which there is a way and room. */
const IN_THE_CLEAR = 0.8;

/** `views` are what the enemy sees of a unit whose middle is `at`. */
export type Replies = (views: readonly Viewpoint[], at: Vec, own: Body) => Reply;

/** Each enemy attacks one unit, so it turns on this one in proportion to what it would gain here and elsewhere. */
export function repliesTo(thought: Thought, unit: BoardUnit, roam: number = Infinity): Replies {
  const { board, side, mind, spend } = thought;
  if (!mind.hasReply) return () => NO_REPLY;
  const isDeploying = board.game.question?.kind === 'deploy';
  const foes = foesOf(thought).flatMap((foe) => {
    const body = unitById(board, foe.status.aboard) ?? foe;
    const isSeen = body.models.length > 0;
    if (!isSeen && (!isDeploying || body !== foe || foe.status.reserve)) return [];
    if (isSeen && distance(body.extent, unit.extent) - roam > reachOfFoe(thought, foe, body, unit)) return [];
    const menace = isSeen
      ? body === foe
        ? menaceOfFoe(thought, foe)
        : passengerMenace(thought, foe, body)
      : supposedMenace(thought, foe);
    const guesses = (isSeen ? temptationsOf(thought, foe, body) : []).filter(
      ({ id }) => id !== unit.id && !mind.baits.has(id),
    );
    const known = [...mind.baits].flatMap(([id, baits]) => (id === unit.id ? [] : (baits[foe.id] ?? [])));
    const temptation = (kind: 'shot' | 'blows'): number =>
      LEAST_TEMPTATION ** 2 +
      sum(known, (other) => other[kind] ** 2) +
      sum(guesses, (other) => (mind.weights.distraction * other[kind]) ** 2);
    return {
      foe,
      body,
      menace,
      lunge: paceOf(board, foe) + (body === foe ? 0 : DISEMBARK_RANGE),
      mayCharge: menace.mayCharge && (!isAircraft(unit) || flies(foe)),
      left: 1 - shareLost(board, foe, woundsAimedAt(thought, foe, unit.id)) / 2,
      otherShots: temptation('shot'),
      otherCharges: temptation('blows'),
    };
  });
  const ahead: Board = mind.once('ahead', () => inMovementOf(board, opponentOf(side)));
  // Charges are measured below, from every model, since few of an enemy's vantages are kept.
  const menaces = foes.map(({ menace }) => ({ ...menace, mayCharge: false }));
  const { dangers } = exposureOf(ahead, unit, { menaces, worths: mind.worths });
  return (views, at, own) => {
    spend(1);
    const reply: Reply = { ...NO_REPLY, baits: {} };
    let most = 0;
    for (const [place, { foe, body, lunge, mayCharge, left, otherShots, otherCharges }] of foes.entries()) {
      const roll = mayCharge ? rollToCharge(board, gapTo(own, at, body) - lunge) : null;
      const struck = roll === null ? 0 : IN_THE_CLEAR * chanceOfTotal(roll) * mind.worths(foe, unit).melee(true).wounds;
      const hit = dangers[place]?.(views).shooting ?? 0;
      const [shot, blows] = [pointsLost(board, unit, hit), pointsLost(board, unit, struck)];
      const drawn = {
        hit: (left * hit * shot ** 2) / (shot ** 2 + otherShots),
        struck: (left * struck * blows ** 2) / (blows ** 2 + otherCharges),
      };
      reply.baits[foe.id] = { shot, blows, ...drawn };
      const expected = drawn.hit + drawn.struck;
      reply.wounds += expected;
      if (expected > most) [most, reply.worst] = [expected, foe];
    }
    return reply;
  };
}
