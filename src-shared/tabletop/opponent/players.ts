import { greedy } from './greedy';
import type { PlayerMaker } from './player';
import type { PlayerName } from './player-names';
import { random } from './random/random';
import { tactical } from './tactical/tactical';

export { isPlayerName, type PlayerName } from './player-names';

export const PLAYERS = { tactical, greedy, random } satisfies Record<PlayerName, PlayerMaker>;
