import { refuse, type Result } from '#shared/result';
import { EMBER_VANGUARD, RUSTBORN_HOST } from '#shared/starter/armies';
import { firstTable } from '#shared/starter/first-table';
import { BROKEN_CROSSROADS } from '#shared/starter/tables';
import { loadLibrary, useLibrary } from '../app/library';
import { goTo } from '../app/navigation';
import { tableGames, tableLens } from '../play/table-game';
import { useTableUi } from '../play/table-ui';
import { setProgress } from './guide-state';

/** Starts a drill of its own, so that no table of the player's is touched. */
export async function startGuide(): Promise<Result<unknown>> {
  await loadLibrary();
  const { rosters, tables } = useLibrary.getState().library;
  const missing = [EMBER_VANGUARD, RUSTBORN_HOST, BROKEN_CROSSROADS].find(
    (needed) => ![...rosters, ...tables].some(({ id }) => id === needed.id),
  );
  if (missing)
    return refuse('no-starter', `The guided game needs “${missing.name}”, which is no longer in the library`);

  const { tableId, cover, poses } = firstTable();
  const rosterIds: [string, string] = [EMBER_VANGUARD.id, RUSTBORN_HOST.id];
  const made = await tableGames.create('Guided game', '', {
    mode: 'game',
    firstSide: 0,
    tableId,
    rosterIds,
    cover,
    poses,
  });
  const gameId = tableGames.useGames.getState().open?.id;
  if (!made.ok || !gameId) return made;
  goTo('play');
  useTableUi.setState({ grab: 'unit', showsRings: true });
  tableLens.fit();
  const begun = await tableGames.play({ type: 'next-phase' });
  if (begun.ok) setProgress({ gameId, step: 0 });
  return begun;
}
