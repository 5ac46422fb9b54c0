import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { openBackend } from '#main/backend/backend';
import { DATABASE_FILE } from '#main/store/database';
import { connect } from '#main/store/sqlite';
import { changed, combined, libraryOf, MAX_ITEMS_OF_A_KIND } from '#shared/api/library';
import { times } from '#shared/lists';
import { unwrap } from '#shared/result';
import { weaponIdsOf } from '#shared/tabletop/army/roster';
import {
  ask,
  FIRST_SHOT,
  gameAtShooting,
  gun,
  nameOfGun,
  openLatest,
  putGun,
  tryAsking,
  tryChange,
} from '#test/support/backend';
import { bulkLibrary } from '#test/support/bulk-library';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

let folder, backend, other, sql;
beforeEach(() => {
  folder = makeTempFolder();
  [backend, other] = times(2, () => unwrap(openBackend(folder)));
  sql = connect(join(folder, DATABASE_FILE));
});
afterEach(() => {
  for (const open of [backend, other, sql]) open.close();
  removeFolder(folder);
});

function restart() {
  backend.close();
  backend = unwrap(openBackend(folder));
}

const play = (id, revision, command = FIRST_SHOT) => ask(backend, 'game.play', { id, revision, command });
const step = (id, revision, way) => ask(backend, 'game.step', { id, revision, step: way });

describe('requests', () => {
  test.each([null, 'text', {}, { name: 'constructor' }, { name: 'game.open', params: { id: 5 } }])(
    '%j is refused',
    (bad) => {
      expect(backend.handle(bad).refusal.code).toBe('invalid');
    },
  );

  test('only a change that went through is pushed, with who made it', () => {
    const pushes = [];
    backend.subscribe((push) => pushes.push(push));
    for (const _ of [1, 2])
      backend.handle({ name: 'library.change', params: { put: { weapons: [gun('a')] } }, from: 'me' });
    const { id } = openLatest(backend);
    play(id, 0);
    expect(pushes).toEqual([
      { type: 'library-changed', from: 'me' },
      { type: 'game-changed', id },
    ]);
  });

  test('settings, drafts and hostile names outlast a restart, and a deleted starter stays deleted', () => {
    const name = "'; DROP TABLE items; -- <img onerror=x> 剣";
    const [piece] = ask(backend, 'library.load').library.terrainPieces;
    putGun(backend, 'mine', name);
    unwrap(tryChange(backend, { remove: { terrainPieces: [piece.id] } }));
    ask(backend, 'settings.save', { theme: 'light' });
    ask(backend, 'draft.save', { screen: 'calculator', text: name });
    restart();
    expect([nameOfGun(backend, 'mine'), ask(backend, 'draft.load', { screen: 'calculator' })]).toEqual([name, name]);
    expect(ask(backend, 'settings.load').theme).toBe('light');
    expect(ask(backend, 'library.load').library.terrainPieces).not.toContainEqual(piece);
    expect(ask(backend, 'game.list', { kind: 'tabletop' })).toHaveLength(1);
  });
});

describe('the library', () => {
  test('a change on an old base is refused, and one with no base may only add', () => {
    const { revision } = putGun(backend, 'mine', 'First');
    putGun(other, 'mine', 'Second');
    const put = { weapons: [gun('mine', 'Third')] };
    for (const change of [{ put, base: revision }, { put }, { remove: { weapons: ['mine'] } }]) {
      expect(tryAsking(backend, 'library.change', change).refusal.code).toBe('stale');
    }
    expect(nameOfGun(backend, 'mine')).toBe('Second');
  });

  test('references stay whole, and a refused change stores none of itself', () => {
    const { weapons, datasheets, rosters } = bulkLibrary(3, 1, 1);
    expect(tryChange(backend, { put: { weapons, rosters } }).refusal.code).toBe('missing');
    expect(nameOfGun(backend, 'w0')).toBeUndefined();
    unwrap(tryChange(backend, { put: { weapons, datasheets } }));
    unwrap(tryChange(backend, { put: { rosters } }));
    for (const remove of [{ weapons: ['w0'] }, { weapons: ['w0', 'w1'] }, { datasheets: ['d0'] }]) {
      expect(tryChange(backend, { remove }).refusal.code).toBe('in-use');
    }
    unwrap(tryChange(backend, { remove: { weapons: ['w0', 'w1', 'w2'], datasheets: ['d0'], rosters: ['r0'] } }));
    expect(tryChange(backend, { put: { datasheets } }).refusal.code).toBe('missing');
  });

  test('it holds up to its limit of a kind, and a full one can still be edited', () => {
    const room = MAX_ITEMS_OF_A_KIND - ask(backend, 'library.load').library.weapons.length;
    unwrap(tryChange(backend, { put: { weapons: times(room, (n) => gun(`w${n}`)) } }));
    expect(tryChange(backend, { put: { weapons: [gun('more')] } }).refusal.code).toBe('too-many');
    expect(tryChange(backend, { put: { weapons: [gun('more'), gun('w1')] }, remove: { weapons: ['w0'] } }).ok).toBe(
      true,
    );
  });

  test('a large one comes as what the sandbox needs, then in pieces, then as changes only', () => {
    expect(ask(backend, 'library.first')).toEqual(ask(backend, 'library.load'));
    unwrap(tryChange(backend, { put: bulkLibrary(2000, 100, 10) }));
    const first = ask(backend, 'library.first');
    const { rosterIds, tableId } = openLatest(backend).state;
    const ids = (items) => items.map(({ id }) => id);
    expect([first.revision, ids(first.library.rosters), ids(first.library.tables)]).toEqual([
      null,
      rosterIds,
      [tableId],
    ]);
    expect(ids(first.library.weapons)).toEqual(expect.arrayContaining(weaponIdsOf(first.library.rosters[1].units)));
    expect(ids(first.library.weapons)).not.toContain('w0');

    const pieces = [];
    for (let after = 0; after !== null; after = pieces.at(-1).next)
      pieces.push(ask(backend, 'library.read', { since: 0, after }));
    const whole = ask(backend, 'library.load');
    expect(pieces.length).toBeGreaterThan(2);
    expect(
      changed(
        libraryOf(() => []),
        combined(pieces),
      ),
    ).toEqual(whole.library);

    unwrap(tryChange(other, { put: { weapons: [gun('w5')] }, remove: { rosters: ['r1'] } }));
    const news = ask(backend, 'library.read', { since: whole.revision, after: 0 });
    expect([Object.values(news.put).flat(), news.remove]).toEqual([[gun('w5')], { rosters: ['r1'] }]);
  });

  test.each([
    ["body = '{'", 'its data is damaged'],
    ["body = json_set(body, '$.id', 'other')", 'its data is damaged'],
    ["body = json_set(body, '$.range', -1)", 'Range is from'],
    ['format = 99', 'newer Halfrange'],
  ])('a row with %s is named and left as it is', (damage, words) => {
    putGun(backend, 'mine');
    sql.exec(`UPDATE items SET ${damage} WHERE id = 'mine'`);
    const row = () => sql.prepare("SELECT * FROM items WHERE id = 'mine'").get();
    const before = row();
    putGun(backend, 'another');
    expect(ask(backend, 'library.load').problems).toEqual([expect.stringMatching(`\\(mine\\).*${words}`)]);
    expect([row(), nameOfGun(backend, 'another')]).toEqual([before, 'another']);
  });
});

describe('games', () => {
  test('undo and redo move through a history that outlasts a restart', () => {
    const start = openLatest(backend);
    const { id } = start;
    expect(tryAsking(backend, 'game.step', { id, revision: 0, step: 'undo' }).refusal.code).toBe('nothing-to-undo');
    const shot = play(id, 0);
    expect(step(id, 1, 'undo')).toEqual({
      state: start.state,
      revision: 2,
      canUndo: false,
      canRedo: true,
      keptEvents: 0,
      events: [],
      head: 0,
      keptNode: 0,
      moments: [],
      retry: 'fresh',
    });
    restart();
    expect(step(id, 2, 'redo')).toEqual({ ...shot, revision: 3 });
    step(id, 3, 'undo');
    expect(play(id, 4, { type: 'choose-casualties', side: 0, byHand: true }).canRedo).toBe(false);
  });

  test('a command or an undo against an old revision is refused, whichever process moved the game', () => {
    const { id } = openLatest(backend);
    const shot = ask(other, 'game.play', { id, revision: 0, command: FIRST_SHOT });
    expect(tryAsking(backend, 'game.play', { id, revision: 0, command: FIRST_SHOT }).refusal.code).toBe('stale');
    expect(tryAsking(backend, 'game.step', { id, revision: 0, step: 'undo' }).refusal.code).toBe('stale');
    expect(tryAsking(backend, 'game.play', { id, revision: 1, command: { type: 'win' } }).refusal.code).toBe('invalid');
    expect(openLatest(backend)).toMatchObject({ revision: 1, events: shot.events });
  });

  function outcomesOfRetries({ id, revision }) {
    return new Set(
      times(6, (retry) => {
        const { events } = play(id, revision + 2 * retry);
        step(id, revision + 2 * retry + 1, 'undo');
        return JSON.stringify(events.filter(({ type }) => type !== 'dice-noted'));
      }),
    );
  }

  test('a shot taken back has fresh dice in a sandbox', () => {
    expect(outcomesOfRetries(openLatest(backend)).size).toBeGreaterThan(1);
  });

  test('it has the same dice in a game, and so does another game with that seed', () => {
    const outcomes = ['same', 'same', 'other'].map((seed) => [...outcomesOfRetries(gameAtShooting(backend, seed))]);
    expect(outcomes.map(({ length }) => length)).toEqual([1, 1, 1]);
    expect(outcomes[1]).toEqual(outcomes[0]);
    expect(outcomes[2]).not.toEqual(outcomes[0]);
  });

  test('the dice key is in no answer and no push', () => {
    const sent = [];
    backend.subscribe((push) => sent.push(push));
    const spy = { handle: (message) => sent[sent.push(backend.handle(message)) - 1] };
    const { id, revision } = gameAtShooting(spy);
    ask(spy, 'game.play', { id, revision, command: FIRST_SHOT });
    ask(spy, 'game.step', { id, revision: revision + 1, step: 'undo' });
    for (const name of ['library.first', 'data.status']) ask(spy, name);
    openLatest(spy, 'hex');
    const keys = sql.prepare('SELECT dice_key FROM games').pluck().all();
    expect(keys.filter((key) => key.length >= 32 && !JSON.stringify(sent).includes(key))).toHaveLength(3);
  });

  test('a sandbox follows the library, and a game keeps its copies', () => {
    const sandbox = openLatest(backend);
    const game = gameAtShooting(backend);
    const { weapons } = ask(backend, 'library.load').library;
    unwrap(tryChange(other, { put: { weapons: weapons.map((weapon) => ({ ...weapon, name: 'Renamed' })) } }));
    expect(JSON.stringify(play(sandbox.id, 0).events)).toContain('Renamed');
    expect(JSON.stringify(play(game.id, game.revision).events)).not.toContain('Renamed');
  });

  test('a sandbox can turn to an army or a table that it was not using', () => {
    const { id } = openLatest(backend);
    const table = { ...ask(backend, 'library.load').library.tables[0], id: 'mine' };
    unwrap(tryChange(backend, { put: { ...bulkLibrary(3, 1, 1), tables: [table] } }));
    play(id, 0, { type: 'choose-army', side: 1, rosterId: 'r0' });
    expect(play(id, 1, { type: 'choose-table', tableId: 'mine' }).state).toMatchObject({
      tableId: 'mine',
      rosterIds: { 1: 'r0' },
    });
  });

  test('a Hex game starts from the library', () => {
    const { content } = openLatest(backend, 'hex');
    expect(ask(backend, 'game.create', { kind: 'hex', name: 'Again', setup: content.setup }).content).toEqual(content);
  });

  test('the game opened last is listed first, and a discarded one can be brought back', () => {
    const { id } = openLatest(backend);
    gameAtShooting(backend);
    const names = () => ask(backend, 'game.list', { kind: 'tabletop' }).map(({ name }) => name);
    ask(backend, 'game.open', { id });
    ask(backend, 'game.discard', { id, discarded: true });
    expect(names()).toEqual(['Saturday']);
    ask(backend, 'game.discard', { id, discarded: false });
    expect(names()).toEqual(['First table', 'Saturday']);
  });

  test.each([
    ["UPDATE game_nodes SET events = '[{' WHERE id = 1", 'damaged'],
    ['DELETE FROM game_nodes WHERE id = 1', 'history is missing'],
    ['UPDATE game_nodes SET snapshot = NULL', 'history is missing'],
    ['UPDATE games SET head = 7', 'history is missing'],
    ['UPDATE games SET format = 99', 'newer Halfrange'],
  ])('after %s the game is refused by name, and the app still starts', (damage, words) => {
    const { id } = openLatest(backend);
    play(id, 0);
    unwrap(tryChange(backend, { put: bulkLibrary(600, 0, 0) }));
    sql.exec(damage);
    restart();
    expect(tryAsking(backend, 'game.open', { id }).refusal.message).toMatch(new RegExp(`^“First table”.*${words}`));
    expect(tryAsking(backend, 'library.first').ok).toBe(true);
  });
});
