/** Apart from the players themselves, so that the page can list them without loading them. */
export const PLAYER_NAMES = ['tactical', 'greedy', 'random'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export function isPlayerName(name: string): name is PlayerName {
  return PLAYER_NAMES.some((known) => known === name);
}
