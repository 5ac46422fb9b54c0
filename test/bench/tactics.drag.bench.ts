import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { times } from '#shared/lists';
import { unitById, unitIdOf } from '#shared/tabletop/phases/board';
import { boardWith } from '#shared/tabletop/phases/build-board';
import { root } from '../../build/paths.js';
import { tableOn } from '../e2e/table';
import { packedTable } from '../support/packed-table';
import { AS_A_GAME, storeTable, TO_MOVEMENT } from '../support/stored-table';
import { HELD, inMovement, moveOnce, MOVES, offsetAt, sweep } from './drags';
import { inPage } from './in-page';
import { median, percentile, report, timeRuns } from './measure';

const ROUNDS = 3;
const DRAGS = 1000;
const WARM_DRAGS = 200;

function reportScaling(board): void {
  const { poses } = board.game;
  const foes = unitById(board, '1:u4').models.slice(0, 10);
  const isKept = ([id]) => unitIdOf(id) === HELD || foes.some((foe) => foe.id === id);
  const few = Object.fromEntries(Object.entries(poses).filter(isKept));
  const small = boardWith(board, { ...board.game, poses: few });
  const meanOn = (each) =>
    median(timeRuns(() => times(MOVES, (step) => moveOnce(each, step)), { runs: 3, warmUp: 2 })) / MOVES;
  const [thirty, all] = [meanOn(small), meanOn(board)];
  report({ name: 'a pointer move with 300 models, against 30', value: all / thirty, unit: '×', target: 15 });
}

/** In a page of its own: as many plain circles on a bare stage, twenty of them in a group that Konva drags. */
async function bareStage(page: Page, board, pixelOf, size): Promise<Page> {
  const bare = await page.context().browser().newPage({ viewport: page.viewportSize() });
  await bare.setContent('<body style="margin: 0"><div id="stage"></div>');
  await bare.addScriptTag({ path: join(root, 'node_modules', 'konva', 'konva.min.js') });
  const circles = board.units.flatMap(({ id, models }) =>
    models.map(({ outline }) => ({ at: pixelOf(outline), radius: outline.reach * size.scale, isHeld: id === HELD })),
  );
  await bare.evaluate(
    ([circles, { width, height }]) => {
      const [layer, group] = [new Konva.Layer(), new Konva.Group({ draggable: true })];
      for (const { at, radius, isHeld } of circles)
        (isHeld ? group : layer).add(new Konva.Circle({ x: at[0], y: at[1], radius, fill: 'steelblue' }));
      new Konva.Stage({ container: 'stage', width, height }).add(layer.add(group));
    },
    [circles, size],
  );
  return bare;
}

/** Each is cancelled, since a dropped one adds to the game's history, which is meant to grow. */
async function heapAfterDrags(page: Page, count: number, [from, ...pixels]: number[][]): Promise<number> {
  await page.evaluate(
    async ([count, from, pixels]) => {
      const board = document.querySelector('.viewport');
      const send = (type, [clientX, clientY]) => {
        board.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 1, clientX, clientY }));
        return new Promise(queueMicrotask);
      };
      for (let drag = 0; drag < count; drag++) {
        await send('pointerdown', from);
        for (const step of [0, 1]) await send('pointermove', pixels[(drag + step) % pixels.length]);
        await new Promise(requestAnimationFrame);
        if (board.style.cursor !== 'grabbing') throw new Error('Nothing was dragged');
        await send('pointercancel', from);
      }
    },
    [count, from, pixels],
  );
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  await devTools.detach();
  return usedSize / 2 ** 20;
}

async function measure(page: Page, board): Promise<void> {
  const table = tableOn(page);
  const { x, y } = unitById(board, HELD).models[5].outline;
  await table.hold([x, y], [x, y - 2]);
  await table.panel.getByText('if you stay').waitFor();
  const [left, top, scale] = (await table.board.getAttribute('data-camera')).split(' ').map(Number);
  const box = await table.board.boundingBox();
  const onStage = (at) => [left + at.x * scale, top + at.y * scale];
  const inWindow = ([across, down]) => [box.x + across, box.y + down];
  const path = times(MOVES, offsetAt).map((by) => onStage({ x: x + by.x, y: y + by.y }));

  const bare = await bareStage(page, board, onStage, { ...box, scale });
  await bare.mouse.move(...onStage({ x, y }));
  await bare.mouse.down();
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++)
    rounds.push({ ours: await sweep(page, '.viewport', path.map(inWindow)), plain: await sweep(bare, 'canvas', path) });
  if (!(await bare.evaluate(() => Konva.isDragging()))) throw new Error('The bare stage dragged nothing');
  await bare.close();

  const middle = (figureOf) => median(rounds.slice(1).map(figureOf));
  const row = (name: string, value: number, unit: string, target: number, baseline?: number) =>
    report({ name: `Chromium, 300 models: ${name}`, value, unit, target, ...(baseline && { baseline }) });
  row(
    'a drag’s frame time, against bare Konva',
    middle(({ ours, plain }) => ours.frame / plain.frame),
    '×',
    1.25,
  );
  row(
    'our work on a pointer move (p95)',
    middle(({ ours }) => percentile(ours.work, 95)),
    'ms',
    4,
  );
  row(
    'all the page’s work in a frame, drawing too',
    middle(({ ours }) => ours.busy),
    'ms',
    16.7,
    middle(({ plain }) => plain.busy),
  );

  await page.keyboard.press('Escape');
  await page.mouse.up();
  const pixels = [onStage({ x, y }), ...path].map(inWindow);
  const before = await heapAfterDrags(page, WARM_DRAGS, pixels);
  const after = await heapAfterDrags(page, DRAGS, pixels);
  row('heap after 1,000 drags', after, 'MB', 200);
  // Compiled code alone moves the heap by some tenths of a megabyte.
  row('growth of the heap over 1,000 drags', after - before, 'MB', 1);
}

export default async function drag(): Promise<void> {
  const { catalogue, setup } = packedTable();
  const board = inMovement(catalogue, setup);
  reportScaling(board);
  await inPage(
    (folder) => storeTable(folder, catalogue, { ...setup, ...AS_A_GAME }, TO_MOVEMENT),
    (page) => measure(page, board),
  );
}
