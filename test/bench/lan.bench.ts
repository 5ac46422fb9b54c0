import type { Page } from '@playwright/test';
import { unwrap } from '#shared/result';
import { askServed } from '../support/backend';
import { computer, confirm, hostNew, inStep, joinAt, until, type Computer } from '../support/lan';
import { tableScript } from '../support/lan-scripts';
import { LOOPBACK_ONLY } from '../support/loopback';
import { inPage } from './in-page';
import { median, percentile, report, timeOnce } from './measure';

const SCRIPT = tableScript('greedy', { rosterIds: ['starter-ember-legion', 'starter-rustborn-horde'] });
const SEED = 1;
const REJOINS = 5;

const clock = (): number => performance.timeOrigin + performance.now();

/** In the page: notes when each revision has been committed, and the frame that draws it has begun. */
function watchRevisions() {
  window.shownAt = {};
  new MutationObserver(() => {
    const { revision } = document.querySelector('.lan-bar')?.dataset ?? {};
    if (revision)
      requestAnimationFrame(() => (window.shownAt[revision] ??= performance.timeOrigin + performance.now()));
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-revision'] });
}

async function shownAt(page: Page, revision: number): Promise<number> {
  return page.evaluate(async (wanted) => {
    while (!window.shownAt[wanted]) await new Promise((resolve) => setTimeout(resolve, 10));
    return window.shownAt[wanted];
  }, revision);
}

/** Plays a whole game, and times each command from its player's backend to the other backend and to a watcher's screen. */
async function playOut(host: Computer, guest: Computer, page: Page) {
  const next = SCRIPT.players(SEED);
  const times = { backend: [] as number[], screen: [] as number[] };
  const arrivals = [0, 0];
  [host, guest].forEach((player, side) =>
    player.subscribe(({ type }) => type === 'game-updated' && (arrivals[side] = clock())),
  );
  for (let revision = 2; ; revision++) {
    const { session, content } = await host.game();
    const turns = next(session.state, content);
    if (turns.length === 0) return times;
    const began = clock();
    for (const { side, command } of turns) await [host, guest][side]!.play(command);
    await until(() => arrivals.every((at) => at > began));
    times.backend.push(arrivals[1 - turns[0]!.side]! - began);
    times.screen.push((await shownAt(page, revision)) - began);
  }
}

export default async function lan(): Promise<void> {
  Object.assign(process.env, LOOPBACK_ONLY);
  const [host, guest] = [computer('Ann'), computer('Bo')];
  const ms = (name: string, value: number, target: number) => report({ name, value, unit: 'ms', target });
  try {
    const hosted = await hostNew(host, SCRIPT.kind, SCRIPT.setup(SEED));
    await joinAt(guest, hosted);
    await confirm(host, guest);
    async function watchIn(page: Page): Promise<number> {
      await page.getByRole('application').locator('canvas').first().waitFor();
      await page.evaluate(watchRevisions);
      const began = clock();
      const params = { address: hosted.addresses[0], code: hosted.code, name: 'Cy', watches: true };
      unwrap(await askServed(page.url(), 'lan.join' as never, params));
      return (await shownAt(page, 1)) - began;
    }

    const times = await inPage(
      () => {},
      async (page) => (await watchIn(page), playOut(host, guest, page)),
    );
    console.error(
      `${times.screen.length} commands; medians ${median(times.backend).toFixed(1)} and ${median(times.screen).toFixed(1)} ms`,
    );
    ms('2,000 points: a command is stored by the other backend (p95)', percentile(times.backend, 95), 50);
    ms('the same command shows on another screen, in Chromium (p95)', percentile(times.screen, 95), 50);

    const rejoins = [];
    for (let run = 0; run < REJOINS; run++) {
      guest.stop();
      rejoins.push(
        await timeOnce(async () => {
          guest.start();
          await inStep(host, guest);
          await guest.ask('game.open', { id: (await guest.session()).gameId });
        }),
      );
    }
    ms('rejoining the finished game after a restart (slowest)', Math.max(...rejoins), 1000);
    ms('joining it with no copy, until it shows in Chromium', await inPage(() => {}, watchIn), 1000);
  } finally {
    host.dispose();
    guest.dispose();
  }
}
