import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBackend, type Backend } from '#main/backend/backend';
import { DATABASE_FILE } from '#main/store/database';
import { excerptOf } from '#shared/api/exchange';
import { GAME_KIND_IDS } from '#shared/api/games';
import { writeLibraryFile } from '#shared/formats/library-file';
import { sum } from '#shared/lists';
import { unwrap } from '#shared/result';
import { SELF_PLAY_CATALOGUE, SELF_PLAY_TABLES } from '#shared/starter/self-play';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { seat } from '#shared/tabletop/opponent/seat';
import { missionsFor } from '#shared/tabletop/phases/missions';
import { openBoard } from '#shared/tabletop/ruleset';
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

/** A roster's first three small squads and their leaders, which keep a stored game small. */
function fewOf({ id, units, ...roster }) {
  const isSmallSquad = ({ models, aboard }) => !aboard && [3, 4, 5].includes(sum(models, ({ count }) => count));
  const kept = units.filter(isSmallSquad).slice(0, 3);
  const leaders = units.filter(({ attachedTo }) => kept.some((unit) => unit.id === attachedTo));
  return { ...roster, id: `few-${id}`, units: [...kept, ...leaders] };
}

/** A mission against the computer, whose commands carry reasons, until `isDone`. Gives the game's id. */
function playMission(backend: Backend, edition, rosterIds, isDone) {
  const [tableId, mission] = [SELF_PLAY_TABLES[edition][0].id, missionsFor(edition)[0]];
  const choices = { edition, mission, computers: [null, 'greedy'], rollsForFirstTurn: true };
  const setup = { mode: 'game', tableId, rosterIds, cover: 'save', firstSide: 0, poses: {}, ...choices };
  const created = ask(backend, 'game.create', { kind: 'tabletop', name: edition, seed: edition, setup });
  const next = seat(PLAYERS.greedy, { seed: edition });
  const { id, content } = created;
  for (let { state, revision } = created; !isDone(state);) {
    const { command, side, reason: text } = next(openBoard(state, content));
    const reason = side === 1 ? { side, text } : undefined;
    ({ state, revision } = ask(backend, 'game.play', { id, revision, command, reason }));
  }
  return id;
}

function playMissions(backend: Backend) {
  const rosters = SELF_PLAY_CATALOGUE.rosters.slice(0, 2).map(fewOf);
  const large = SELF_PLAY_CATALOGUE.rosters.map(({ id }) => id);
  unwrap(tryChange(backend, { put: { rosters }, remove: { rosters: large } }));
  const rosterIds = rosters.map(({ id }) => id);
  return {
    '10th.halfrange': playMission(backend, '10th', rosterIds, ({ phase }) => phase === 'over'),
    '11th.halfrange': playMission(backend, '11th', rosterIds, ({ phase, turn }) => phase === 'over' || turn > 3),
  };
}

/** Writes a database and export files in today's formats, and in `contents.json` what they hold. */
export function writeReleaseFixture(folder: string): void {
  const data = makeTempFolder();
  try {
    const backend = unwrap(openBackend(data));
    useAWhile(backend);
    const gameFiles = playMissions(backend);
    const { library } = ask(backend, 'library.load');
    const exports = { 'library.json': library, 'roster.json': excerptOf(library, 'rosters', [library.rosters[0].id]) };
    const contents = { library, games: gamesOf(backend), settings: ask(backend, 'settings.load'), exports, gameFiles };
    mkdirSync(folder, { recursive: true });
    for (const [name, id] of Object.entries(gameFiles))
      writeFileSync(join(folder, name), ask(backend, 'game.export', { id }));
    backend.close();
    copyFileSync(join(data, DATABASE_FILE), join(folder, DATABASE_FILE));
    for (const [name, items] of Object.entries(exports)) writeFileSync(join(folder, name), writeLibraryFile(items));
    writeFileSync(join(folder, 'contents.json'), `${JSON.stringify(contents)}\n`);
  } finally {
    removeFolder(data);
  }
}
