import { best } from '../../lists';
import { expectedDamage } from '../attack/odds/estimate';
import { unitById, type Board } from './board';
import type { Command } from './commands';
import { NO_ORDERS } from './orders';
import { usualFormations } from './setup/formations';
import { proposeSetUp } from './solver/propose';
import { lineUpStrikes } from './strike';

/** The answer that the open question gets if the player leaves it to the game. It is always accepted. */
export function defaultAnswer(board: Board): Command | null {
  const { question } = board.game;
  switch (question?.kind) {
    case undefined:
      return null;
    case 'begin':
      return { type: 'begin' };
    case 'role':
      return { type: 'choose-role', attacks: question.side !== board.game.defender };
    case 'marker':
      return { type: 'place-marker', at: question.at };
    case 'formations':
      return { type: 'formations', side: question.side, formations: usualFormations(board, question.side) };
    case 'deploy': {
      const [unitId = ''] = question.unitIds;
      const unit = unitById(board, unitId);
      const poses = unit && proposeSetUp(board, unit, { kind: 'deploy' });
      return poses ? { type: 'set-up', unitId, poses } : { type: 'hold-back', unitId };
    }
    case 'scout':
    case 'reaction':
      return { type: 'pass' };
    case 'allocation':
    case 'casualty':
      return { type: 'allocate', modelId: null };
    case 'move':
      return { type: 'move', unitId: question.unitId, paths: question.paths };
    case 'set-up':
      return { type: 'set-up', unitId: question.unitId, poses: question.poses };
    case 'fighter':
      return { type: 'fight', unitId: question.unitIds[0] ?? '' };
    case 'strike': {
      const unit = unitById(board, question.unitId);
      const harmTo = (id: string): number => {
        const target = unitById(board, id);
        return unit && target ? expectedDamage(lineUpStrikes(board, unit, target, NO_ORDERS)[0].plan) : 0;
      };
      return {
        type: 'strike',
        unitId: question.unitId,
        targetId: best(question.targetIds, harmTo) ?? '',
        orders: NO_ORDERS,
      };
    }
  }
}
