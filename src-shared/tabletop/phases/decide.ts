import type { Dice } from '../../dice/generator';
import { ok, refuse, type Result } from '../../result';
import type { Board } from './board';
import type { Command } from './commands';
import { decideSwitch } from './effects';
import type { GameEvent } from './events';
import { decideChoice, decideMove } from './movement';
import { decideWithdraw, outcomeOf, tryPlacing } from './placing';
import { decideInSandbox, decideSetWounds } from './referee';
import { decideAllocate, decideShoot } from './shooting';
import { decideNextPhase } from './turns';

export function decide(board: Board, command: Command, dice: Dice): Result<GameEvent[]> {
  if (board.game.attack && command.type !== 'allocate') {
    return refuse('attack-waiting', `First choose who in ${board.game.attack.plan.targetName} takes the attack`);
  }
  switch (command.type) {
    case 'place':
      return outcomeOf(tryPlacing(board, command.poses));
    case 'withdraw':
      return decideWithdraw(board, command);
    case 'choose-army':
    case 'choose-table':
    case 'set-cover':
    case 'mark':
    case 'restore':
      return decideInSandbox(board, command);
    case 'set-wounds':
      return decideSetWounds(board, command);
    case 'choose-casualties':
      return ok([{ type: 'casualties-chosen', side: command.side, byHand: command.byHand }]);
    case 'switch':
      return decideSwitch(board, command);
    case 'remain-stationary':
    case 'advance':
      return decideChoice(board, command, dice);
    case 'move':
      return decideMove(board, command);
    case 'shoot':
      return decideShoot(board, command, dice);
    case 'allocate':
      return decideAllocate(board, command, dice);
    case 'next-phase':
      return decideNextPhase(board);
  }
}
