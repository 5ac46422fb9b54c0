import { expect, type Page } from '@playwright/test';

export async function runCommand(page: Page, name: string): Promise<void> {
  const palette = page.getByRole('dialog', { name: 'Commands' });
  await page.getByRole('button', { name: 'All commands' }).click();
  await palette.getByRole('option', { name }).first().click();
  await expect(palette).toBeHidden();
}
