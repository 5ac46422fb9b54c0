import { expect, test } from 'vitest';
import { hostNew, inStep, joinAt, until } from '#test/support/lan';
import { HEX_SCRIPT, tableScript } from '#test/support/lan-scripts';
import { playThroughStorm } from '#test/support/lan-storm';
import { aComputer, codeOf, END_TURN, playing, savedBy } from './setting';

const nodesOf = async (player) => (await player.game()).session.nodes.length;

test.each(['to-host', 'to-guest'])('a command counts once when the link is cut on its way %s', async (lostWay) => {
  const { ann, bo, proxy } = await playing();
  await ann.play(END_TURN);
  await inStep(ann, bo);
  proxy.fate = (way) => (way === lostWay ? 'cut' : 0);
  expect(codeOf(await bo.play({ type: 'brace', actor: 5 }))).toBe('waiting');
  expect(await bo.session()).toMatchObject({ link: 'lost', isOwed: true, problem: 'The link to the host is down' });
  expect(await nodesOf(ann)).toBe(lostWay === 'to-host' ? 2 : 3);

  for (const player of [bo, ann]) {
    player.stop();
    player.start();
  }
  proxy.hostAddress = (await ann.session()).addresses[0];
  proxy.fate = () => 0;
  await inStep(ann, bo);
  expect(await nodesOf(bo)).toBe(3);
  expect(bo.pushes.filter(({ type }) => type === 'lan-refused')).toEqual([]);
});

test('a link that falls silent is noticed at both ends, and play resumes when it wakes', async () => {
  const { ann, bo, proxy } = await playing('hex', undefined, {
    limits: { beatMs: 50, silenceMs: 400, handshakeMs: 1500 },
  });
  proxy.fate = () => 'drop';
  await ann.play(END_TURN);
  await ann.when(({ room }) => !room.players[1].isPresent);
  await bo.when(({ link }) => link === 'lost');
  expect(codeOf(await bo.play(END_TURN))).toBe('offline');
  proxy.fate = () => 0;
  proxy.cutAll();
  await inStep(ann, bo);
  expect(codeOf(await bo.play(END_TURN))).toBe('ok');
});

test("a state that differs from the host's is found by its hash, and fetched again", async () => {
  const { ann, bo } = await playing();
  const game = await bo.game();
  const state = { ...game.session.state, round: 7 };
  bo.backend().write(({ games }) => ({
    ok: true,
    value: games.keep({ ...game, session: { ...game.session, state } }, game),
  }));
  expect(await bo.hash()).not.toBe(await ann.hash());

  await ann.play({ type: 'brace', actor: 0 });
  await inStep(ann, bo);
  expect((await bo.game()).session.state.round).toBe(1);
  expect(await savedBy(bo)).toMatchObject([{ id: game.id }]);
});

test('a host that has moved is joined at its new address, in the same seat', async () => {
  const { ann, bo, proxy, hosted } = await playing();
  proxy.close();
  await bo.when(({ link }) => link === 'lost');
  await ann.play(END_TURN);
  expect(await joinAt(bo, hosted)).toMatchObject({ link: 'open', seat: 1, room: { lobby: null } });
  expect(await bo.hash()).toBe(await ann.hash());
});

test('versions that cannot play together say so, and those that differ by a fix can', async () => {
  const hosted = await hostNew(aComputer('Ann', { appVersion: '0.3.0' }));
  expect(await joinAt(aComputer('Bo', { appVersion: '0.2.5' }), hosted)).toMatchObject({
    link: 'ended',
    problem: 'Halfrange 0.2.5 cannot play with the host’s 0.3.0. Update the older of the two',
  });
  expect(await joinAt(aComputer('Cy', { appVersion: '0.3.4' }), hosted)).toMatchObject({ link: 'open' });
});

test('the port is open only while hosting, also after a restart', async () => {
  const [ann, bo] = [aComputer('Ann'), aComputer('Bo')];
  const hosted = await hostNew(ann);
  await ann.ask('lan.leave');
  ann.stop();
  ann.start();
  expect(await ann.session()).toBeNull();
  expect((await joinAt(bo, hosted)).problem).toMatch(/^No game answers at 127\.0\.0\.1:/);
});

test('the host can give the seat of a guest who has gone to another', async () => {
  const { ann, bo, hosted } = await playing();
  await ann.ask('lan.free-seat');
  await until(async () => (await bo.session()).problem === 'The host has given up your seat');
  expect(await joinAt(aComputer('Cy'), hosted)).toMatchObject({ seat: 1, gameId: null, room: { lobby: {} } });
});

test.each([HEX_SCRIPT, tableScript('random')])(
  'through delays, cuts and restarts, both copies of a $kind game hold each command once',
  async (script) => {
    const played = await playThroughStorm(script, 1, { mostCommands: 25, restartEvery: 5 });
    expect(played).toMatchObject({ areHashesEqual: true, isEachPlayedOnce: true, commands: 25 });
    expect(Math.min(played.hostRestarts, played.guestRestarts)).toBeGreaterThan(1);
  },
);
