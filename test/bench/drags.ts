import type { Page } from '@playwright/test';
import { streamDice } from '#shared/dice/generator';
import { unwrap } from '#shared/result';
import { apply } from '#shared/tabletop/phases/apply';
import { unitById } from '#shared/tabletop/phases/board';
import { decide } from '#shared/tabletop/phases/decide';
import { newGame } from '#shared/tabletop/phases/game';
import { holdsOf } from '#shared/tabletop/phases/objectives';
import { NO_ORDERS } from '#shared/tabletop/phases/orders';
import { openBoard } from '#shared/tabletop/ruleset';
import { withMission } from '#shared/tabletop/start';
import { breakdownOf, likeliestTarget, prospectsOf } from '#shared/tabletop/tactics/breakdown';
import { ringsOf } from '#shared/tabletop/tactics/rings';
import { dragged } from '../../src-renderer/play/handling/holding';
import { AS_A_GAME, TO_MOVEMENT } from '../support/stored-table';

/** In the middle row of the packed table, with enemies ahead and to its left, and ruins to each side. */
export const HELD = '0:u7';
export const MOVES = 150;

/** A widening spiral from the unit's feet to beyond its Move. */
export function offsetAt(step: number) {
  const [angle, far] = [(step % MOVES) / 8, 1 + (7 * (step % MOVES)) / MOVES];
  return { x: far * Math.cos(angle), y: far * Math.sin(angle) };
}

export function inMovement(catalogue, setup) {
  let board = openBoard(withMission(newGame({ ...setup, ...AS_A_GAME }), AS_A_GAME), catalogue);
  for (const command of TO_MOVEMENT)
    board = openBoard(unwrap(decide(board, command, streamDice(1))).reduce(apply, board.game), catalogue);
  if (board.game.phase !== 'movement') throw new Error('The benchmark needs the Movement phase');
  return board;
}

/** All that the rules are asked on one pointer move. */
export function moveOnce(board, step: number) {
  const modelIds = unitById(board, HELD).models.map(({ id }) => id);
  const hand = { mode: 'flow', pull: 0.3, targetId: null };
  const { after } = dragged(board, [], { modelIds, by: offsetAt(step), turn: 0 }, hand);
  const unit = unitById(after, HELD);
  ringsOf(after, unit.models);
  holdsOf(after);
  return breakdownOf(after, unit, likeliestTarget(unit, prospectsOf(after, unit)), NO_ORDERS);
}

/** Moves the held pointer through some pixels, one to a frame. `work` lasts until React has committed the result. */
export async function sweep(page: Page, selector: string, pixels: number[][]) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async () =>
    1000 * (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await busyMs();
  const { frame, work } = await page.evaluate(
    async ([selector, pixels]) => {
      const target = document.querySelector(selector);
      const work = [];
      const began = await new Promise(requestAnimationFrame);
      let now = began;
      for (const [clientX, clientY] of pixels) {
        const start = performance.now();
        const pointer = { bubbles: true, clientX, clientY, buttons: 1 };
        target.dispatchEvent(new PointerEvent('pointermove', pointer));
        target.dispatchEvent(new MouseEvent('mousemove', pointer));
        await new Promise(queueMicrotask);
        work.push(performance.now() - start);
        now = await new Promise(requestAnimationFrame);
      }
      return { frame: (now - began) / pixels.length, work };
    },
    [selector, pixels],
  );
  const busy = ((await busyMs()) - before) / pixels.length;
  await devTools.detach();
  return { frame, work, busy };
}
