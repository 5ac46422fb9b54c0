import { corpusPath, hasCorpus } from '../support/corpus';
import { expect, test } from './app';
import { tableOn, type Spot } from './table';

const ERADICATORS = corpusPath('rosters', 'ultramarines-eradicators.json');
const BOYZ = corpusPath('rosters', 'orks-boyz.json');

/** Both units on open ground, at the start of Blue's Movement phase. */
async function faceOff(table, blue: [string, Spot], pink: [string, Spot], { seed = 'test', bare = false } = {}) {
  await table.newGame({ seed, table: 'Open Ground', bare });
  await table.deploy('Blue', ...blue);
  await table.deploy('Pink', ...pink);
  await table.next('Begin the battle');
}

async function expectMeltaInTheLog(page, table, target: Spot) {
  await table.next('To Shooting');
  await table.click(target);
  await table.click(target);
  await expect(table.log.getByText('Melta: +2 damage (in half range)').first()).toBeVisible();
  await expect(table.log).toContainText(
    /must save \d wounds? at AP -4: \d attacks from inside half range with \+2 damage/,
  );
  const damage = table.log
    .getByRole('listitem')
    .filter({ hasText: /^Damage D6\+2/ })
    .first();
  const face = Number(await damage.getByRole('img').getAttribute('aria-label'));
  await expect(damage).toContainText(`deals ${face + 2} (+2 damage for half range)`);
}

/** MH-9, MH-14: given for staying, kept after a click and a cancelled drag, lost by 0", and brought back by undo. */
async function expectHeavyToComeAndGo(
  page,
  table,
  unit: { name: string; at: Spot; weapon: string; needs: [string, string] },
  target: Spot,
) {
  const { name, at, weapon, needs } = unit;
  const hit = table.weapon(weapon).getByRole('row', { name: 'Hit' });
  const mark = table.label(name).getByRole('img', { name: 'Stationary' });
  const expectHeavy = async () => {
    await expect(hit).toContainText(`${needs[0]}Skill ${needs[1]}, +1 (Heavy)`);
    await expect(mark).toBeVisible();
  };
  const expectNoHeavy = async () => {
    await expect(hit.getByRole('cell').first()).toHaveText(needs[1]);
    await expect(hit).not.toContainText('Heavy');
    await expect(mark).toBeHidden();
  };
  const aside: Spot = [at[0] + 2, at[1]];

  await table.click(at);
  await expectHeavy();
  await expect(table.weapon(weapon).getByText('[H]')).toBeVisible();
  await table.hold(at, aside);
  await expect(table.label(/^2" of \d" · loses \[H\]$/)).toBeVisible();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expectHeavy();

  await table.drag(at, aside, at);
  await expect(page.getByText('It can go on until another unit moves')).toBeVisible();
  await expectNoHeavy();
  await page.keyboard.press('Control+z');
  await expectHeavy();
  await page.getByRole('button', { name: 'Move 0"' }).click();
  await expectNoHeavy();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectHeavy();

  await table.next('To Shooting');
  await table.click(target);
  await page.keyboard.press('f');
  await expect(table.log.getByText('Heavy: +1 to hit', { exact: true })).toBeVisible();
  await expect(table.log.getByText(`Hit ${needs[0]}`).first()).toBeVisible();
}

test.describe('with real rosters', () => {
  test.skip(!hasCorpus, 'The corpus is not beside this checkout');

  test('Eradicators close on Terminators, and the odds rise rifle by rifle', async ({ app: { page } }) => {
    const table = tableOn(page);
    await table.importFor('Blue', ERADICATORS);
    await table.importFor('Pink', ERADICATORS);
    await faceOff(table, ['Eradicator Squad', [38, 21.5]], ['Terminator Squad', [30, 10]], { seed: 'melta' });

    const rifles = table.weapon('Melta Rifle');
    await table.hold([38, 21.5], [37.7, 21.1]);
    await expect(rifles).toContainText('3 of 3 in range · 0 in half range');
    await expect(table.fact('Mean slain')).toHaveText('0.46');
    await table.point([36.7, 19.7]);
    await expect(rifles).toContainText('2 in half range');
    await expect(table.fact('Mean slain')).toHaveText('0.59');
    await table.point([35.6, 18.3]);
    await expect(rifles).toContainText('3 in half range');
    await expect(table.fact('Mean slain')).toHaveText('0.67');
    await page.mouse.up();
    await expectMeltaInTheLog(page, table, [30, 10.75]);
  });

  test('Eradicators facing Boyz have Heavy only while they stay', async ({ app: { page } }) => {
    const table = tableOn(page);
    await table.importFor('Blue', ERADICATORS);
    await table.importFor('Pink', BOYZ);
    await faceOff(table, ['Eradicator Squad', [30, 26]], ['Boyz', [30, 12]]);
    await expectHeavyToComeAndGo(
      page,
      table,
      { name: 'Eradicator Squad', at: [30, 26], weapon: 'Melta Rifle', needs: ['2+', '3+'] },
      [30.8, 11.7],
    );
  });
});

test.describe('with the starter armies', () => {
  test('Lancers close on the Crawler, and the odds rise gun by gun', async ({ app: { page } }) => {
    const table = tableOn(page);
    await faceOff(table, ['Ember Lancers', [30, 24]], ['Siege Crawler', [30, 10]], { seed: 'melta', bare: true });

    // S9 against T9 with no save left: a meltagun gets through 1 time in 3 and each multi-melta attack 1 in 4.
    const guns = table.weapon('Meltagun');
    await table.hold([30, 23.4], [30, 22.8]);
    await expect(guns).toContainText('3 of 3 in range · 0 in half range');
    await expect(guns.getByRole('row', { name: 'Save' })).toContainText('1.00');
    await expect(table.fact('Wounds lost')).toHaveText('5.09');
    await table.point([30, 18.6]);
    await expect(guns).toContainText('2 in half range');
    await expect(guns.getByRole('row', { name: 'Damage' })).toContainText(['D6+2', 'D6']);
    await expect(table.fact('Wounds lost')).toHaveText('6.76');
    await page.mouse.up();
    await expectMeltaInTheLog(page, table, [30, 10]);
  });

  test('Lancers have Heavy only while they stay', async ({ app: { page } }) => {
    const table = tableOn(page);
    await faceOff(table, ['Ember Lancers', [30, 26]], ['Scrap Mob', [30, 12]], { bare: true });
    await expectHeavyToComeAndGo(
      page,
      table,
      { name: 'Ember Lancers', at: [30, 25.4], weapon: 'Multi-melta', needs: ['3+', '4+'] },
      [30.8, 11.7],
    );
  });
});
