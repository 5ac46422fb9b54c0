import type { Locator, Page } from '@playwright/test';
import type { Hex } from '#shared/geometry/hex';
import { hexCentre } from '#shared/geometry/hex-layout';

/** Goes there as a player would: `Play`, `Lab`, or the name of an editor. */
export async function openHex(page: Page, name: string): Promise<void> {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: 'Hex' }).click();
  const pages = page.getByRole('navigation', { name: 'Hex Skirmish', exact: true });
  const isEditor = name !== 'Play' && name !== 'Lab';
  await pages.getByRole('link', { name: isEditor ? 'Edit' : name }).click();
  if (isEditor)
    await page.getByRole('navigation', { name: 'Hex Skirmish editors' }).getByRole('link', { name }).click();
}

/** Gives the place in the window of each hex's centre, as the board on show is zoomed now. */
export async function hexLocator(page: Page): Promise<(hex: Hex) => [number, number]> {
  const board = page.getByRole('application');
  await board.locator('canvas').first().waitFor();
  // The camera is fitted to a new map in the frame after it is shown.
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  const box = (await board.boundingBox())!;
  const [left, top, scale] = (await board.getAttribute('data-camera'))!.split(' ').map(Number) as [
    number,
    number,
    number,
  ];
  return (hex) => {
    const { x, y } = hexCentre(hex);
    return [box.x + left + (x + 1) * scale, box.y + top + (y + Math.sqrt(3) / 2) * scale];
  };
}

export async function pointAtHex(page: Page, hex: Hex): Promise<void> {
  await page.mouse.move(...(await hexLocator(page))(hex), { steps: 3 });
}

export async function clickHex(page: Page, hex: Hex): Promise<void> {
  await page.mouse.click(...(await hexLocator(page))(hex));
}

export async function dragHex(page: Page, from: Hex, to: Hex, { drops = true } = {}): Promise<void> {
  await pointAtHex(page, from);
  await page.mouse.down();
  await pointAtHex(page, to);
  if (drops) await page.mouse.up();
}

export const field = (page: Page, name: string): Locator => page.getByRole('textbox', { name, exact: true });

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

export async function openNewGame(page: Page, choices: Record<string, string>): Promise<Locator> {
  await openHex(page, 'Play');
  await button(page, 'Saved games').click();
  await button(page, 'New game').first().click();
  const dialog = page.getByRole('dialog', { name: 'New game' });
  for (const [name, label] of Object.entries(choices))
    await dialog.getByRole('combobox', { name, exact: true }).selectOption({ label });
  return dialog;
}

export async function startGame(page: Page, choices: Record<string, string>): Promise<void> {
  const dialog = await openNewGame(page, choices);
  await field(page, 'Dice seed').fill('test');
  await button(page, 'Start').click();
  await dialog.waitFor({ state: 'detached' });
}
