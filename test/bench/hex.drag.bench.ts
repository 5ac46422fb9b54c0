import type { Page } from '@playwright/test';
import { openDatabase } from '#main/store/database';
import { libraryStore } from '#main/store/library-store';
import { actorSchema } from '#shared/hex/library/actor';
import type { HexMap } from '#shared/hex/library/map';
import { times } from '#shared/lists';
import { unwrap } from '#shared/result';
import { WEAPONS } from '#shared/starter/hex/weapons';
import { largestGame } from '#test/support/hex-large';
import { button, hexLocator, openHex, startGame } from '#test/support/hex-screen';
import { inPage } from './in-page';
import { median, report } from './measure';

const FRAMES = 120;

/** A squad of twelve on the largest map. The first has a rifle, and the second a weapon that reaches every hex. */
function storeLargest(folder: string) {
  const { map, actors } = largestGame();
  const startsOf = (side: number) => actors.filter((actor) => actor.side === side).map(({ start }) => start);
  const { terrains, ...grid } = map;
  const large: HexMap = {
    ...grid,
    id: 'large',
    terrainIds: terrains.map(({ id }) => id),
    starts: [startsOf(0), startsOf(1)],
  };
  const database = unwrap(openDatabase(folder));
  libraryStore(database).write({
    put: {
      hexMaps: [large],
      hexWeapons: [{ ...WEAPONS.assaultRifle, id: 'long', name: 'Long gun', maxRange: 100 }],
      hexActors: [actorSchema.parse({ id: 'sniper', name: 'Sniper', weaponId: 'long' })],
      hexSquads: [
        { id: 'twelve', name: 'Twelve', actorIds: times(12, (place) => (place === 1 ? 'sniper' : 'trooper')) },
      ],
    },
  });
  database.close();
}

/**
 * Frames a second while the held pointer circles, moving on every frame and into a new hex on most; and the page's
 * processor time for each frame, which depends far less on what else the machine is doing.
 */
async function circle(page: Page, [x, y]: [number, number], mouseButton: 'left' | 'right' = 'left') {
  await page.mouse.move(x, y);
  await page.mouse.down({ button: mouseButton });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async () =>
    (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  const before = await busySeconds();
  const rates: number[] = [];
  for (let run = 0; run < 3; run++) {
    rates.push(
      await page.evaluate(`(async () => {
        const board = document.querySelector('.viewport');
        const began = await new Promise(requestAnimationFrame);
        let now = began;
        for (let frame = 1; frame <= ${FRAMES}; frame++) {
          const [clientX, clientY] = [${x} + 70 - 70 * Math.cos(frame / 8), ${y} + 70 * Math.sin(frame / 8)];
          board.dispatchEvent(new PointerEvent('pointermove', { bubbles: true, clientX, clientY }));
          now = await new Promise(requestAnimationFrame);
        }
        return ${FRAMES} * 1000 / (now - began);
      })()`),
    );
  }
  const workMs = (1000 * ((await busySeconds()) - before)) / (rates.length * FRAMES);
  await devTools.detach();
  return { rate: median(rates), workMs };
}

async function measure(page: Page) {
  const frames = (name: string, { rate, workMs }: { rate: number; workMs: number }) => {
    report({ name, value: rate, unit: 'fps', target: 57, higherIsBetter: true });
    report({ name: `${name}, work a frame`, value: workMs, unit: 'ms', target: 16.7 });
  };
  const letGo = async (mouseButton: 'left' | 'right' = 'left') => {
    await page.keyboard.press('Escape');
    await page.mouse.up({ button: mouseButton });
  };
  await startGame(page, { Map: 'Large', 'Blue squad': 'Twelve', 'Pink squad': 'Twelve' });
  const placeOf = await hexLocator(page);
  for (const [row, name] of [
    [26, 'a rifle'],
    [27, 'a weapon that reaches every hex'],
  ] as const) {
    const measured = await circle(page, placeOf({ x: row, y: 20 }));
    await page.locator('.viewport[style*=grabbing]').waitFor();
    frames(`dragging an actor on 64×64, with ${name}`, measured);
    await letGo();
  }
  frames('panning 64×64', await circle(page, placeOf({ x: 32, y: 32 }), 'right'));
  await letGo('right');

  await openHex(page, 'Maps');
  await page.getByRole('option', { name: 'Large' }).click();
  await button(page, 'Rock').click();
  await page.getByRole('radio', { name: '9' }).click();
  frames('painting 64×64 with the widest brush', await circle(page, (await hexLocator(page))({ x: 32, y: 20 })));
}

export default function run() {
  return inPage(storeLargest, measure);
}
