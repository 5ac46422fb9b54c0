// A sandbox, and a drill before it begins, where models are put down with no allowance and no zone.
import { outlineAt } from '../../../geometry/outline';
import { place, scatter, TRIES_EACH } from '../../../geometry/placement';
import { layoutOf, type Piece } from '../../../geometry/placement-layout';
import type { Shape } from '../../../geometry/placement-shapes';
import { whyNoFooting } from '../../table/footing';
import type { Board, BoardUnit } from '../board';
import type { Poses } from '../pieces';
import { whyNotHere } from '../standing';
import { posesOf, siteOf, squeeze, type Site } from './site';
import { cohesionOf } from './vicinity';

/** A sandbox would let a model stand in a wall, but nobody wants it there. */
function freeSite(board: Board, unit: BoardUnit): Site {
  return siteOf(
    board,
    unit,
    () => 0,
    (rest, model) => !whyNoFooting(rest.ground, model.outline) && !whyNotHere(rest, unit, model),
  );
}

/** Each of the wished places, or the nearest to it that is clear of models and walls. The unit's other models stay. */
export function proposePlacing(board: Board, unit: BoardUnit, wishes: Poses): Poses | null {
  const site = freeSite(board, unit);
  const standing = site.members.flatMap((member) => {
    const pose = wishes[member.id] ?? board.game.poses[member.id];
    return pose ? { member, pose } : [];
  });
  const pieces = standing.map(({ member, pose }): Piece => {
    const base = outlineAt(member.size, pose);
    return { base, wish: pose, ...site.testsFor(member, base), isPinned: !(member.id in wishes) };
  });
  const cohesion = cohesionOf(board, pieces.length);
  const layout = layoutOf(pieces, cohesion, TRIES_EACH * (pieces.length + 2));
  const spots = board.game.mode === 'sandbox' ? scatter(layout) && layout.placed : place(pieces, cohesion);
  if (!spots) return null;
  const poses = posesOf({ ...site, members: standing.map(({ member }) => member) }, spots);
  return Object.fromEntries(Object.entries(poses).filter(([id]) => id in wishes));
}

export function proposePlacingIn(board: Board, unit: BoardUnit, shape: Shape, z?: number): Poses | null {
  return squeeze(freeSite(board, unit), shape, z);
}
