import type { Page } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bsData, saltCatalogue } from '../support/community-files';
import { asJson, asXml, model, roster, saltPatrol } from '../support/roster-files';
import { expect, test, type App } from './app';
import { tableOn } from './table';

const LIST = `Low Tide (160 points)

Salt Wardens
Shore Patrol
Strike Force (2000 points)

Tide Reeve (70 points)
  • Warlord
  • 1x Salt rifle

Brine Guard (90 points)
  • 1x Maître d’armes
    • 1x Rake
  • 4x Guard
    • 2x Kiln gun
      2x Salt rifle`;

const reviewOn = (page: Page) => page.getByRole('dialog', { name: 'Review import' }).last();
const unitOn = (page: Page, name: string) => reviewOn(page).getByRole('listitem', { name, exact: true });
const armies = (page: Page) => page.getByRole('combobox', { name: 'Blue army' });

async function accept(page: Page) {
  await expect(reviewOn(page).getByRole('button', { name: 'Import', exact: true })).toBeFocused();
  await page.keyboard.press('Enter');
}

/** Writes files into a new folder, and gives its path. */
function folderOf({ dataFolder }: App, name: string, files: { name: string; bytes: Uint8Array }[]) {
  const folder = join(dataFolder, name);
  mkdirSync(folder);
  for (const file of files) writeFileSync(join(folder, file.name), file.bytes);
  return folder;
}

/** A drop as the desktop makes it, which alone can carry a folder. */
async function drop(page: Page, path: string) {
  await armies(page).waitFor({ state: 'attached' });
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
}

const dropFile = (app: App, name: string, bytes: Uint8Array) =>
  drop(app.page, join(folderOf(app, `with ${name}`, [{ name, bytes }]), name));

async function paste(page: Page, text: string) {
  await armies(page).waitFor({ state: 'attached' });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

async function addDatasheets(app: App) {
  await drop(app.page, folderOf(app, 'data', [...bsData(), { name: 'README.md', bytes: Buffer.from('# Data') }]));
  await expect(reviewOn(app.page)).toContainText('2 datasheets added');
  await accept(app.page);
  await expect(app.page.getByText('Imported BSData')).toBeVisible();
}

async function fireKilnGun(page: Page) {
  await page.getByRole('button', { name: 'Use for Blue' }).last().click();
  const table = tableOn(page);
  await table.deploy('Blue', 'Brine Guard', [30, 24]);
  await table.click([33, 15.5]);
  await table.show('Shot');
  await expect(table.weapon('Kiln gun').getByText('[M 2]')).toBeVisible();
  await page.getByRole('button', { name: 'Fire', exact: true }).click();
  await table.show('Log');
  await expect(table.log).toContainText('Kiln gun');
}

test('a dropped roster is reviewed, stored and fired from', async ({ app }) => {
  await dropFile(app, 'army.txt', asXml(saltPatrol));
  await expect(reviewOn(app.page)).toContainText(/220 points\s*as stated/);
  await expect(unitOn(app.page, 'Brine Guard')).toContainText('Kiln gun');
  await accept(app.page);
  await fireKilnGun(app.page);
});

test('a pasted list says how to get datasheets, waits for them, and is fired from', async ({ app }) => {
  const { page } = app;
  await paste(page, LIST);
  await expect(page.getByRole('region', { name: 'Datasheets needed' })).toContainText('BSData');
  await expect(unitOn(page, 'Brine Guard')).toContainText('5 models');
  await addDatasheets(app);
  await expect(reviewOn(page)).toContainText('Every unit has a stat line and weapons');
  await reviewOn(page).getByRole('button', { name: 'Import', exact: true }).click();
  await fireKilnGun(page);
});

test('a list that was stored without datasheets is matched once they come, and keeps its place', async ({ app }) => {
  const { page } = app;
  await paste(page, LIST);
  await accept(page);
  await expect(page.getByText('Imported “Low Tide”')).toBeVisible();
  await addDatasheets(app);
  await page.getByRole('button', { name: 'Match “Low Tide”' }).click();
  await expect(reviewOn(page)).toContainText('It takes the place of “Low Tide”');
  await accept(page);
  await expect(page.getByText('Imported “Low Tide”').last()).toBeVisible();
  await expect(armies(page).getByRole('option', { name: 'Low Tide' })).toHaveCount(1);
  await fireKilnGun(page);
});

test('a datasheet is typed into the review a line at a time, and is fired from', async ({ app: { page } }) => {
  await paste(page, LIST);
  const guard = unitOn(page, 'Brine Guard');
  await guard.getByRole('button', { name: 'Type its datasheet' }).click();
  await page.keyboard.insertText('6" 4 3+ 2 6+ 1');
  await guard.getByLabel('Kiln gun').fill('12" 1 3+ 9 -4');
  await expect(guard.getByRole('alert')).toContainText('Type Range, A, skill, S, AP and D');
  await guard.getByLabel('Kiln gun').fill('12" 1 3+ 9 -4 D6 Melta 2');
  await expect(reviewOn(page)).toContainText('1 unit cannot go on the table');
  await reviewOn(page).getByRole('button', { name: 'Import', exact: true }).click();
  await fireKilnGun(page);
});

test('a doubtful name is offered, and the answer outlasts a restart', async ({ app }) => {
  const { page } = app;
  const text = LIST.replace('Tide Reeve', 'Tide Reeve on Foot').replace('Kiln gun', 'Heavy kiln gun');
  await addDatasheets(app);
  await paste(page, text);
  await expect(reviewOn(page)).toContainText('2 to check');
  await page.getByRole('button', { name: 'Use Tide Reeve (Salt Wardens)' }).click();
  await page.getByRole('button', { name: 'It is Kiln gun' }).click();
  await reviewOn(page).getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByText('Imported “Low Tide”')).toBeVisible();
  await app.killAndRestart();
  await paste(page, text);
  await expect(reviewOn(page)).toContainText('Every unit has a stat line and weapons');
  await expect(unitOn(page, 'Brine Guard')).toContainText('“Heavy kiln gun” is Kiln gun, as you said.');
});

test('Escape stores nothing, and one Undo removes an import', async ({ app }) => {
  const { page } = app;
  await dropFile(app, 'first.json', asJson(saltPatrol));
  await reviewOn(page).waitFor();
  await page.keyboard.press('Escape');
  await expect(reviewOn(page)).toBeHidden();
  await expect(armies(page)).not.toContainText('Salt patrol');
  await dropFile(app, 'second.json', asJson(saltPatrol));
  await accept(page);
  await expect(armies(page)).toContainText('Salt patrol');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(armies(page)).not.toContainText('Salt patrol');
});

test('the notice of an import goes when an editor undoes it', async ({ app }) => {
  const { page } = app;
  await dropFile(app, 'army.json', asJson(saltPatrol));
  await accept(page);
  await page.getByRole('navigation').getByText('Rosters', { exact: true }).click();
  await expect(page.getByText('Imported “Salt patrol”')).toBeVisible();
  // The editor loads on demand, and its keys with it.
  await expect(page.getByRole('main').getByText('Salt patrol', { exact: true }).first()).toBeVisible();
  await expect(page.getByRole('application', { name: 'Table' })).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Imported “Salt patrol”')).toBeHidden();
});

test('the button for a side fields the army, and Undo leaves the table working', async ({ app }) => {
  const { page } = app;
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a roster for Blue' }).click();
  await page.getByRole('button', { name: 'Choose files' }).click();
  await (await chooser).setFiles({ name: 'army', mimeType: 'text/plain', buffer: Buffer.from(asJson(saltPatrol)) });
  await accept(page);
  await expect(tableOn(page).unitRow('Blue', 'Brine Guard')).toBeVisible();
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(armies(page)).not.toContainText('Salt patrol');
  await armies(page).selectOption({ label: 'Ember Vanguard' });
  await expect(tableOn(page).unitRow('Blue', 'Ember Lancers')).toBeVisible();
});

test('an army imported from New game is chosen for its side, and the dialog stays open', async ({ app }) => {
  const { page } = app;
  await page.getByRole('button', { name: 'New game', exact: true }).click();
  await page.getByRole('button', { name: 'Paste or import a list for Pink' }).click();
  await page.getByRole('textbox', { name: 'Army list' }).fill(JSON.stringify(saltPatrol));
  await page.getByRole('button', { name: 'Review', exact: true }).click();
  await accept(page);
  const army = page.getByRole('dialog', { name: 'New game' }).getByRole('combobox', { name: 'Pink army' });
  await expect(army.locator('option:checked')).toHaveText('Salt patrol');
});

test('a roster’s gaps are flagged, and corrected on the spot', async ({ app }) => {
  const { page } = app;
  await addDatasheets(app);
  await dropFile(app, 'gaps.json', asJson(roster([model('Tide Reeve', 1), model('Raft', 1), model('Buoy', 1)])));
  await expect(reviewOn(page)).toContainText('3 units cannot go on the table');
  await unitOn(page, 'Tide Reeve').getByRole('button', { name: 'Use Tide Reeve' }).click();
  await expect(unitOn(page, 'Tide Reeve')).toContainText('Salt rifle');
  await unitOn(page, 'Buoy').getByRole('button', { name: 'Leave out' }).click();
  const raft = unitOn(page, 'Raft');
  await raft.getByRole('button', { name: 'Correct' }).click();
  await raft.getByRole('button', { name: 'Type a stat line' }).click();
  await raft.getByLabel('Toughness').fill('0');
  await expect(raft.getByRole('alert')).toHaveText('Toughness is a whole number from 1 to 50');
  await page.keyboard.press('Escape');
  await raft.getByLabel('Toughness').fill('9');
  await raft.getByRole('button', { name: 'Add a weapon' }).click();
  await page.keyboard.type('kiln gun');
  await page.keyboard.press('Enter');
  await raft.getByRole('button', { name: 'Done' }).click();
  await expect(raft).toContainText(/T9.*Kiln gun/);
  await reviewOn(page).getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByText(/Imported “.*”: 2 units, 2 models/)).toBeVisible();
});

test('the paste box keeps refused text, and a skipped line is corrected in the text', async ({ app: { page } }) => {
  await page.getByRole('button', { name: 'Import or paste an army' }).click();
  await paste(page, 'See you on Saturday');
  await expect(page.getByRole('alert')).toContainText('no army list');
  await expect(page.getByLabel('Army list')).toHaveValue('See you on Saturday');
  await page.getByLabel('Army list').fill(`${LIST}\n\nRaft, maybe`);
  await page.getByRole('button', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Correct it' }).click();
  await page.keyboard.type('Raft (40 points)');
  await expect(unitOn(page, 'Raft')).toBeVisible();
  await expect(reviewOn(page)).toContainText(/200 points\s*but it states 160/);
});

test('a newer release shows what changed before it is stored', async ({ app }) => {
  await addDatasheets(app);
  await drop(app.page, folderOf(app, 'newer', bsData(saltCatalogue({ toughness: '5' }))));
  await expect(reviewOn(app.page)).toContainText('1 datasheet changed, 1 datasheet unchanged');
  await expect(reviewOn(app.page).getByRole('listitem')).toContainText(/Brine Guard.*4.*5/);
});

test('a slow read shows progress, and Cancel ends its worker', async ({ app }) => {
  const { page } = app;
  const worker = page.waitForEvent('worker', (started) => started.url().includes('reader'));
  const many = Array.from({ length: 3000 }, (_, n) => ({ name: `${n}.json`, bytes: asJson(saltPatrol) }));
  await drop(page, folderOf(app, 'many', many));
  const ended = (await worker).waitForEvent('close');
  const reading = page.getByRole('dialog', { name: 'Reading' });
  await expect(reading.getByRole('progressbar')).toBeVisible();
  await reading.getByRole('button', { name: 'Cancel' }).click();
  await ended;
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a picture is refused by name', async ({ app }) => {
  await dropFile(app, 'army.rosz', Buffer.from('89504e470d0a1a0a0000', 'hex'));
  await expect(app.page.getByRole('alert')).toContainText('army.rosz: It is a picture');
});
