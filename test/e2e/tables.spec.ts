import type { Page } from '@playwright/test';
import { expect, test } from './app';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const rows = (page: Page) => page.getByRole('list', { name: 'On the table' }).getByRole('button');

async function pixelOf(page: Page, x: number, y: number): Promise<[number, number]> {
  const board = page.getByRole('application');
  await board.locator('canvas').first().waitFor();
  const [left = 0, top = 0, scale = 1] = (await board.getAttribute('data-camera'))!.split(' ').map(Number);
  const box = (await board.boundingBox())!;
  return [box.x + left + x * scale, box.y + top + y * scale];
}

async function click(page: Page, x: number, y: number) {
  await page.mouse.click(...(await pixelOf(page, x, y)));
}

async function drag(page: Page, a: number, b: number, c: number, d: number) {
  await page.mouse.move(...(await pixelOf(page, a, b)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, c, d)), { steps: 4 });
  await page.mouse.up();
}

async function goTo(page: Page, screen: string) {
  await page.getByRole('navigation').getByText(screen, { exact: true }).click();
}

async function newTable(page: Page) {
  await goTo(page, 'Tables');
  await button(page, 'New table').click();
  await expect(field(page, 'Name of the table')).toBeFocused();
}

test('a mirrored layout is drawn, undone a gesture at a time, and survives a kill', async ({ app, page }) => {
  await newTable(page);
  await page.keyboard.type('<img onerror=x> Küste');
  await button(page, 'Rectangle').click();
  await drag(page, 4, 30, 16, 36);
  await page.keyboard.press('w');
  await drag(page, 4, 30, 12, 30);
  await page.keyboard.press('f');
  await drag(page, 4, 30, 9, 33);
  await page.keyboard.press('v');
  await drag(page, 14, 35, 17, 31);
  await expect(rows(page)).toHaveText([/Ruin 12 × 6.*13", 29"/, /Ruin 12 × 6.*47", 15"/]);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(rows(page)).toHaveText([/10", 33"/, /50", 11"/]);

  await page.keyboard.press('p');
  for (const [x, y] of [
    [20, 5],
    [28, 12],
    [28, 5],
    [20, 12],
  ] as const)
    await click(page, x, y);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('The shape crosses itself: side 1 meets side 3');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveCount(4);

  await page.getByRole('tab', { name: 'Set-up' }).click();
  await button(page, 'Tipping Point').click();
  await expect(button(page, 'Tipping Point')).toHaveAttribute('aria-pressed', 'true');
  await app.killAndRestart();
  await goTo(page, 'Tables');
  await page.getByRole('option', { name: '<img onerror=x> Küste 60" × 44" · 4 pieces · Tipping Point' }).click();
  await click(page, 48, 9);
  await expect(page.getByRole('group', { name: 'Walls and floors' })).toContainText('Wall 1Floor at 3"');
  await expect(page.getByText('The same for both players')).toBeVisible();
});

test('a piece is placed, typed, turned, kept and deleted by keyboard', async ({ app: { page } }) => {
  await newTable(page);
  await page.getByRole('checkbox', { name: 'Mirror edits' }).press('Space');
  await button(page, 'Place pieces from the library').press('Enter');
  await button(page, 'Watchtower').press('Enter');
  for (const key of ['ArrowRight', 'Shift+ArrowUp', 'e']) await page.keyboard.press(key);
  await expect(rows(page)).toHaveText([/no twin.*15.5", 32.9"/]);
  await field(page, 'Centre X').fill('24"');
  await field(page, 'Centre Y').fill('7,5');
  await field(page, 'Turn').fill('−1');
  await field(page, 'Height').fill('tall');
  await expect(page.getByRole('alert')).toContainText('“tall” is not a number of inches');
  await expect(field(page, 'Height')).toHaveValue('tall');
  await button(page, 'Mirror the selection').press('Enter');
  await expect(rows(page)).toHaveText([/24", 7.5"/, /36", 36.5"/]);
  await page.keyboard.press('n');
  await expect(field(page, 'Turn')).toHaveValue('179°');
  await button(page, 'Keep in the library').press('Enter');
  await expect(field(page, 'Name of the piece')).toBeFocused();
  await page.keyboard.type('Belfry');
  await button(page, 'Belfry').press('Enter');
  await expect(rows(page)).toHaveCount(3);
  await page.keyboard.press('Delete');
  await expect(rows(page)).toHaveCount(2);
});

test('a picture is scaled by two points, and a file that is no picture is refused', async ({ app: { page } }) => {
  await newTable(page);
  await page.getByRole('tab', { name: 'Set-up' }).click();
  const choose = async (name: string, buffer: Buffer) => {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Choose a picture…').click();
    await (await chooser).setFiles({ name, mimeType: 'image/png', buffer });
  };
  await choose('notes.png', Buffer.from('not a picture'));
  await expect(page.getByText('“notes.png” cannot be read as a picture')).toBeVisible();
  await choose('layout.png', await page.screenshot({ clip: { x: 0, y: 0, width: 600, height: 440 } }));
  await expect(page.getByText('Click the top left corner')).toBeVisible();
  await click(page, 15, 11);
  await click(page, 45, 33);
  await expect(button(page, 'Scale the picture')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(field(page, 'Picture width')).toHaveValue(/^1(19\.\d+|20(\.\d+)?)"$/);
});

test('a ruin drawn between two units hides one from the other in the sandbox', async ({ app: { page } }) => {
  const aim = async () => {
    await click(page, 28, 27.3);
    await page.mouse.move(...(await pixelOf(page, 33, 15.5)));
  };
  await aim();
  await expect(page.getByText(/5 of 5 see it/)).toBeVisible();
  await goTo(page, 'Tables');
  await expect(page.getByRole('group', { name: 'Used by' })).toContainText('First table');
  await page.keyboard.press('r');
  await drag(page, 22, 20, 38, 24);
  await expect(rows(page)).toHaveCount(7);
  await goTo(page, 'Play');
  await aim();
  await expect(page.getByText(/0 of 5 see it/)).toBeVisible();
});

test('a picture dropped on the screen is traced, not imported', async ({ app: { page } }) => {
  await newTable(page);
  const bytes = [...(await page.screenshot({ clip: { x: 0, y: 0, width: 60, height: 44 } }))];
  const dataTransfer = await page.evaluateHandle((png) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(png)], 'layout.png', { type: 'image/png' }));
    return transfer;
  }, bytes);
  for (const type of ['dragover', 'drop']) await page.dispatchEvent('.viewport', type, { dataTransfer });
  await expect(page.getByText('Click the top left corner')).toBeVisible();
  await expect(page.getByText(/Drop a roster|layout\.png/)).toHaveCount(0);
});

test('pieces are sorted by size, and one is exported', async ({ app: { page } }) => {
  await newTable(page);
  await page.getByRole('tab', { name: 'Pieces' }).click();
  await page.getByRole('combobox', { name: 'Sort by' }).selectOption('Size');
  const last = page.getByRole('group', { name: 'Pieces' }).getByRole('button').last();
  await expect(last).toHaveText('Cloister');
  await last.click();
  const download = page.waitForEvent('download');
  await button(page, 'Export the piece').click();
  expect((await download).suggestedFilename()).toBe('halfrange-Cloister.json');
});
