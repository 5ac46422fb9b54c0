import { distance, type Vec } from '../../geometry/vector';
import { best } from '../../lists';
import type { Board, BoardUnit } from '../phases/board';
import { missionOf } from '../phases/missions';
import { facingOf } from '../phases/solver/home';
import type { Shape } from '../phases/solver/propose';
import { OBJECTIVE_RANGE } from '../table/ground';

export type Formation = { type: 'block' | 'line' | 'screen' | 'ring' } | { type: 'along'; points: readonly Vec[] };

/** The shape that a formation has when it is held at a point. A ring goes round the nearest objective, if there is one. */
export function shapeOf(board: Board, unit: BoardUnit, formation: Formation, at: Vec, turn: number): Shape | null {
  const facing = (unit.models[0]?.outline.facing ?? facingOf(board.ground, unit.side)) + turn;
  if (formation.type === 'along') return { ...formation, facing };
  if (formation.type !== 'ring') return { type: formation.type, at, facing };
  const marker = best(board.ground.objectives, (each) => -distance(each, at));
  if (!marker) return null;
  // A unit too small to close the ring stands on the side where it is held.
  const towards = (Math.atan2(at.y - marker.y, at.x - marker.x) * 180) / Math.PI;
  return {
    type: 'ring',
    at: { x: marker.x, y: marker.y },
    facing: towards + turn,
    radius: marker.reach + OBJECTIVE_RANGE,
    hole: missionOf(board.game)?.mayStopOnMarkers === false ? marker.reach : 0,
  };
}
