import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { openBackend } from '#main/backend/backend';
import { DATABASE_FILE } from '#main/store/database';
import { connect } from '#main/store/sqlite';
import { MAX_GAME_FILE_COMMANDS } from '#shared/api/game-file';
import { PLAYERS } from '#shared/hex/opponent/players';
import { times } from '#shared/lists';
import { unwrap } from '#shared/result';
import { ask, FIRST_SHOT, openLatest, tryAsking, tryChange } from '#test/support/backend';
import { RELEASES_FOLDER } from '#test/support/release-fixture';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';

let folder, backend;
beforeEach(() => {
  folder = makeTempFolder();
  backend = unwrap(openBackend(folder));
});
afterEach(() => {
  backend.close();
  removeFolder(folder);
});

function restart(between = () => {}) {
  backend.close();
  between();
  backend = unwrap(openBackend(folder));
}

const open = (id) => ask(backend, 'game.open', { id });
const change = (name, id, params) => ask(backend, name, { id, revision: open(id).revision, ...params });
const exported = (id) => ask(backend, 'game.export', { id });
const tryImporting = (text) => tryAsking(backend, 'game.import', { fileName: 'game.json', text });
const imported = (text) => unwrap(tryImporting(text)).id;

function playOn(id, commands, dice?) {
  return times(commands, () => {
    const { state, content } = open(id);
    return change('game.play', id, { command: PLAYERS.greedy(state, content), dice }).events;
  }).flat();
}

function newSkirmish(seed?) {
  const { setup } = openLatest(backend, 'hex').content;
  return ask(backend, 'game.create', { kind: 'hex', name: 'Skirmish', seed, setup }).id;
}

/** Two lines of 40 commands, of which the second has fresh dice. */
function branchedSkirmish(seed?) {
  const id = newSkirmish(seed);
  playOn(id, 40);
  change('game.go', id, { node: 0 });
  playOn(id, 40, { retry: 'fresh' });
  return id;
}

test('fresh dice stay in force across a restart', () => {
  const [steady, restarted] = [branchedSkirmish('seed'), branchedSkirmish('seed')];
  expect(open(steady).events).toContainEqual({ type: 'dice-noted', how: 'fresh' });
  const expected = playOn(steady, 20);
  restart();
  expect(playOn(restarted, 20)).toEqual(expected);
  expect(expected.map(({ type }) => type)).toContain('attacked');
});

test.each([[[0]], [[1.5]], [[7]], [times(5001, () => 1)]])('bad faces change nothing (%#)', (faces) => {
  const { id } = openLatest(backend);
  const dice = { faces, rollsRest: true };
  expect(tryAsking(backend, 'game.play', { id, revision: 0, command: FIRST_SHOT, dice }).ok).toBe(false);
  expect(open(id).revision).toBe(0);
});

test('the list says where each game stands, under its latest name', () => {
  const id = newSkirmish();
  change('game.play', id, { command: { type: 'end-turn' } });
  ask(backend, 'game.rename', { id, name: "Rob'); DROP TABLE games" });
  const [listed] = ask(backend, 'game.list', { kind: 'hex' });
  expect([listed.status, listed.name, open(id).name]).toEqual([
    'Round 1 · Raiders',
    ...times(2, () => "Rob'); DROP TABLE games"),
  ]);
  expect(tryAsking(backend, 'game.rename', { id, name: ' ' }).refusal.message).toBe('A name cannot be empty');
  expect(tryAsking(backend, 'game.rename', { id: 'none', name: 'A' }).refusal.code).toBe('no-such-game');
});

test('a damaged snapshot is passed over', () => {
  const id = branchedSkirmish();
  const before = open(id);
  restart(() => connect(join(folder, DATABASE_FILE)).exec("UPDATE game_nodes SET snapshot = '{' WHERE id > 0").close());
  expect(open(id)).toEqual(before);
});

test('the games of release 0.1.0 get a status, know their rolls, and can be exported', () => {
  restart(() => copyFileSync(join(RELEASES_FOLDER, '0.1.0', DATABASE_FILE), join(folder, DATABASE_FILE)));
  const games = ask(backend, 'game.list', { kind: 'tabletop' });
  expect(games.map(({ status }) => status).toSorted()).toEqual([expect.stringMatching(/^Round 1/), 'Sandbox']);
  for (const { id, followsLibrary } of games) {
    expect(open(imported(exported(id))).events).toEqual(open(id).events);
    expect(change('game.go', id, { node: 0 }).retry).toBe(followsLibrary ? 'fresh' : 'same');
    if (followsLibrary) expect(JSON.parse(exported(id)).seed).toBeNull();
  }
});

describe('a game file', () => {
  test('brings every line, and with a seed goes on with the same dice', () => {
    const id = branchedSkirmish('seed');
    change('game.step', id, { step: 'undo' });
    const copy = imported(exported(id));
    restart();
    expect(exported(copy)).toBe(exported(id));
    expect(ask(backend, 'game.lines', { id: copy }).map(({ end }) => end)).toEqual([80, 40]);
    expect(playOn(copy, 20)).toEqual(playOn(id, 20));
  });

  test('never holds a key that the player did not give', () => {
    const id = newSkirmish();
    const text = exported(id);
    imported(text);
    const sql = connect(join(folder, DATABASE_FILE));
    const keys = sql.prepare('SELECT dice_key FROM games').pluck().all();
    sql.close();
    expect([new Set(keys).size, keys.filter((key) => text.includes(key))]).toEqual([4, []]);
  });

  test('of a sandbox stands alone', () => {
    const { id } = openLatest(backend);
    const copy = imported(exported(id));
    const { weapons } = ask(backend, 'library.load').library;
    unwrap(tryChange(backend, { put: { weapons: weapons.map((weapon) => ({ ...weapon, name: 'Renamed' })) } }));
    expect(JSON.stringify(change('game.play', copy, { command: FIRST_SHOT }).events)).not.toContain('Renamed');
  });

  test('that is damaged is refused by name, with the place, and adds nothing', () => {
    const text = exported(branchedSkirmish());
    const damages = [
      [(file) => (file.version = 2), 'newer Halfrange'],
      [(file) => delete file.version, 'version'],
      [(file) => (file.format = 'other'), 'not a Halfrange game file'],
      [(file) => (file.kind = 'constructor'), 'does not know'],
      [(file) => (file.name = ''), 'at name'],
      [(file) => (file.content = null), 'at content'],
      [(file) => (file.head = 81), 'at head'],
      [(file) => (file.tip = 40), 'at tip'],
      [(file) => (file.head = file.tip = 79), 'at tip'],
      [(file) => (file.nodes[3].parent = 4), 'at nodes[3].parent'],
      [(file) => (file.nodes[3].parent = 9), 'at nodes[3].parent'],
      [(file) => (file.nodes[3].retry = 99), 'at nodes[3].retry'],
      [(file) => file.nodes.splice(3, 1), 'at nodes[3].id'],
      [(file) => (file.nodes[0].events[0].type = 'won'), 'at nodes[0].events[0]'],
      [(file) => (file.nodes[0].events[0].actor = 15), 'at nodes[0]'],
      [(file) => (file.start.actors[0].id = 1), 'at start'],
      [(file) => (file.nodes = times(MAX_GAME_FILE_COMMANDS + 1, () => 0)), 'at most 50000 commands'],
    ];
    for (const [damage, words] of damages) {
      const file = JSON.parse(text);
      damage(file);
      const { message } = tryImporting(JSON.stringify(file)).refusal;
      expect([message.startsWith('game.json cannot be imported: '), message]).toEqual([
        true,
        expect.stringContaining(words),
      ]);
    }
    expect(tryImporting(text.slice(0, -100)).refusal.message).toContain('cut short');
    expect(tryImporting(' '.repeat(35 * 1024 * 1024 + 1)).refusal.message).toContain('at most 35 MB');
    expect(ask(backend, 'game.list', { kind: 'hex' })).toHaveLength(2);
  });

  test('cannot smuggle in a state: it is worked out from the events', () => {
    const id = branchedSkirmish();
    const file = JSON.parse(exported(id));
    for (const node of file.nodes) node.snapshot = file.start;
    expect(open(imported(JSON.stringify(file))).state).toEqual(open(id).state);
  });
});
