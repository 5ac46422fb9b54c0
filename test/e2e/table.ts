import { expect, type Page } from '@playwright/test';

export type Spot = [x: number, y: number];

/** The play screen, driven with a real mouse at places given in inches. */
export function tableOn(page: Page) {
  const board = page.getByRole('application', { name: 'Table' });
  const panel = page.getByRole('region', { name: 'Damage breakdown' });

  async function pixelOf([x, y]: Spot): Promise<Spot> {
    await board.locator('canvas').first().waitFor();
    const [left, top, scale] = (await board.getAttribute('data-camera')).split(' ').map(Number);
    const box = await board.boundingBox();
    return [box.x + left + x * scale, box.y + top + y * scale];
  }

  const point = async (at: Spot) => page.mouse.move(...(await pixelOf(at)), { steps: 2 });
  const show = (name: 'Armies' | 'Shot' | 'Log') => page.getByRole('tab', { name }).click();
  const unitRow = (side: 'Blue' | 'Pink', name: string) =>
    page
      .getByRole('region', { name: `${side} units` })
      .getByRole('button', { name })
      .first();

  async function hold(from: Spot, ...through: Spot[]): Promise<void> {
    await point(from);
    await page.mouse.down();
    for (const at of through) await point(at);
  }

  return {
    board,
    panel,
    point,
    show,
    hold,
    unitRow,
    log: page.getByRole('list', { name: 'Log' }),
    label: (text: string | RegExp) => board.locator('.label').filter({ hasText: text }),
    weapon: (name: string) => panel.getByRole('region', { name, exact: true }),
    fact: (name: string) => panel.getByLabel(name, { exact: true }),
    click: async (at: Spot) => page.mouse.click(...(await pixelOf(at))),
    async drag(from: Spot, ...through: Spot[]) {
      await hold(from, ...through);
      await page.mouse.up();
    },
    async deploy(side: 'Blue' | 'Pink', name: string, at: Spot) {
      await unitRow(side, name).hover();
      await page.mouse.down();
      await point(at);
      await page.mouse.up();
      await expect(unitRow(side, name)).not.toContainText('off the table');
    },
    async importFor(side: 'Blue' | 'Pink', file: string) {
      const army = page.getByRole('combobox', { name: `${side} army` });
      const before = await army.inputValue();
      const chooser = page.waitForEvent('filechooser');
      await page.getByRole('button', { name: `Import a roster for ${side}` }).click();
      await page.getByRole('button', { name: 'Choose files' }).click();
      await (await chooser).setFiles(file);
      await page
        .getByRole('dialog', { name: 'Review import' })
        .getByRole('button', { name: 'Import', exact: true })
        .click();
      await expect(army).not.toHaveValue(before);
      await page.getByRole('button', { name: 'Dismiss' }).click();
    },
    /** Starts a drill with the sandbox's armies: in set-up, with the models where they stand unless `bare`. */
    async newGame({ seed = 'test', table = '', bare = false } = {}) {
      await page.getByRole('button', { name: 'New game', exact: true }).click();
      const dialog = page.getByRole('dialog', { name: 'New game' });
      await dialog.getByRole('radio', { name: 'Drill' }).click();
      await dialog.getByLabel('Dice seed').fill(seed);
      if (table) await dialog.getByLabel('Table').selectOption({ label: table });
      if (bare) await dialog.getByLabel('Start with the models where they stand now').uncheck();
      await dialog.getByRole('button', { name: 'Start' }).click();
      await expect(dialog).toBeHidden();
      await expect(page.getByRole('button', { name: 'Begin the battle' })).toBeVisible();
    },
    async next(name: 'Begin the battle' | 'To Shooting' | 'End turn') {
      await page.getByRole('button', { name }).click();
      await expect(page.getByRole('button', { name })).toBeHidden();
    },
  };
}
