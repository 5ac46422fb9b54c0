import { expect, type Locator, type Page } from '@playwright/test';

/** The editors, driven by the names that a screen reader would give. */
export function editorsOn(page: Page) {
  const field = (name: string, within: Page | Locator = page) => within.getByRole('textbox', { name, exact: true });
  const button = (name: string, within: Page | Locator = page) => within.getByRole('button', { name, exact: true });
  const select = (name: string) => page.getByRole('combobox', { name, exact: true });
  const units = page.getByRole('listbox', { name: 'Units of the roster' });
  return {
    field,
    button,
    select,
    units,
    /** The field of a cell in the weapons grid, which a click on its row brings about. */
    async cell(column: string, weapon: string) {
      const input = field(`${column} of ${weapon}`);
      const name = page.getByRole('grid').getByText(weapon, { exact: true });
      await name.or(field(`Name of ${weapon}`)).click();
      await input.focus();
      return input;
    },
    points: page.getByRole('status', { name: 'Points' }),
    warnings: page.getByRole('list', { name: 'Warnings' }).getByRole('listitem'),
    open: (screen: string) => page.getByRole('navigation').getByText(screen, { exact: true }).click(),
    choose: (list: string, name: string) =>
      page.getByRole('listbox', { name: list, exact: true }).getByText(name, { exact: true }).click(),
    async create(noun: string, name: string) {
      await button(`New ${noun}`).click();
      await expect(page.locator('input:focus')).toHaveValue(`New ${noun}`);
      await page.keyboard.insertText(name);
    },
    /** Until the new part has the focus, the page holds what is typed, and gives it to whichever field is then in use. */
    async addThenFill(adder: string, name: string, text: string) {
      await button(adder).click();
      await expect(page.locator('input:focus')).toBeVisible();
      await field(name).fill(text);
    },
    /** Types into a field that completes, and takes its first offer. */
    async complete(name: string, text: string, within: Page | Locator = page) {
      const input = within.getByRole('combobox', { name, exact: true });
      await input.fill(text);
      await input.press('Enter');
    },
    async paste(text: string) {
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('ControlOrMeta+v');
    },
  };
}
