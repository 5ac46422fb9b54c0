import { unique } from '../lists';
import { unitById, unitIdOf } from '../tabletop/phases/board';
import type { Command, RulesCommand } from '../tabletop/phases/commands';
import { whyRefused } from '../tabletop/phases/decide';
import type { Catalogue, Game } from '../tabletop/phases/game';
import { HAND_MODIFIERS } from '../tabletop/phases/hand-modifiers';
import { stratagemOf } from '../tabletop/phases/stratagems/offers';
import { openBoard } from '../tabletop/ruleset';
import { plural, signed } from '../text';

const spelt = ({ type }: Command): string => type.replaceAll('-', ' ');

/** What a player has added to a command on their own say. */
function byHand(command: RulesCommand): string {
  const modifiers = unique('orders' in command ? (command.orders?.hand ?? []) : []).map((id) => HAND_MODIFIERS[id].log);
  return [...(command.type === 'stratagem' && command.isDiscounted ? ['1 CP off'] : []), ...modifiers].join(', ');
}

/** A command that needs consent, in words that follow "asks to". None of the game's dice is rolled to find them. */
export function tabletopRequest(game: Game, catalogue: Catalogue, command: Command): string {
  const board = openBoard(game, catalogue);
  const named = (pieceId: string): string => unitById(board, unitIdOf(pieceId))?.name ?? 'a unit';
  const army = (side: 0 | 1): string => board.rosters[side]?.name ?? 'an army';
  const all = (pieceIds: readonly string[]): string => unique(pieceIds.map(named)).join(', ');

  function waived(rule: RulesCommand): string {
    if (rule.type === 'formations') return `the formations of ${army(rule.side)}`;
    if (rule.type === 'stratagem') return `a stratagem on ${named(rule.use.unitId)}`;
    const targets = 'targetId' in rule ? [rule.targetId] : 'targetIds' in rule ? rule.targetIds : [];
    return `${named(rule.unitId)}: ${spelt(rule)} ${all(targets)}`.trim();
  }

  switch (command.type) {
    case 'next-phase':
      return 'begin the battle';
    case 'quick-start':
      return 'finish the set-up with the usual choices for both sides';
    case 'set-wounds':
      return `set a model of ${named(command.modelId)} to ${plural(command.left, 'wound')}`;
    case 'set-points':
      return `set ${army(command.side)} to ${plural(command.points, 'Command point')}`;
    case 'set-shock':
      return `mark ${named(command.unitId)} as ${command.isShocked ? '' : 'not '}Battle-shocked`;
    case 'test-shock':
      return `make ${named(command.unitId)} take a Battle-shock test`;
    case 'place':
    case 'reposition':
      return `move ${all(Object.keys(command.poses))} by hand`;
    case 'withdraw':
      return `take ${all(command.unitIds)} off the table`;
    case 'to-reserves':
      return `put ${named(command.unitId)} into Reserves`;
    case 'mortal-wounds':
      return `inflict ${plural(command.count, 'mortal wound')} on ${named(command.unitId)}`;
    case 'surge':
      return `let ${named(command.unitId)} surge ${command.distance}"`;
    case 'secure':
      return `mark objective ${command.marker + 1} as secured by ${command.side === null ? 'nobody' : army(command.side)}`;
    case 'shoot':
    case 'strike':
      return `${command.type} with ${byHand(command)}: ${named(command.unitId)} at ${named(command.targetId)}`;
    case 'stratagem':
      return `use ${stratagemOf(board, command.use)?.name} with ${byHand(command)} on ${named(command.use.unitId)}`;
    case 'tally':
      return `score ${signed(command.points)} ${command.kind} VP for ${army(command.side)}`;
    case 'hand-over':
      return `hand ${army(command.side)} over to the computer`;
    case 'waive': {
      const broken = whyRefused(board, command.command)?.refusal.message;
      const extras = byHand(command.command);
      return `waive ${broken ? `“${broken}”` : 'the rules'}${extras && `, with ${extras},`} for ${waived(command.command)}`;
    }
    default:
      return `make a change by hand (${spelt(command)})`;
  }
}
