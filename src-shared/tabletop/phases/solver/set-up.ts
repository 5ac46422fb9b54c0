import { outlineAt } from '../../../geometry/outline';
import { grow, scatter } from '../../../geometry/placement';
import { layoutOf, type Layout, type Piece, type Spot } from '../../../geometry/placement-layout';
import type { Shape } from '../../../geometry/placement-shapes';
import { pointAlong } from '../../../geometry/route';
import { keepoutOf, rimOf } from '../../../geometry/route-keepout';
import { distance, type Vec } from '../../../geometry/vector';
import { best, clamp } from '../../../lists';
import type { Arrival } from '../agenda';
import type { Board, BoardModel, BoardUnit } from '../board';
import { hullOf, roughGroundFor, trySetUp, whyNotSetUpHere } from '../moving/set-up';
import type { Poses } from '../pieces';
import { neighboursOf, whyNotHere, type Stance } from '../standing';
import { facingOf, landingOf } from './home';
import { siteOf, squeeze, squeezeEitherWay, squeezeSome, standWhole, UNIT_SPACING, type Site } from './site';
import { cohesionOf, poseOf, stanceAt } from './vicinity';

function arrivalSite(board: Board, unit: BoardUnit, arrival: Arrival, spacing: number = 0): Site {
  const berthOf = ({ side }: BoardUnit): number =>
    side !== unit.side && arrival.kind === 'reserves' ? board.edition.movement.keepAway : spacing;
  const isLegal = (rest: Board, model: Stance): boolean => !whyNotSetUpHere(rest, unit, arrival, model);
  const site = siteOf(board, unit, berthOf, isLegal, roughGroundFor(board, unit, arrival));
  const hull = arrival.kind === 'disembark' ? hullOf(board, arrival.transportId) : undefined;
  return hull
    ? { ...site, lastResorts: (base) => rimOf(keepoutOf(base, { outline: hull, margin: 0.01 }), 0.25) }
    : site;
}

function accepted(board: Board, unit: BoardUnit, arrival: Arrival, poses: Poses | null): Poses | null {
  return poses && !trySetUp(board, unit, arrival, poses).refused ? poses : null;
}

/** Places for all the unit's living models, as near to `near` as the rules allow. */
export function proposeSetUp(
  board: Board,
  unit: BoardUnit,
  arrival: Arrival,
  near?: Spot & { facing?: number },
): Poses | null {
  const site = arrivalSite(board, unit, arrival);
  if (site.members.length === 0 || (near && !Number.isFinite(near.x + near.y))) return null;
  const at = near ? onTable(board, near) : landingOf(board, unit, arrival);
  const wanted = near?.facing ?? facingOf(board.ground, unit.side);
  if (!near && arrival.kind === 'deploy') {
    const roomy = accepted(
      board,
      unit,
      arrival,
      standWhole(arrivalSite(board, unit, arrival, UNIT_SPACING), { ...at, facing: wanted }),
    );
    if (roomy) return roomy;
  }
  return accepted(board, unit, arrival, squeezeEitherWay(site, { ...at, facing: wanted }, near?.z));
}

function onTable({ table }: Board, { x, y }: Vec): Vec {
  return { x: clamp(x, 0, table.width), y: clamp(y, 0, table.height) };
}

/** A set-up in a shape, or as near to it as the rules allow. */
export function proposeSetUpIn(
  board: Board,
  unit: BoardUnit,
  arrival: Arrival,
  shape: Shape,
  z?: number,
): Poses | null {
  return accepted(board, unit, arrival, squeeze(arrivalSite(board, unit, arrival), shape, z));
}

/** TRN-6: places for as many models as fit, such that the set-up is legal once the others are destroyed. */
export function proposePartialSetUp(board: Board, unit: BoardUnit, arrival: Arrival): Poses {
  const at = { ...landingOf(board, unit, arrival), facing: facingOf(board.ground, unit.side) };
  return proposeSetUp(board, unit, arrival) ?? squeezeSome(arrivalSite(board, unit, arrival), at);
}

/** For a slain model: where it fell if that is free and still beside its comrades, and otherwise the nearest such place. */
export function proposeReturn(
  board: Board,
  unit: BoardUnit,
  model: BoardModel,
  comrades: readonly BoardModel[],
): Poses[string] | null {
  const pieceOf = ({ size, outline, z }: BoardModel): Omit<Piece, 'allows'> => ({
    base: outlineAt(size, outline),
    wish: { x: outline.x, y: outline.y, z },
  });
  const { base, wish } = pieceOf(model);
  const allows = (at: Spot): boolean => !whyNotHere(board, unit, stanceAt(model, base, at));
  const others = comrades.map((each) => ({ ...pieceOf(each), allows, isPinned: true }));
  const cohesion = cohesionOf(board, unit.models.length);
  const neighbours = neighboursOf(board, model, comrades).length;
  const isBeside = neighbours >= Math.min(comrades.length, cohesion.neighbours);
  const nearest = best(others, (other) => -distance(other.wish, wish));
  const rejoined = nearest && {
    ...pointAlong(nearest.wish, [wish], nearest.base.reach + base.reach),
    z: nearest.wish.z,
  };
  const pieces = [{ base, allows, wish: isBeside ? wish : (rejoined ?? wish) }, ...others];
  for (const step of [(layout: Layout) => grow(layout, 0), scatter]) {
    const layout = layoutOf(pieces, cohesion, Infinity);
    if (step(layout) && layout.placed[0]) return poseOf(layout.placed[0], base.facing);
  }
  return null;
}
