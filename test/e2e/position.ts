import { writeFileSync } from 'node:fs';
import { writeGameFile } from '#shared/api/game-file';
import { startSession } from '#shared/session/session';
import { expect, test } from './app';
import { battleOn } from './battle';

/** Opens a position as a saved game. */
export async function openPosition(page, position) {
  const battle = battleOn(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const { game, catalogue: content } = position.board();
  const path = test.info().outputPath('game.halfrange');
  writeFileSync(
    path,
    writeGameFile({ kind: 'tabletop', name: 'Position', seed: 'a', content, session: startSession(game) }),
  );
  const choosing = page.waitForEvent('filechooser');
  await button('Saved games').click();
  await button('Import a game').click();
  await (await choosing).setFiles(path);
  await expect(button('Saved games')).toContainText('Position');
  return { ...battle, button, press: (name: string) => battle.act(() => button(name).click()) };
}
