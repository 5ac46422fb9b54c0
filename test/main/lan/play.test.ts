import { expect, test } from 'vitest';
import { recallSession } from '#main/lan/records';
import { answerRequest, rule } from '#main/lan/referee';
import { ok, unwrap } from '#shared/result';
import { PLAYERS } from '#shared/hex/opponent/players';
import { STARTER_WEAPONS } from '#shared/starter/weapons';
import { confirm, HEX_SETUP, hostNew, inStep, joinAt, tableSetup, until } from '#test/support/lan';
import { aComputer, codeOf, END_TURN, inLobby, playing, savedBy } from './setting';

async function answer(player, agrees: boolean) {
  const { room } = await player.when((now) => now.room.request);
  await player.ask('lan.consent', { id: room.request.id, agrees });
  await player.when((now) => !now.room.request);
  return room.request.what;
}

const headOf = async (player) => (await player.game()).session.head;

test('nothing is played, or sent to the guest, until both have confirmed the same line-up', async () => {
  const { ann, bo } = await inLobby();
  const { terms } = (await bo.session()).room.lobby;
  await ann.ask('lan.ready', { terms, isReady: true });
  expect(codeOf(await ann.play(END_TURN))).toBe('not-started');

  await bo.ask('lan.bring', { armyId: 'wardens' });
  await bo.ask('lan.ready', { terms, isReady: true });
  const { room } = await bo.when((now) => now.room.lobby.terms !== terms);
  expect(room.lobby.ready).toEqual([false, false]);
  expect(await savedBy(bo)).toEqual([]);

  await confirm(ann, bo);
  expect((await bo.game()).content.squadNames).toEqual(['Wardens 1', 'Wardens 2']);
});

test("the guest's roster keeps its own figures where the host has other weapons under the same ids", async () => {
  const { ann, bo } = await inLobby('tabletop', tableSetup());
  const { library, revision } = await bo.ask('library.load');
  const roster = { ...library.rosters[0], name: 'Bo’s own' };
  const weaponId = roster.units[0].models[0].weapons[0].profiles[0];
  const gun = STARTER_WEAPONS.find(({ id }) => id === weaponId);
  await bo.ask('library.change', { base: revision, put: { rosters: [roster], weapons: [{ ...gun, range: 77 }] } });
  const hostLibrary = await ann.ask('library.load');

  await bo.ask('lan.bring', { armyId: roster.id });
  await ann.when(({ room }) => room.lobby.lineUp.armies[1].name === 'Bo’s own');
  await confirm(ann, bo);
  const { content, session } = await bo.game();
  const ranges = session.state.rosterIds.map((rosterId) => {
    const [profile] = content.rosters.find(({ id }) => id === rosterId).units[0].models[0].weapons[0].profiles;
    return content.weapons.find(({ id }) => id === profile).range;
  });
  expect(ranges).toEqual([gun.range, 77]);
  expect(Object.keys(session.state.poses).every((id) => id.startsWith('0:'))).toBe(true);
  expect(await ann.ask('library.load')).toEqual(hostLibrary);
});

test('each commands their own side, and the other page is told without loading the game again', async () => {
  const { ann, bo } = await playing();
  expect(codeOf(await bo.play(END_TURN))).toBe('not-yours');
  const { revision } = (await bo.game()).session;
  await ann.play(END_TURN);
  const push = await until(() => bo.pushes.find(({ type }) => type === 'game-updated'));
  expect(push).toMatchObject({ after: revision, update: { state: { side: 1 }, events: [{ type: 'turn-began' }] } });

  expect(codeOf(await ann.play(END_TURN))).toBe('not-yours');
  expect(codeOf(await bo.change('game.play', { revision, command: END_TURN }))).toBe('stale');
  expect(codeOf(await bo.play({ type: 'brace', actor: 0 }))).toBe('wrong-turn');
  expect(codeOf(await bo.play(END_TURN, { faces: [6] }))).toBe('real-dice');
  expect((await bo.play(END_TURN)).value.state).toMatchObject({ round: 2, side: 0 });
  expect(await bo.hash()).toBe(await ann.hash());
});

test('undo, redo and going to a moment each wait for the other player', async () => {
  const { ann, bo } = await playing();
  await ann.play({ type: 'brace', actor: 0 });
  expect((await ann.change('game.step', { step: 'undo' })).refusal).toEqual({
    code: 'waiting',
    message: 'Bo has been asked to agree',
  });
  const { id } = (await ann.session()).room.request;
  expect(codeOf(await ann.tryTo('lan.consent', { id, agrees: true }))).toBe('not-yours');
  expect(await answer(bo, false)).toMatch(/^undo “Sergeant brace/);
  expect(await headOf(ann)).toBe(1);

  await bo.change('game.step', { step: 'undo' });
  await answer(ann, true);
  await inStep(ann, bo);
  expect(await headOf(bo)).toBe(0);

  await ann.change('game.go', { node: 1 });
  await answer(bo, true);
  expect([await headOf(ann), await headOf(bo)]).toEqual([1, 1]);
});

test('a request lapses when the game moves on', async () => {
  const { ann, bo } = await playing();
  await ann.play({ type: 'brace', actor: 0 });
  await inStep(ann, bo);
  await bo.change('game.step', { step: 'undo' });
  const { id } = (await ann.session()).room.request;
  await ann.play({ type: 'brace', actor: 1 });
  expect(codeOf(await ann.tryTo('lan.consent', { id, agrees: true }))).toBe('no-request');
  expect(await headOf(ann)).toBe(2);
  expect((await ann.session()).room.chat.at(-1).text).toMatch(/^The game moved on, so Bo no longer asks to undo/);
});

test('a consent fits one request only, even if the id of its order is used again', async () => {
  const { ann } = await playing();
  await ann.play({ type: 'brace', actor: 0 });
  await ann.play({ type: 'brace', actor: 1 });
  const game = await ann.game();
  const record = unwrap(ann.backend().read((services) => ok(recallSession(services))));
  const order = { id: 'same', revision: game.session.revision };
  const first = unwrap(rule({ record, game }, 1, { ...order, change: { type: 'step', step: 'undo' } }));
  const swapped = unwrap(rule(first, 1, { ...order, change: { type: 'go', node: 0 } }));
  expect(codeOf(answerRequest(swapped, 0, first.record.request.id, true))).toBe('no-request');
});

test('undo passes over the end of a turn in which everyone had acted', async () => {
  const { ann, bo } = await playing();
  for (const actor of [0, 1, 2, 3, 4]) await ann.play({ type: 'brace', actor });
  await ann.play(END_TURN);
  await ann.change('game.step', { step: 'undo' });
  await answer(bo, true);
  expect(await headOf(ann)).toBe(4);
});

test('a shot that is taken back gets the same dice, unless both agree to fresh ones', async () => {
  const { ann, bo } = await playing();
  let command, shooter;
  do {
    await inStep(ann, bo);
    const { session, content } = await ann.game();
    [command, shooter] = [PLAYERS.greedy(session.state, content), [ann, bo][session.state.side]];
    await shooter.play(command);
  } while (command.type !== 'attack');
  const other = shooter === ann ? bo : ann;
  const last = async () => (await ann.game()).session.nodes.at(-1);
  const rollOf = ({ events }) => events.find(({ type }) => type === 'attacked').roll;
  const takeBack = async () => {
    await shooter.change('game.step', { step: 'undo' });
    await answer(other, true);
    await inStep(ann, bo);
  };
  const first = await last();
  await takeBack();
  await shooter.play(command);
  expect([rollOf(await last()), (await last()).retry]).toEqual([rollOf(first), first.retry]);

  await takeBack();
  expect(codeOf(await shooter.play(command, { retry: 'fresh' }))).toBe('waiting');
  expect(await answer(other, true)).toBe('roll again with fresh dice');
  expect((await last()).retry).toBeGreaterThan(first.retry);
});

test('a watcher follows the game, its chat and its gestures, and commands nothing', async () => {
  const { ann, bo, hosted } = await playing();
  const cy = aComputer('Cy');
  expect(await joinAt(cy, hosted)).toMatchObject({ seat: null, room: { watchers: ['Cy'] } });
  expect(codeOf(await cy.play(END_TURN))).toBe('watching');
  await ann.play(END_TURN);
  await inStep(ann, cy);

  const gesture = { type: 'ping', at: { x: 3, y: 4 } };
  await bo.ask('lan.gesture', { gesture });
  await cy.ask('lan.say', { text: '<b>Good luck</b>' });
  const { room } = await bo.when((now) => now.room.chat.length > 0);
  expect(room.chat).toMatchObject([{ name: 'Cy', seat: null, text: '<b>Good luck</b>' }]);
  for (const { pushes } of [ann, cy]) {
    expect(await until(() => pushes.find(({ type }) => type === 'lan-gesture'))).toMatchObject({ seat: 1, gesture });
  }
});

test('the guest can host the game another day, with the same sides and a new key', async () => {
  const { ann, bo } = await playing();
  await ann.play(END_TURN);
  await inStep(ann, bo);
  const [hers, his] = [await ann.game(), await bo.game()];
  expect(codeOf(await bo.tryTo('game.discard', { id: his.id, discarded: true }))).toBe('in-network-game');
  await ann.ask('lan.leave');
  expect(await bo.when(({ link }) => link === 'ended')).toMatchObject({ problem: 'The host has stopped hosting' });

  await bo.ask('lan.host', { id: his.id, name: 'Bo' });
  expect(await joinAt(ann, await bo.session())).toMatchObject({ seat: 0, room: { lobby: { isFresh: false } } });
  await confirm(bo, ann);
  expect(codeOf(await bo.play(END_TURN))).toBe('ok');
  await inStep(bo, ann);
  expect(await savedBy(ann)).toMatchObject([{ id: hers.id }]);
  expect(new Set(['a seed', hers.diceKey, his.diceKey, (await bo.game()).diceKey]).size).toBe(4);
});

test("a copy that went further than the host's is kept beside it", async () => {
  const { ann, bo } = await playing();
  const { id } = await ann.game();
  const his = await bo.game();
  await bo.ask('lan.leave');
  await ann.when(({ room }) => room.lobby && room.players[1] === null);
  await bo.ask('game.play', { id: his.id, revision: his.session.revision, command: END_TURN });

  await joinAt(bo, await ann.session());
  await confirm(ann, bo);
  await inStep(ann, bo);
  const games = await savedBy(bo);
  expect(games.map(({ name }) => name)).toEqual(['Saturday', 'Saturday (your earlier copy)']);
  expect(games.map((game) => bo.stored(game.id).session.nodes.length)).toEqual([1, 2]);
  expect(ann.stored(id).session.nodes).toHaveLength(1);
});

test('a sandbox cannot be hosted, and a computer opponent gives up its side', async () => {
  const ann = aComputer('Ann');
  const [{ id }] = await ann.ask('game.list', { kind: 'tabletop' });
  expect(codeOf(await ann.tryTo('lan.host', { id, name: 'Ann' }))).toBe('sandbox');
  expect(await ann.session()).toBeNull();
  await hostNew(ann, 'hex', { ...HEX_SETUP, computer: { side: 1, player: 'greedy' } });
  expect((await ann.game()).content.setup.computer).toBeNull();
});
