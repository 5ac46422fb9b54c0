import { distance, type Vec } from '../../geometry/vector';
import { best } from '../../lists';
import { enemiesOf, unitById, type Board, type BoardUnit } from '../phases/board';

export function nearestEnemy(board: Board, unit: BoardUnit, from: Vec = unit.extent): BoardUnit | undefined {
  return best(enemiesOf(board, unit), ({ extent }) => extent.reach - distance(from, extent));
}

export function middleOf({ table }: Board): Vec {
  return { x: table.width / 2, y: table.height / 2 };
}

/** The unit that has rolled its Advance and has yet to move. */
export function unitAdvancing(board: Board): BoardUnit | undefined {
  const { moving } = board.game;
  const unit = unitById(board, moving?.unitId);
  const isDue = unit?.status.movement === 'advanced' && Object.keys(moving?.spent ?? {}).length === 0;
  return isDue && unit.models.length > 0 ? unit : undefined;
}
