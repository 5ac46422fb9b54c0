import type { GameKindId, GameSummary } from '#shared/api/games';
import type { NamedFile } from '#shared/formats/community-library';
import { checkSize, GAME_FILE } from '#shared/formats/own-file';
import { decodeText } from '#shared/formats/roster-file/decode';
import { hexGames } from '../hex/play/skirmish';
import { pickFiles } from '../import/pick-files';
import { tableGames } from '../play/table-game';
import { request } from './client';
import { saveFile } from './exchange';
import { goTo } from './navigation';
import { notify, reported } from './notices';

const GAME_PLACES: Record<GameKindId, { screenId: string; open(id: string): Promise<void> }> = {
  tabletop: { screenId: 'play', open: (id) => tableGames.open(id) },
  hex: { screenId: 'hex/play', open: (id) => hexGames.open(id) },
};

/** Opens a game on the screen for its kind. */
export function showGame({ kind, id }: Pick<GameSummary, 'kind' | 'id'>): Promise<void> {
  // The game is asked for first, so that the screen does not open another on arriving.
  const opened = GAME_PLACES[kind].open(id);
  goTo(GAME_PLACES[kind].screenId);
  return opened;
}

export async function exportGame({ id, name }: Pick<GameSummary, 'id' | 'name'>): Promise<void> {
  const text = reported(await request('game.export', { id }));
  if (text.ok) saveFile(`game ${name}`, text.value, GAME_FILE.megabytes, 'halfrange');
}

/** Adds the game in a file and opens it. It tells the player what came of it, refusals included. */
export async function importGameFile({ name: fileName, bytes }: NamedFile): Promise<void> {
  const size = checkSize(bytes.length, GAME_FILE);
  if (!size.ok) return notify({ tone: 'problem', text: `${fileName} cannot be imported: ${size.refusal.message}` });
  const text = decodeText(bytes);
  const game = reported(await request('game.import', { fileName, text }));
  if (!game.ok) return;
  await showGame(game.value);
  notify({ tone: 'info', text: `Imported the game “${game.value.name}”` });
}

export async function pickGameFiles(): Promise<void> {
  for (const file of await pickFiles(true)) {
    // One byte past the limit is enough to refuse it by.
    const bytes = new Uint8Array(await file.slice(0, GAME_FILE.megabytes * 1024 * 1024 + 1).arrayBuffer());
    await importGameFile({ name: file.name, bytes });
  }
}
