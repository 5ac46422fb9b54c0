import { distance, type Vec } from '../../../geometry/vector';
import { best, sum, unique } from '../../../lists';
import { unitById, type Board, type BoardUnit } from '../../phases/board';
import { CHARGE_RANGE } from '../../phases/charge';
import { opponentOf } from '../../phases/pieces';
import { unitsStanding } from '../../phases/turns';
import type { Viewpoint } from '../../table/visibility';
import { exposureOf, menaceOf, type Menace } from '../../tactics/exposure';
import { inMovementOf, modelAt, withModels } from '../../tactics/suppose';
import { homeOf } from './jobs';
import { foesOf, paceOf, pointsLost, shareLost, woundsAimedAt, type Thought } from './mind';

/** What the enemy's next turn is expected to do to a unit. */
export interface Reply {
  wounds: number;
  worst: BoardUnit | undefined;
}

const NO_REPLY: Reply = { wounds: 0, worst: undefined };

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
  return mind.once(`menace ${foe.id}`, () => {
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

function reachOfFoe({ board, mind }: Thought, foe: BoardUnit, unit: BoardUnit): number {
  return foe.extent.reach + paceOf(board, foe) + Math.max(CHARGE_RANGE, mind.worths(foe, unit).range);
}

/** The other units that an enemy could turn on, and about what it would take off each. */
function temptationsOf(thought: Thought, foe: BoardUnit): { id: string; points: number }[] {
  const { board, side, mind } = thought;
  return mind.once(`temptations ${foe.id}`, () =>
    unitsStanding(board, side)
      .toSorted((a, b) => distance(a.extent, foe.extent) - distance(b.extent, foe.extent))
      .slice(0, 3)
      .map((unit) => {
        const worth = mind.worths(foe, unit);
        const apart = distance(unit.extent, foe.extent) - unit.extent.reach - foe.extent.reach - paceOf(board, foe);
        const shot = worth.ranged({ distance: Math.max(0, apart), inCover: true, isStationary: false }).wounds;
        const blows = apart < CHARGE_RANGE / 2 ? worth.melee(true).wounds : 0;
        return { id: unit.id, points: pointsLost(board, unit, shot + blows) };
      }),
  );
}

/** An enemy that is tempted by nothing else still has the units that have yet to move to choose from. */
const LEAST_TEMPTATION = 4;
const TEMPTATION = 0.5;

export type Replies = (views: readonly Viewpoint[]) => Reply;

/** Each enemy attacks one unit, so it turns on this one in proportion to what it would gain here and elsewhere. */
export function repliesTo(thought: Thought, unit: BoardUnit, roam: number = Infinity): Replies {
  const { board, side, mind, spend } = thought;
  if (!mind.hasReply) return () => NO_REPLY;
  const isDeploying = board.game.question?.kind === 'deploy';
  const menaces = foesOf(thought).flatMap((foe) => {
    if (foe.models.length === 0)
      return isDeploying && !foe.status.aboard && !foe.status.reserve ? supposedMenace(thought, foe) : [];
    const isFar = distance(foe.extent, unit.extent) - roam > reachOfFoe(thought, foe, unit);
    return isFar ? [] : menaceOfFoe(thought, foe);
  });
  const ahead: Board = mind.once('ahead', () => inMovementOf(board, opponentOf(side)));
  const { dangers } = exposureOf(ahead, unit, { menaces, worths: mind.worths });
  const foes = menaces.map(({ unit: { id } }) => {
    const foe = unitById(board, id);
    const others = foe?.models.length ? temptationsOf(thought, foe).filter((other) => other.id !== unit.id) : [];
    return {
      left: foe ? 1 - shareLost(board, foe, woundsAimedAt(thought, foe, unit.id)) / 2 : 0,
      elsewhere: LEAST_TEMPTATION + TEMPTATION * sum(others, ({ points }) => points),
    };
  });
  return (views) => {
    spend(1);
    const reply = { ...NO_REPLY };
    let most = 0;
    for (const [place, dangerTo] of dangers.entries()) {
      const { enemy, wounds } = dangerTo(views);
      const { left = 0, elsewhere = 1 } = foes[place] ?? {};
      const points = pointsLost(board, unit, wounds);
      const expected = (left * wounds * points) / (points + elsewhere);
      reply.wounds += expected;
      if (expected > most) [most, reply.worst] = [expected, enemy];
    }
    return reply;
  };
}
