import type { Page } from '@playwright/test';
import { firstTable } from '#shared/starter/first-table';
import { tableOn, type Spot } from './table';

function firstModelOf(unitId: string): Spot {
  const [, { x, y }] = Object.entries(firstTable().poses).find(([id]) => id.startsWith(unitId));
  return [x, y];
}

/** A model of each of these units, on the table that a new player first sees. */
export const SPOTS = {
  lancers: firstModelOf('0:ember-lancers'),
  strider: firstModelOf('0:cinder-strider'),
  crawler: firstModelOf('1:siege-crawler'),
  mob: firstModelOf('1:scrap-mob'),
};

export function overlaysOn(page: Page) {
  const table = tableOn(page);
  const legend = page.locator('.overlay-legend');
  const settled = () => page.locator('.overlay-legend[aria-busy=false][data-drawn=true]').waitFor();
  return {
    legend,
    settled,
    figure: page.getByLabel('Under the pointer'),
    async show(key: string, at: Spot) {
      await table.point(at);
      await page.keyboard.press(key);
      await settled();
    },
    /** The red, green and blue of the ground and its overlay at a place. */
    async colourAt([x, y]: Spot): Promise<number[]> {
      const [left, top, scale] = (await table.board.getAttribute('data-camera')).split(' ').map(Number);
      return table.board
        .locator('canvas')
        .first()
        .evaluate(
          async (canvas: HTMLCanvasElement, [across, down]) => {
            await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
            return [...canvas.getContext('2d').getImageData(across, down, 1, 1).data].slice(0, 3);
          },
          [left + x * scale, top + y * scale],
        );
    },
  };
}
