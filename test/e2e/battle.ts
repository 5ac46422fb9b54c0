import { expect, type Page } from '@playwright/test';
import { best } from '#shared/lists';
import { enemiesOf, unitById } from '#shared/tabletop/phases/board';
import { chargeTargetsOf } from '#shared/tabletop/phases/charge';
import { gapBetween } from '#shared/tabletop/phases/distances';
import { isPinned } from '#shared/tabletop/phases/move-legality';
import { unitsToAct } from '#shared/tabletop/phases/pending';
import { openBoard } from '#shared/tabletop/ruleset';
import { likeliestTarget, prospectsOf } from '#shared/tabletop/tactics/breakdown';
import { tableOn, type Spot } from './table';

export const spotOf = ({ models: [{ outline }] }): Spot => [outline.x, outline.y];

/** Plays a game with a mission by mouse and keyboard. It listens to the backend's answers only to know where models are. */
export function battleOn(page: Page) {
  const table = tableOn(page);
  const prompt = page.getByRole('region', { name: 'Prompt' });
  const seen = { state: null, content: null, revision: 0 };
  const counts = { clicks: 0, drags: 0, keys: 0 };
  page.on('response', async (response) => {
    const { value } = await response.json().catch(() => ({}));
    if (value?.state)
      Object.assign(
        seen,
        { state: value.state, revision: seen.revision + 1 },
        value.content && { content: value.content },
      );
  });
  const board = () => openBoard(seen.state, seen.content);

  /** Does something that sends so many commands, and waits until their outcome is drawn. */
  async function act(deed: () => Promise<unknown>, commands = 1) {
    const before = seen.revision;
    await deed();
    await expect.poll(() => seen.revision, { intervals: [10] }).toBeGreaterThanOrEqual(before + commands);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const press = (key: string) => (counts.keys++, page.keyboard.press(key));
  const click = (at: Spot) => (counts.clicks++, table.click(at));
  const isOverwatchOffered = () => seen.state.question?.trigger?.on === 'exposed';

  async function answerAll(look = async (_moment: string) => {}) {
    while (seen.state.question) {
      const { kind, manoeuvre, trigger } = seen.state.question;
      await look([kind, manoeuvre?.kind, trigger?.on].filter(Boolean).join('-'));
      await act(() => press('Enter'));
    }
  }

  async function move(look) {
    for (const { id, models } of unitsToAct(board())) {
      const now = board();
      const unit = unitById(now, id);
      const enemy = best(enemiesOf(now, unit), (each) => -gapBetween(unit, each));
      if (models.length === 0 || !enemy || isPinned(now, unit)) continue;
      counts.drags++;
      await table.hold(spotOf(unit), spotOf(enemy));
      await look('drag');
      await act(() => page.mouse.up(), isOverwatchOffered() ? 2 : 1);
      if (isOverwatchOffered()) await look('overwatch');
      else await answerAll(look);
    }
    await answerAll(look);
  }

  /** The next unit that can act is in hand already, so each attack is two clicks on its target. */
  async function attack(look, targetOf) {
    for (let [unit] = unitsToAct(board()); unit; [unit] = unitsToAct(board())) {
      const now = board();
      const at = spotOf(targetOf(now, unitById(now, unit.id)));
      if ((await page.locator('.toolbar b').innerText()) !== unit.name) await click(spotOf(unit));
      await click(at);
      await look(`aim-${seen.state.phase}`);
      await act(() => click(at));
      await answerAll(look);
    }
  }

  async function endPhase() {
    if (unitsToAct(board()).length > 0) {
      await press('Enter');
      await expect(prompt).toContainText('Press again to go on');
    }
    await act(() => press('Enter'));
  }

  return {
    table,
    prompt,
    counts,
    board,
    act,
    answerAll,
    endPhase,
    game: () => seen.state,
    unit: (name: string) => board().units.find((unit) => unit.name.startsWith(name)),
    async start(choices: Record<string, string>, how: 'Start' | 'Quick game', seed = 'turn') {
      await page.getByRole('button', { name: 'New game', exact: true }).click();
      const dialog = page.getByRole('dialog', { name: 'New game' });
      await dialog.getByLabel('Dice seed').fill(seed);
      for (const [name, label] of Object.entries(choices))
        await dialog.getByRole('combobox', { name, exact: true }).selectOption({ label });
      await act(() => dialog.getByRole('button', { name: how }).click(), 2);
    },
    /** Every unit makes for the nearest enemy, shoots at it and charges it. `look` is told of each moment. */
    async playPhase(look = async (_moment: string) => {}) {
      await answerAll(look);
      const { phase } = seen.state;
      await look(phase);
      if (phase === 'movement') await move(look);
      if (phase === 'shooting') await attack(look, (now, unit) => likeliestTarget(unit, prospectsOf(now, unit)));
      if (phase === 'charge')
        await attack(look, (now, unit) => best(chargeTargetsOf(now, unit), (each) => -gapBetween(unit, each)));
      if (phase !== 'over') await endPhase();
    },
  };
}
