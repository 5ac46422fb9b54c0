import { distance, minus, type Vec } from '../../geometry/vector';
import { best, sum } from '../../lists';
import { abilityRings } from '../abilities/ability';
import { rangedProfilesOf } from '../phases/armoury';
import { unitById, type Board, type BoardModel, type BoardUnit } from '../phases/board';
import { boardAfter } from '../phases/build-board';
import { manoeuvreOf } from '../phases/move-legality';
import { tryManoeuvre } from '../phases/moving/manoeuvre';
import { NO_ORDERS, type Orders } from '../phases/orders';
import type { Path, Poses } from '../phases/pieces';
import { lineUpShot, type Shot } from '../phases/shot';
import { pathsTo } from '../phases/solver/mover';
import { proposeMove } from '../phases/solver/propose';
import { moveReachOf, type MoveReach } from './reach';
import { havingMoved } from './suppose';
import { harmOf, type Harm } from './worth';

/** A unit's real shot at a target, from wherever a board has it. */
export interface Outlook extends Harm {
  shot: Shot;
  /** The copies that gain from half range and are within it. */
  inHalfRange: number;
}

function gainsInHalfRange({ abilities, range }: ReturnType<typeof rangedProfilesOf>[number]): boolean {
  return abilityRings(abilities, range).some(({ isHalfRange }) => isHalfRange);
}

function outlookOf(board: Board, unitId: string, targetId: string, orders: Orders = NO_ORDERS): Outlook | null {
  const [unit, target] = [unitById(board, unitId), unitById(board, targetId)];
  if (!unit?.models.length || !target?.models.length) return null;
  const shot = lineUpShot(board, unit, target, orders);
  const inHalfRange = sum(shot.lines, ({ weapon, volley }) =>
    volley !== null && gainsInHalfRange(weapon) ? (shot.plan.volleys[volley]?.inHalfRange ?? 0) : 0,
  );
  return { ...harmOf(shot.plan), shot, inHalfRange };
}

export interface Shift {
  paths: Path[];
  after: Board;
}

/** The move that dragging a unit `by` some way would make, and the board that it leaves. */
export function shiftOf({ board, unit, mayMove }: MoveReach, by: Vec): Shift | null {
  const manoeuvre = manoeuvreOf(board, unit);
  const paths = mayMove ? proposeMove(board, unit, manoeuvre, { by }) : null;
  return paths && { paths, after: tryManoeuvre(board, unit, manoeuvre, paths).after };
}

export interface StayOrMove extends MoveReach {
  /** The model by whose place the unit's is given: the one with most at stake. */
  lead: BoardModel;
  staying: Outlook;
  /** With the lead model at a point and the rest keeping their places round it. Null where it cannot go. */
  from(at: Vec): (Shift & Outlook) | null;
  /** With the models where a drag holds them, whether or not they could get there. */
  heldAt(poses: Poses): Outlook | null;
}

export function stayOrMoveOf(board: Board, unit: BoardUnit, targetId: string, orders?: Orders): StayOrMove | null {
  const reach = moveReachOf(board, unit, 0);
  const staying = outlookOf(reach.board, unit.id, targetId, orders);
  if (!staying) return null;
  const stakeOf = (model: BoardModel): number => {
    const abilities = rangedProfilesOf(model).flatMap((weapon) => weapon.abilities.map(({ id }) => id));
    return ['rapid-fire', 'heavy', 'melta'].findLastIndex((id) => abilities.some((each) => each === id));
  };
  const { extent } = staying.shot.target;
  const lead = best(reach.unit.models, (model) => 1000 * stakeOf(model) - distance(model.outline, extent));
  if (!lead) return null;
  return {
    ...reach,
    lead,
    staying,
    from(at) {
      const shift = reach.standAt(at, lead.id) && shiftOf(reach, minus(at, lead.outline));
      const outlook = shift && outlookOf(shift.after, unit.id, targetId, orders);
      return outlook && { ...shift, ...outlook };
    },
    heldAt(poses) {
      const { board: before, unit: own, movers } = reach;
      // 11-WPN-HEAVY asks how far they went.
      const paths = pathsTo(
        movers,
        movers.map(({ model, start }) => poses[model.id] ?? start),
      );
      const { game } = paths
        ? tryManoeuvre(before, own, manoeuvreOf(before, own), paths).after
        : havingMoved(reach).board;
      const held = boardAfter(before, { ...game, poses: { ...game.poses, ...poses } }, [unit.id]);
      return outlookOf(held, unit.id, targetId, orders);
    },
  };
}
