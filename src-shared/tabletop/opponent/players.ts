import { greedy } from './greedy';
import type { PlayerMaker } from './player';
import { random } from './random/random';
import { tactical } from './tactical/tactical';

export const PLAYERS = { tactical, greedy, random } satisfies Record<string, PlayerMaker>;
export type PlayerName = keyof typeof PLAYERS;

export function isPlayerName(name: string): name is PlayerName {
  return Object.hasOwn(PLAYERS, name);
}
