import { GAME_KIND_IDS, type GameSummary } from '#shared/api/games';
import type { Endpoint } from '#shared/api/transport';

const MOST_LISTED = 10;

export type RecentGame = Pick<GameSummary, 'id' | 'kind' | 'name'>;

/** Games of every kind, the one played last first. */
export function recentGames(backend: Endpoint): RecentGame[] {
  return GAME_KIND_IDS.flatMap((kind) => {
    const listed = backend.handle({ name: 'game.list', params: { kind } });
    return listed.ok ? (listed.value as GameSummary[]) : [];
  })
    .sort((a, b) => b.changedAt - a.changedAt)
    .slice(0, MOST_LISTED)
    .map(({ id, kind, name }) => ({ id, kind, name }));
}
