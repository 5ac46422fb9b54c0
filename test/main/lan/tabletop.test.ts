import { expect, test } from 'vitest';
import { nextStep } from '#main/lan/guest-secret';
import { openSecrets } from '#main/lan/host-secret';
import { sealOf } from '#main/lan/digests';
import { recallSession } from '#main/lan/records';
import { ok, unwrap } from '#shared/result';
import { authorityOver } from '#shared/tabletop/phases/authority';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { confirm, inStep, tableSetup, until } from '#test/support/lan';
import { codeOf, inLobby, playing } from './setting';

const BATTLE = tableSetup({ mission: 'only-war', defender: 0, poses: {} });
const stateOf = async (player) => (await player.game()).session.state;
const recordOf = (player) => unwrap(player.backend().read((services) => ok(recallSession(services))));

const reserving = (side, ...unitIds) => ({
  type: 'formations',
  side,
  formations: {
    leaders: {},
    aboard: {},
    hoveringIds: [],
    reserves: Object.fromEntries(unitIds.map((id) => [id, 'strategic'])),
  },
});
const [HERS, HIS] = [reserving(0, '0:ash-riders'), reserving(1, '1:slag-gunners')];

const atFormations = () => playing('tabletop', BATTLE);

async function agree(player) {
  const { room } = await player.when((now) => now.room.request);
  await player.ask('lan.consent', { id: room.request.id, agrees: true });
  await player.when((now) => !now.room.request);
  return room.request.what;
}

test.each(['host', 'guest'])(
  'MIS-1: the %s declares first, and the other computer has only a hash until it has too',
  async (who) => {
    const { ann, bo, proxy } = await atFormations();
    const [[first, secret], [second, reply]] =
      who === 'host'
        ? [
            [ann, HERS],
            [bo, HIS],
          ]
        : [
            [bo, HIS],
            [ann, HERS],
          ];
    expect(codeOf(await first.play(reply))).toBe('not-yours');
    expect(codeOf(await first.play(secret))).toBe('waiting');
    const { room } = await second.when((now) => now.room.secrets.seals[secret.side]);
    expect(room.secrets.seals[secret.side]).toMatch(/^[\da-f]{64}$/);
    expect(JSON.stringify([second.pushes, recordOf(second), (await second.game()).session])).not.toContain('strategic');

    for (const player of [ann, bo]) {
      player.stop();
      player.start();
    }
    proxy.hostAddress = (await ann.session()).addresses[0];
    await inStep(ann, bo);
    await second.play(reply);
    await until(async () => (await stateOf(bo)).hasDeclared.every(Boolean));
    const { units } = await stateOf(bo);
    expect([units['0:ash-riders'].reserve, units['1:slag-gunners'].reserve]).toEqual(['strategic', 'strategic']);
    await bo.when((now) => now.link === 'open' && !now.room.secrets.seals.some(Boolean));
    expect(await bo.hash()).toBe(await ann.hash());
  },
);

test('a choice that is not the one sealed is caught, by the host and by the guest', async () => {
  const { ann, bo, proxy } = await atFormations();
  await bo.play(HIS);
  await ann.when(({ room }) => room.secrets.seals[1]);
  proxy.fate = () => 'cut';
  await ann.play(HERS);
  const match = { record: recordOf(ann), game: await ann.game() };
  const { command, salt, round } = recordOf(bo).secret;
  expect(codeOf(openSecrets(match, { command: reserving(1), salt }))).toBe('broken-seal');

  const held = { command, salt, round, against: sealOf(match.record.secret, 0, round) };
  const { room } = await ann.session();
  const verdictOn = (secret) => {
    const { record, game } = unwrap(openSecrets({ ...match, record: { ...match.record, secret } }, { command, salt }));
    return nextStep(held, 1, { ...room, secrets: record.secrets }, game);
  };
  expect(verdictOn(match.record.secret)).toEqual({ held: null });
  expect(verdictOn({ ...match.record.secret, command: reserving(0) })).toBe('broken-seal');
});

test('illegal formations are refused at once, and a quick start throws sealed ones away', async () => {
  const { ann, bo } = await atFormations();
  const everything = reserving(1, '1:slag-gunners', '1:siege-crawler', '1:scrap-mob', '1:iron-revenants');
  expect(codeOf(await bo.play(everything))).not.toMatch(/^(ok|waiting)$/);
  await bo.play(HIS);
  await ann.when(({ room }) => room.secrets.seals[1]);
  await ann.play({ type: 'quick-start' });
  expect(await agree(bo)).toBe('finish the set-up with the usual choices for both sides');
  expect((await bo.session()).room.secrets.seals).toEqual([null, null]);
  expect(recordOf(bo).secret).toBeNull();
});

test("a guest's roster leaves the mission and its roll-offs as the host chose them", async () => {
  const setup = { ...BATTLE, defender: undefined, rollsForFirstTurn: true, placesMarkers: true };
  const { ann, bo } = await inLobby('tabletop', setup);
  const { rosterIds, ...before } = await stateOf(ann);
  await bo.ask('lan.bring', { armyId: rosterIds[0] });
  await ann.when(({ room }) => room.lobby.lineUp.armies[1].name === 'Ember Vanguard');
  await confirm(ann, bo);
  expect((await bo.game()).session.nodes[0].snapshot).toEqual({ ...before, rosterIds: [rosterIds[0], rosterIds[0]] });
});

test('a change by hand waits for consent, and the defender allocates their own wounds', async () => {
  const { ann, bo } = await playing('tabletop', tableSetup());
  await ann.play({ type: 'next-phase' });
  expect(await agree(bo)).toBe('begin the battle');
  const modelId = Object.keys((await stateOf(bo)).poses).find((id) => id.startsWith('1:siege-crawler'));
  expect(codeOf(await ann.play({ type: 'set-wounds', modelId, left: 1 }))).toBe('waiting');
  expect((await stateOf(ann)).woundsLost).toEqual({});
  expect(await agree(bo)).toBe('set a model of Siege Crawler to 1 wound');
  expect((await stateOf(bo)).woundsLost[modelId]).toBeGreaterThan(0);

  const byHand = { type: 'choose-casualties', side: 1, byHand: true };
  expect([codeOf(await ann.play(byHand)), codeOf(await bo.play(byHand))]).toEqual(['not-yours', 'ok']);
  await ann.play({ type: 'next-phase' });
  // The dice are random, so the shot is taken again until one wounds.
  const shot = { type: 'shoot', unitId: '0:ember-lancers', targetId: '1:iron-revenants', orders: NO_ORDERS };
  await ann.ask('game.play', {
    id: (await ann.game()).id,
    revision: (await ann.game()).session.revision,
    command: shot,
  });
  while (!(await stateOf(ann)).question) {
    await ann.change('game.step', { step: 'undo' });
    await agree(bo);
    await ann.play(shot, { retry: 'fresh' });
    await agree(bo);
  }
  await inStep(ann, bo);
  const allocate = { type: 'allocate', modelId: null };
  expect([codeOf(await ann.play(allocate)), codeOf(await bo.play(allocate))]).toEqual(['not-yours', 'ok']);

  // One undo takes back the shot with the defender's answers to it.
  await ann.change('game.step', { step: 'undo' });
  expect(await agree(bo)).toMatch(/^undo “.*Ember Lancers fired at .*, with its dice seen$/);
  expect(await stateOf(bo)).toMatchObject({ attack: null, question: null });

  const helped = { ...shot, orders: { ...NO_ORDERS, hand: ['hit+1'] } };
  expect(codeOf(await ann.play(helped, { retry: 'fresh' }))).toBe('waiting');
  expect((await ann.session()).room.request.what).toBe(
    'take fresh dice and shoot with +1 to hit: Ember Lancers at Iron Revenants',
  );
  // It rolls nothing, so there is nothing to agree to.
  expect(codeOf(await ann.play({ ...byHand, side: 0 }, { retry: 'fresh' }))).toBe('ok');
});

test('MIS-1: an undo takes back both formations, so they are sealed again', async () => {
  const { ann, bo } = await atFormations();
  await ann.play(HERS);
  await bo.play(HIS);
  await until(async () => (await stateOf(bo)).hasDeclared.every(Boolean));
  await bo.change('game.step', { step: 'undo' });
  await agree(ann);
  expect((await stateOf(ann)).hasDeclared).toEqual([false, false]);
});

test('what no rule can check waits for consent, and a waiver names its rule', async () => {
  const { ann, bo } = await atFormations();
  const askedBy = async (command) => {
    await inStep(ann, bo);
    expect(codeOf(await bo.play(command))).toBe('waiting');
    return (await ann.session()).room.request.what;
  };
  const everything = reserving(1, '1:slag-gunners', '1:siege-crawler', '1:scrap-mob', '1:iron-revenants');
  expect(await askedBy({ type: 'waive', command: everything })).toMatch(/^waive “Strategic Reserves of \d+ points/);
  expect(await askedBy({ type: 'hand-over', side: 1, level: 'greedy' })).toMatch(/over to the computer$/);
  const tally = { type: 'tally', side: 1, kind: 'secondary', points: 5 };
  expect(await askedBy({ ...tally, kind: 'primary' })).toBe('score +5 primary VP for Rustborn Host');
  expect(codeOf(await bo.play(tally))).toBe('ok');
  const discounted = { type: 'stratagem', use: { id: 'grenade', unitId: '1:scrap-mob' }, isDiscounted: true };
  expect(authorityOver(await stateOf(ann), discounted)).toBe('consent');
  await ann.play({ type: 'concede', side: 0 });
  expect(await askedBy(tally)).toBe('score +5 secondary VP for Rustborn Host');
});

test('a game that was begun against the computer is handed to the two people', async () => {
  const { bo } = await playing('tabletop', { ...BATTLE, computers: [null, 'greedy'] });
  expect(await stateOf(bo)).toMatchObject({ computers: [null, null], question: { kind: 'formations' } });
});
