import { beginGame, type SavedContent } from '../../hex/game';
import type { HexLibrary } from '../../hex/library/library';
import { assembleGame, type HexSetup } from '../../hex/rules/assemble';
import type { HexContent } from '../../hex/rules/content';
import type { HexState } from '../../hex/rules/state';
import { unwrap } from '../../result';
import { MAPS } from './maps';
import { DEFAULT_SETTINGS } from './settings';
import { ACTORS, SQUADS } from './squads';
import { TERRAIN } from './terrain';
import { WEAPONS } from './weapons';

export const HEX_STARTER: HexLibrary = {
  weapons: Object.values(WEAPONS),
  actors: ACTORS,
  squads: Object.values(SQUADS),
  terrains: Object.values(TERRAIN),
  maps: MAPS,
  settings: [DEFAULT_SETTINGS],
};

export function starterSetup(mapId: string): HexSetup {
  return { mapId, squadIds: [SQUADS.wardens.id, SQUADS.raiders.id], settingsId: DEFAULT_SETTINGS.id };
}

/** The game that a new player finds open. */
export function firstSkirmish(): { state: HexState; content: SavedContent } {
  const computer = { side: 1, player: 'tactical' } as const;
  return unwrap(beginGame({ ...starterSetup('crossing'), firstSide: 0, computer }, HEX_STARTER));
}

/** The two starter squads on each starter map. */
export function starterGames(): HexContent[] {
  return MAPS.map((map) => unwrap(assembleGame(HEX_STARTER, starterSetup(map.id))));
}
