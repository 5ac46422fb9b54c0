import { expect, type Page } from '@playwright/test';

/** Network play, as one player's page offers it. */
export function networkOn(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Network play' });
  const bar = page.getByLabel('Network game');
  const press = (name: string | RegExp) => dialog.getByRole('button', { name, exact: true }).click();
  async function open(name: string) {
    await page.getByRole('button', { name: 'Network play' }).click();
    await dialog.getByLabel('Your name').fill(name);
  }
  return {
    dialog,
    bar,
    press,
    open,
    standing: bar.getByRole('status'),
    request: bar.getByRole('group', { name: 'Request' }),
    async invitation() {
      const shown = (name: string) => dialog.getByRole('definition').and(dialog.getByLabel(name)).innerText();
      return { address: await shown('Address'), code: await shown('Join code') };
    },
    async join({ address, code }: { address: string; code: string }) {
      await dialog.getByLabel('Address').fill(address);
      await dialog.getByLabel('Join code').fill(code.toLowerCase());
      await press('Join');
    },
    /** Whether the layer of other people's hands has anything on it. */
    showsHands: () =>
      page
        .getByRole('application')
        .locator('canvas')
        .last()
        .evaluate((canvas: HTMLCanvasElement) =>
          canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
        ),
  };
}

export async function bothConfirm(...players: ReturnType<typeof networkOn>[]) {
  for (const player of players) await player.press('Ready');
  for (const player of players) await expect(player.dialog).toBeHidden();
}
