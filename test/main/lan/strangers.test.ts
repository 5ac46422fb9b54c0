import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { exchangeKeys, newSecret } from '#main/lan/cipher';
import { dial } from '#main/lan/dial';
import { openDoor } from '#main/lan/door';
import { LIMITS } from '#main/lan/limits';
import { endingOf } from '#main/lan/link';
import { addressSchema, codeSchema, playerNameSchema } from '#shared/api/lan';
import { versionOf } from '#shared/api/lan-protocol';
import { unwrap } from '#shared/result';
import { hostNew, inStep, joinAt, until } from '#test/support/lan';
import { version } from '../../../package.json';
import { aComputer, codeOf, END_TURN, inLobby, onCleanUp, playing } from './setting';

/** A program other than Halfrange, which has been told the code. It gives the ending if it is turned away. */
function callIn({ addresses, code }, watches = false): Promise<any> {
  return new Promise((resolve) => {
    function onEnter(socket, cipher) {
      const heard = [];
      socket.on('message', (data) => heard.push(JSON.parse(cipher.open(data) || 'null')));
      const send = (message) => socket.send(cipher.seal(JSON.stringify(message)));
      const ended = once(socket, 'close').then(([closeCode]) => endingOf(closeCode));
      const next = (type) => until(() => heard.findLast((message) => message?.type === type));
      onCleanUp(() => socket.terminate());
      send({ type: 'hello', name: 'Mo', ticket: newSecret(), watches });
      resolve({ socket, cipher, heard, send, ended, next });
    }
    dial({ address: addresses[0], code, version: versionOf(version), limits: LIMITS, onEnter, onFail: resolve });
  });
}

async function seated() {
  const ann = aComputer('Ann');
  const mo = await callIn(await hostNew(ann));
  const { terms } = (await mo.next('room')).room.lobby;
  mo.send({ type: 'ready', terms, isReady: true });
  await ann.ask('lan.ready', { terms, isReady: true });
  await ann.when(({ room }) => !room.lobby);
  mo.send({ type: 'sync', nodes: 0, digest: null });
  await mo.next('cursor');
  async function order(id, command, revision?) {
    revision ??= (await ann.game()).session.revision;
    const from = mo.heard.length;
    mo.send({ type: 'order', order: { id, revision, change: { type: 'play', command, wantsFreshDice: false } } });
    const { receipt } = await until(() => mo.heard.slice(from).find((message) => message?.type === 'receipt'));
    return receipt.refusal?.code ?? 'ok';
  }
  return { ann, mo, order };
}

const otherThan = (code) => (code === '000000' ? '111111' : '000000');

test('a wrong code learns nothing, and after five of them even the right one must wait', async () => {
  const [ann, bo] = [aComputer('Ann'), aComputer('Bo')];
  const hosted = await hostNew(ann);
  const wrong = { ...hosted, code: otherThan(hosted.code) };
  expect(await joinAt(bo, wrong)).toMatchObject({
    link: 'ended',
    room: null,
    problem: 'That is not the host’s join code',
  });
  const atOnce = await Promise.all([1, 2, 3].map(() => callIn(wrong)));
  expect([...atOnce, await callIn(wrong), await callIn(wrong)]).toEqual([...Array(4).fill('wrong-code'), 'throttled']);
  expect((await joinAt(bo, hosted)).problem).toMatch(/too many wrong codes/);
  expect((await ann.session()).room.players[1]).toBeNull();
});

test('someone who records the traffic reads no code, name, chat or game', async () => {
  const { ann, bo, proxy, hosted } = await playing();
  const recorded = [];
  proxy.fate = (way, bytes) => (way === 'to-guest' && recorded.push(bytes), 0);
  proxy.cutAll();
  await ann.ask('lan.say', { text: 'Meet me at the ruins' });
  await ann.play(END_TURN);
  await inStep(ann, bo);
  const text = Buffer.concat(recorded).toString('latin1');
  expect(text).toContain('"share"');
  for (const secret of [hosted.code, 'Saturday', 'ruins', 'turn-began']) expect(text).not.toContain(secret);
});

test('keys agree only for the same code, and a sealed message opens once, unaltered', () => {
  const pair = (code) => {
    const [guest, host] = [exchangeKeys('guest', code, 'n'), exchangeKeys('host', 'ABC123', 'n')];
    return [guest.finish(host.share), host.finish(guest.share)];
  };
  const [guest, host] = pair('ABC123');
  const sealed = guest.seal('hello');
  expect([host.open(sealed), host.open(sealed)]).toEqual(['hello', null]);
  const [stranger, same] = pair('ABC124');
  expect(same.open(stranger.seal('hello'))).toBeNull();
  for (const share of ['0'.repeat(64), 'f'.repeat(64)]) expect(exchangeKeys('host', 'A', 'n').finish(share)).toBeNull();
});

test('the host refuses a command for its own side and a stale one, and plays a repeated one once', async () => {
  const { ann, order } = await seated();
  expect(await order('a', { type: 'brace', actor: 0 })).toBe('not-yours');
  const { revision } = (await ann.play(END_TURN)).value;
  expect(await order('b', { type: 'brace', actor: 5 }, revision - 1)).toBe('stale');
  expect(await order('c', { type: 'brace', actor: 5 }, revision)).toBe('ok');
  expect(await order('c', { type: 'brace', actor: 5 }, revision)).toBe('ok');
  expect(await order('c', { type: 'brace', actor: 6 })).toBe('ok');
  expect((await ann.game()).session.nodes).toHaveLength(3);
});

test('the dice key, and the ids of the host’s games, reach no guest, page or file', async () => {
  const { ann, mo } = await seated();
  const { id, diceKey } = await ann.game();
  expect(diceKey).toMatch(/^[\da-f]{64}$/);
  const shown = [mo.heard, ann.pushes, await ann.ask('game.open', { id }), await ann.ask('game.export', { id })];
  expect(JSON.stringify(shown)).not.toContain(diceKey);
  expect(JSON.stringify(mo.heard)).not.toContain(id);
});

test('an army that names an actor which only the host has is refused', async () => {
  const ann = aComputer('Ann');
  const mo = await callIn(await hostNew(ann));
  mo.send({
    type: 'bring',
    army: { hexSquads: [{ id: 's', name: 'Loan', actorIds: ['gunner'] }], hexActors: [], hexWeapons: [] },
  });
  expect((await mo.next('army-refused')).message).toBe('That army is not whole');
});

test('each bad message ends its own connection, and the game goes on', async () => {
  const { ann, bo, hosted } = await playing();
  const repeat = (count, send) => Array.from({ length: count }, send);
  const cases = [
    ['too-large', ({ socket }) => socket.send(Buffer.alloc(LIMITS.fromGuest.messageBytes + 1))],
    ['flood', ({ socket, cipher }) => repeat(3000, () => socket.send(cipher.seal('')))],
    ['flood', ({ send }) => repeat(20, () => send({ type: 'sync', nodes: 0, digest: null }))],
    ['flood', ({ send }) => repeat(30, () => send({ type: 'say', text: 'Hello' }))],
    ['bad-message', ({ socket }) => socket.send('not sealed')],
    ['bad-message', ({ socket, cipher }) => socket.send(cipher.seal('{'))],
    ['bad-message', ({ send }) => send({ name: 'library.load' })],
    ['bad-message', ({ send }) => send({ type: 'say', text: 'x'.repeat(301) })],
    [
      'bad-message',
      ({ send }) => send({ type: 'order', order: { id: 'w', revision: 1, change: { type: 'step', step: 'undo' } } }),
    ],
  ];
  const endings = [];
  for (const [, misbehave] of cases) {
    const watcher = await callIn(hosted, true);
    misbehave(watcher);
    endings.push(watcher.ended);
  }
  expect(await Promise.all(endings)).toEqual(cases.map(([ending]) => ending));
  await ann.play(END_TURN);
  await inStep(ann, bo);
  expect(codeOf(await bo.play(END_TURN))).toBe('ok');
  expect((await ann.session()).room).toMatchObject({ watchers: [], request: null });
});

test('a ninth watcher, a web page, and a stranger who says too much are turned away', async () => {
  const { hosted } = await inLobby();
  for (let count = 0; count < 8; count++) await (await callIn(hosted, true)).next('room');
  expect(await (await callIn(hosted, true)).ended).toBe('full');

  const url = `ws://${hosted.addresses[0]}`;
  await expect(once(new WebSocket(url, { origin: 'http://localhost' }), 'open')).rejects.toThrow('socket hang up');
  const talker = new WebSocket(url).on('error', () => {});
  await once(talker, 'open');
  talker.send(Buffer.alloc(20_000), { fin: false });
  const began = performance.now();
  await new Promise((resolve) => talker.once('close', resolve));
  expect(performance.now() - began).toBeLessThan(LIMITS.handshakeMs / 2);
});

test.each([
  ['made no sense', ({ send }) => send({ type: 'room', room: {} })],
  ['was too large', ({ socket }) => socket.send(Buffer.alloc(LIMITS.fromHost.messageBytes + 1))],
  ['too fast', ({ socket, cipher }) => Array.from({ length: 4000 }, () => socket.send(cipher.seal('')))],
])('a guest hangs up on a host whose message %s, and stores nothing', async (words, misbehave) => {
  const onEnter = (socket, cipher) =>
    misbehave({ socket, cipher, send: (message) => socket.send(cipher.seal(JSON.stringify(message))) });
  const code = 'ABC123';
  const door = unwrap(
    await openDoor({ address: '127.0.0.1', port: 0, code, version: versionOf(version), limits: LIMITS, onEnter }),
  );
  onCleanUp(door.close);
  const bo = aComputer('Bo');
  await joinAt(bo, { addresses: [`127.0.0.1:${door.port}`], code });
  expect(await bo.when(({ link }) => link === 'ended')).toMatchObject({
    gameId: null,
    problem: expect.stringContaining(words),
  });
});

test('a server that is not Halfrange is told nothing of the player', async () => {
  const heard = [];
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onCleanUp(() => server.close());
  server.on('connection', (socket) =>
    socket.on('message', (data) => (heard.push(JSON.parse(`${data}`)), socket.send('Hi'))),
  );
  await once(server, 'listening');
  const joined = await joinAt(aComputer('Bo'), { addresses: [`127.0.0.1:${server.address().port}`], code: 'ABC123' });
  expect(joined.link).toBe('ended');
  expect(heard.map(Object.keys)).toEqual([['version', 'nonce', 'share']]);
});

test('codes, addresses and names are read as people type them, or refused', () => {
  expect(codeSchema.parse(' 7ok-ilz ')).toBe('70K11Z');
  expect(addressSchema.parse(' den.local ')).toBe('den.local:40913');
  const refused = (schema, texts) => texts.filter((text) => !schema.safeParse(text).success);
  const bad = [
    [codeSchema, ['', 'ABCDE', 'ABCDEU']],
    [addressSchema, ['', 'a:0', 'a:65536', 'a/b', 'me@a', 'ws://a']],
    [playerNameSchema, [' ', 'a\nb', 'a\u202eb', 'x'.repeat(41)]],
  ];
  for (const [schema, texts] of bad) expect(refused(schema, texts)).toEqual(texts);
});
