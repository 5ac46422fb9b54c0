import { COMMAND_TYPES, type Command } from './commands';
import { sideToPlay, type Game } from './game';
import { sideOf, SIDES, type Side } from './pieces';

/** The side that the game is waiting for, if it is waiting for one. */
export function sideToAct(game: Game): Side | null {
  if (game.question) return game.question.side;
  return game.phase === 'setup' || game.phase === 'over' ? null : sideToPlay(game);
}

function soleOwnerOf(pieceIds: readonly string[]): Side | 'consent' {
  return SIDES.find((side) => pieceIds.every((id) => sideOf(id) === side)) ?? 'consent';
}

/** Where each side has a screen of its own: who may send a command, or `consent` if both must agree to it. */
export function authorityOver(game: Game, command: Command): Side | 'either' | 'consent' {
  if (COMMAND_TYPES.referee.includes(command.type)) return 'consent';
  switch (command.type) {
    case 'begin':
      return 'either';
    case 'quick-start':
    case 'choose-army':
    case 'choose-table':
    case 'set-cover':
    case 'restore':
      return 'consent';
    case 'place':
      return soleOwnerOf(Object.keys(command.poses));
    case 'withdraw':
      return soleOwnerOf(command.unitIds);
    case 'stratagem':
      return sideOf(command.use.unitId);
    default:
      if ('unitId' in command) return sideOf(command.unitId);
      return ('side' in command ? command.side : sideToAct(game)) ?? 'consent';
  }
}

/** The sides whose secret formations the game is waiting for. */
export function undeclaredSides({ question, hasDeclared }: Game): Side[] {
  return question?.kind === 'formations' ? SIDES.filter((side) => !hasDeclared[side]) : [];
}
