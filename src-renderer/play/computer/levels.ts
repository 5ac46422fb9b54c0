import { isPlayerName, PLAYERS, type PlayerName } from '#shared/tabletop/opponent/players';
import { capitalised } from '#shared/text';

const NAMES = Object.keys(PLAYERS) as PlayerName[];

export const BEST_LEVEL: PlayerName = NAMES.find((name: string) => name === 'tactical') ?? 'greedy';

export const LEVELS = NAMES.toSorted((a, b) => Number(b === BEST_LEVEL) - Number(a === BEST_LEVEL)).map((id) => ({
  id,
  name: capitalised(id),
}));

/** A game from another version may name a level that this one lacks. */
export function levelNamed(name: string): PlayerName {
  return isPlayerName(name) ? name : BEST_LEVEL;
}
