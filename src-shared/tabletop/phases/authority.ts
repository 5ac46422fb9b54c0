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
  if ('orders' in command && command.orders?.hand.length) return 'consent';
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
    // No rule checks a discount, so unasked it would make every stratagem free.
    case 'stratagem':
      return command.isDiscounted ? 'consent' : sideOf(command.use.unitId);
    // These overrule the engine's own scoring, or a result.
    case 'tally':
      return command.kind === 'primary' || game.verdict ? 'consent' : command.side;
    case 'hand-over':
      return command.level === null ? command.side : 'consent';
    default:
      if ('unitId' in command) return sideOf(command.unitId);
      return ('side' in command ? command.side : sideToAct(game)) ?? 'consent';
  }
}

/** The sides whose secret formations the game is waiting for. */
export function undeclaredSides({ question, hasDeclared }: Game): Side[] {
  return question?.kind === 'formations' ? SIDES.filter((side) => !hasDeclared[side]) : [];
}
