import { PLAYERS } from '#shared/hex/opponent/players';
import { askServed } from '../support/backend';
import { button, clickHex, dragHex, openHex, pointAtHex } from '../support/hex-screen';
import { expect, test } from './app';
import { bothConfirm, networkOn } from './lan';
import { tableOn } from './table';

async function hostedBy(app) {
  const { gameId } = (await askServed(app.url(), 'lan.status' as never)).value.session;
  return (await askServed(app.url(), 'game.open', { id: gameId })).value;
}

/** Every word of the log, and every die's face. */
const logOn = async (page) => {
  await page.getByRole('tab', { name: 'Log' }).click();
  return page.getByRole('list', { name: 'Log' }).ariaSnapshot();
};

test(
  'MH-16: both screens show the same marks, split, dice and log, also after a rejoin',
  { tag: '@lan' },
  async ({ app, otherApp }) => {
    test.slow();
    const pages = [app.page, otherApp.page];
    const [ann, bo] = pages.map(networkOn);
    const [hers, his] = pages.map(tableOn);
    const { value: library } = await askServed(app.url(), 'library.load');
    const [ember] = library.library.rosters;
    const tableId = library.library.tables.find(({ name }) => name === 'Open Ground').id;
    const setup = { mode: 'game', tableId, rosterIds: [ember.id, ember.id], cover: 'save', firstSide: 1, poses: {} };
    await askServed(app.url(), 'game.create', { kind: 'tabletop', name: 'Saturday', setup });
    await app.page.reload();

    await ann.open('Ann');
    await ann.press('Host “Saturday”');
    const invitation = await ann.invitation();
    await bo.open('Bo');
    await bo.join({ ...invitation, code: invitation.code === '000 000' ? '111111' : '000000' });
    await expect(bo.dialog.getByRole('alert')).toHaveText('That is not the host’s join code');
    await bo.join(invitation);
    await bo.dialog.getByLabel('Your army').selectOption({ label: 'Rustborn Host' });
    await expect(ann.dialog.getByRole('region', { name: 'Pink seat' })).toContainText('Rustborn Host');
    await bothConfirm(ann, bo);

    await hers.deploy('Blue', 'Ember Lancers', [30, 24]);
    await hers.show('Armies');
    await hers.deploy('Blue', 'Line Wardens', [44, 24]);
    await expect(his.label('Line Wardens')).toBeVisible();
    await his.deploy('Pink', 'Siege Crawler', [30, 10]);
    await expect(hers.label('Siege Crawler')).toBeVisible();
    await button(app.page, 'Begin the battle').click();
    await expect(bo.request).toContainText('Ann asks to begin the battle');
    await bo.request.getByRole('button', { name: 'Agree' }).click();

    async function expectSameLogs(words) {
      await his.show('Log');
      await expect(his.log).toContainText(words);
      const log = await logOn(otherApp.page);
      expect(log).toMatch(/img "\d/);
      await expect.poll(() => logOn(app.page)).toBe(log);
      return log;
    }
    async function expectMarks() {
      for (const table of [hers, his]) {
        await expect(table.label('Siege Crawler').getByRole('img', { name: 'Stationary' })).toBeVisible();
      }
    }
    async function expectSplit() {
      for (const table of [hers, his]) {
        await table.click([30, 18.6]);
        await table.point([30, 10]);
        await table.show('Shot');
        await expect(table.weapon('Meltagun')).toContainText('3 of 3 in range · 2 in half range');
      }
    }

    // The Crawler stays still, and fires its Heavy mortar.
    await his.next('To Shooting');
    await his.click([30, 10]);
    const { poses } = (await hostedBy(app)).state;
    const [, warden] = Object.entries(poses).find(([id]) => id.startsWith('0:line-wardens'));
    await his.point([warden.x, warden.y]);
    await expect(his.panel).toContainText('Line Wardens');
    await otherApp.page.keyboard.press('f');
    const log = await expectSameLogs('Heavy: +1 to hit');
    await expectMarks();

    await otherApp.kill();
    await expect(ann.standing).toContainText('Bo has lost the link');
    await otherApp.killAndRestart();
    await expect(bo.standing).toHaveText('Playing Ann');
    expect(await expectSameLogs('Heavy: +1 to hit')).toBe(log);
    await expectMarks();
    await his.next('End turn');

    // Two of the three meltaguns end inside half range.
    await expect(button(app.page, 'To Shooting')).toBeVisible();
    await hers.hold([30, 23.4], [30, 18.6]);
    await expect.poll(bo.showsHands).toBe(true);
    await app.page.mouse.up();
    await expect.poll(bo.showsHands).toBe(false);
    await expectSplit();

    await app.kill();
    await expect(bo.standing).toContainText('The link to the host is down. Calling again');
    await app.killAndRestart();
    await expect(bo.standing).toHaveText('Playing Ann');
    await expectSplit();
    await hers.next('To Shooting');
    await hers.click([30, 10]);
    await app.page.keyboard.press('f');
    await expectSameLogs('Melta: +2 damage (in half range)');
  },
);

test(
  'MIS-1: a whole game is hosted, and each prompt says what it waits for',
  { tag: '@lan' },
  async ({ app, otherApp }) => {
    const pages = [app.page, otherApp.page];
    const [ann, bo] = pages.map(networkOn);
    const [hers, his] = pages.map((page) => page.getByRole('region', { name: 'Prompt' }));
    await ann.open('Ann');
    await ann.press('Host a new game');
    const dialog = app.page.getByRole('dialog', { name: 'New game' });
    await dialog.getByRole('combobox', { name: 'Defender' }).selectOption({ label: 'Pink' });
    await dialog.getByRole('button', { name: 'Host' }).click();
    await expect(hers).toHaveText('Waiting for both players to press Ready');
    await bo.open('Bo');
    await bo.join(await ann.invitation());
    await bothConfirm(ann, bo);

    await button(otherApp.page, 'Declare').click();
    await expect(his).toContainText('Your choices are sealed');
    await expect(his.getByRole('button')).toHaveCount(0);
    await button(app.page, 'Declare').click();
    await expect(hers).toContainText('Waiting for Pink to deploy a unit');
    await expect(hers.getByRole('button')).toHaveCount(0);
    await expect(his).toContainText('Pink: Click where');

    await app.page.getByRole('tab', { name: 'Battle' }).click();
    await button(app.page, 'Concede for Blue').click();
    const result = otherApp.page.getByRole('region', { name: 'Result' });
    await expect(result).toContainText('Pink wins');
    await expect(result.getByRole('button', { name: 'Play again' })).toBeHidden();
  },
);

test('two people play Hex Skirmish, with chat, pings and a tape', { tag: '@lan' }, async ({ app, otherApp }) => {
  const apps = [app, otherApp];
  const pages = apps.map(({ page }) => page);
  const [ann, bo] = pages.map(networkOn);
  await openHex(app.page, 'Play');
  await ann.open('Ann');
  await ann.press('Host a new game');
  await app.page.getByRole('dialog', { name: 'New game' }).getByRole('button', { name: 'Host' }).click();
  await bo.open('<i>Bo</i>');
  await bo.join(await ann.invitation());
  await bothConfirm(ann, bo);
  await expect(ann.standing).toHaveText('Playing <i>Bo</i>');
  await expect(button(otherApp.page, 'End turn')).toBeDisabled();

  await otherApp.page.keyboard.press('/');
  await otherApp.page.keyboard.type('<img src=x> good luck\n\n');
  await expect(ann.bar).toContainText('<i>Bo</i>: <img src=x> good luck');
  await pointAtHex(otherApp.page, { x: 3, y: 3 });
  await otherApp.page.keyboard.press('Shift+P');
  await expect.poll(ann.showsHands).toBe(true);
  await expect.poll(ann.showsHands).toBe(false);
  await otherApp.page.keyboard.press('Shift+T');
  await pointAtHex(otherApp.page, { x: 5, y: 7 });
  await expect.poll(ann.showsHands).toBe(true);
  await otherApp.page.keyboard.press('Escape');

  // One actor a turn does what the greedy player would, until both sides have fired.
  const fired = new Set();
  while (fired.size < 2) {
    const { state, content, revision } = await hostedBy(app);
    const page = pages[state.side];
    const command = PLAYERS.greedy(state, content);
    const at = (id) => state.actors.find((actor) => actor.id === id).at;
    await expect(button(page, 'End turn')).toBeEnabled();
    if (command.type === 'move') await dragHex(page, at(command.actor), command.to);
    else if (command.type === 'attack' && !fired.has(state.side)) {
      await clickHex(page, at(command.actor));
      await clickHex(page, at(command.target));
      fired.add(state.side);
    } else await button(page, 'End turn').click();
    await expect.poll(async () => (await hostedBy(app)).revision, { intervals: [20] }).toBeGreaterThan(revision);
  }
  await expect.poll(async () => (await logOn(app.page)) === (await logOn(otherApp.page))).toBe(true);
  expect(await logOn(otherApp.page)).toMatch(/hits|misses/);

  await ann.standing.click();
  await ann.press('Stop hosting');
  await expect(bo.standing).toHaveText('The host has stopped hosting. Your copy of the game is saved.');
});
