import { isPlayerName, PLAYER_NAMES, type PlayerName } from '#shared/tabletop/opponent/player-names';
import { capitalised } from '#shared/text';

export const BEST_LEVEL: PlayerName = 'tactical';

export const LEVELS = PLAYER_NAMES.map((id) => ({ id, name: capitalised(id) }));

/** A game from another version may name a level that this one lacks. */
export function levelNamed(name: string): PlayerName {
  return isPlayerName(name) ? name : BEST_LEVEL;
}
