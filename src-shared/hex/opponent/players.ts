import { streamDice } from '../../dice/generator';
import type { HexCommand } from '../rules/commands';
import type { HexContent } from '../rules/content';
import { legalCommands } from '../rules/ruleset';
import type { HexState } from '../rules/state';
import { greedy } from './greedy';
import { tactical } from './tactical';

/** The next command for the side whose turn it is. `whim` varies a random choice, and is never the dice key. */
export type Player = (state: HexState, content: HexContent, whim?: string) => HexCommand;

function random(state: HexState, content: HexContent, whim: string = ''): HexCommand {
  const commands = legalCommands(state, content);
  const [face = 1] = streamDice(JSON.stringify([whim, state]))('choice', 1, Math.max(1, commands.length));
  return commands[face - 1] ?? { type: 'end-turn' };
}

export const PLAYER_NAMES = ['tactical', 'greedy', 'random'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];
export const PLAYERS: Record<PlayerName, Player> = { tactical, greedy, random };
