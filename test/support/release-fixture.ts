import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBackend, type Backend } from '#main/backend/backend';
import { DATABASE_FILE } from '#main/store/database';
import { excerptOf } from '#shared/api/exchange';
import { GAME_KIND_IDS } from '#shared/api/games';
import { writeLibraryFile } from '#shared/formats/library-file';
import { unwrap } from '#shared/result';
import { root } from '../../build/paths.js';
import { ask, FIRST_SHOT, gameAtShooting, openLatest, putGun, tryChange } from './backend';
import { makeTempFolder, removeFolder } from './temp-folder';

export const RELEASES_FOLDER = join(root, 'test', 'fixtures', 'releases');

export function gamesOf(backend: Backend) {
  const ids = GAME_KIND_IDS.flatMap((kind) => ask(backend, 'game.list', { kind })).map(({ id }) => id);
  return ids.toSorted().map((id) => ask(backend, 'game.open', { id }));
}

/** The starters, an edit, a deletion, a setting, and games with a shot, a branch and a step to redo. */
function useAWhile(backend: Backend): void {
  putGun(backend, 'sample', "Épée “longue” 剣 '; DROP TABLE items; --");
  putGun(backend, 'deleted');
  unwrap(tryChange(backend, { remove: { weapons: ['deleted'] } }));
  ask(backend, 'settings.save', { theme: 'light' });
  for (const { id, revision } of [openLatest(backend), gameAtShooting(backend, 'fixture')]) {
    ask(backend, 'game.play', { id, revision, command: FIRST_SHOT });
    ask(backend, 'game.step', { id, revision: revision + 1, step: 'undo' });
    ask(backend, 'game.play', { id, revision: revision + 2, command: FIRST_SHOT });
  }
  const { id, revision } = openLatest(backend, 'hex');
  ask(backend, 'game.play', { id, revision, command: { type: 'end-turn', braceIdle: true } });
  ask(backend, 'game.play', { id, revision: revision + 1, command: { type: 'end-turn' } });
  ask(backend, 'game.step', { id, revision: revision + 2, step: 'undo' });
}

/** Writes a database and export files in today's formats, and in `contents.json` what they hold. */
export function writeReleaseFixture(folder: string): void {
  const data = makeTempFolder();
  try {
    const backend = unwrap(openBackend(data));
    useAWhile(backend);
    const { library } = ask(backend, 'library.load');
    const exports = { 'library.json': library, 'roster.json': excerptOf(library, 'rosters', [library.rosters[0].id]) };
    const contents = { library, games: gamesOf(backend), settings: ask(backend, 'settings.load'), exports };
    backend.close();
    mkdirSync(folder, { recursive: true });
    copyFileSync(join(data, DATABASE_FILE), join(folder, DATABASE_FILE));
    for (const [name, items] of Object.entries(exports)) writeFileSync(join(folder, name), writeLibraryFile(items));
    writeFileSync(join(folder, 'contents.json'), `${JSON.stringify(contents)}\n`);
  } finally {
    removeFolder(data);
  }
}
