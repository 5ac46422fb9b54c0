import { openBackend } from '#main/backend/backend';
import { unwrap } from '#shared/result';
import { STARTER_CATALOGUE } from '#shared/starter/first-table';

/** Stores a game in a data folder, with its armies and table, and plays some commands. It opens at the next start. */
export function storeTable(folder: string, catalogue, setup, commands: object[] = []): void {
  const backend = unwrap(openBackend(folder));
  const ask = (name: string, params: object) => unwrap(backend.handle({ name, params }));
  const { rosters, tables } = catalogue;
  const weapons = catalogue.weapons.filter((weapon) => !STARTER_CATALOGUE.weapons.includes(weapon));
  ask('library.change', { put: { weapons, rosters, tables } });
  const game = ask('game.create', { kind: 'tabletop', name: 'Prepared', seed: 'prepared', setup });
  let { revision } = game;
  for (const command of commands) ({ revision } = ask('game.play', { id: game.id, revision, command }));
  backend.close();
}

export const TO_MOVEMENT = [{ type: 'quick-start' }, { type: 'next-phase' }];
export const AS_A_GAME = { mode: 'game', mission: 'take-and-hold', defender: 0 };
