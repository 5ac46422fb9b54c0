import { randomUUID } from 'node:crypto';
import { hexItemsOf } from '#shared/api/hex-items';
import { startSession } from '#shared/session/session';
import { firstTable } from '#shared/starter/first-table';
import { STARTER_LIBRARY } from '#shared/starter/library';
import { firstSkirmish, HEX_STARTER } from '#shared/starter/hex/library';
import { AREA_TABLES } from '#shared/starter/tables';
import type { GameStore } from '../store/game-store';
import type { LibraryStore } from '../store/library-store';
import type { SettingsStore } from '../store/settings-store';

export interface Stores {
  library: LibraryStore;
  games: GameStore;
  settings: SettingsStore;
}

/** The keys are stored. Each pack is given once, so a starter that the player deletes stays deleted. */
const PACKS: Record<string, (stores: Stores) => void> = {
  tabletop({ library, games }) {
    library.write({ put: STARTER_LIBRARY });
    const session = startSession(firstTable());
    games.create({
      id: randomUUID(),
      kind: 'tabletop',
      name: 'First table',
      content: null,
      diceKey: randomUUID(),
      session,
    });
  },
  'area-tables'({ library }) {
    library.write({ put: { tables: AREA_TABLES } });
  },
  hex({ library, games }) {
    library.write({ put: hexItemsOf(HEX_STARTER) });
    const { state, content } = firstSkirmish();
    const session = startSession(state);
    games.create({ id: randomUUID(), kind: 'hex', name: 'First skirmish', content, diceKey: randomUUID(), session });
  },
};

export function giveStarters(stores: Stores): void {
  for (const [name, give] of Object.entries(PACKS)) {
    const key = `starters.${name}`;
    if (stores.settings.get(key)) continue;
    give(stores);
    stores.settings.set(key, 'given');
  }
}
