import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { backupFolderOf, listBackups } from '#main/store/backups';
import { DATABASE_FILE } from '#main/store/database';
import { inspect } from '#main/store/inspect';
import { streamDice } from '#shared/dice/generator';
import { times } from '#shared/lists';
import { unwrap } from '#shared/result';
import { askServed, gun } from './backend';
import { startServing } from './cli';

const GUNS_IN_AN_EDIT = 40;

/**
 * Kills a real backend again and again while it is kept busy with edits, moves and backups, and throws at the first
 * loss. Gives the number of writes acknowledged, and of those that were stored although the kill took their answer.
 */
export async function killRepeatedly(folder: string, kills: number) {
  const file = join(folder, DATABASE_FILE);
  const delays = streamDice('kills')('delay', kills, 150);
  const acknowledged = { edit: 0, move: 0 };
  let unanswered = 0;
  for (let round = 0; round <= kills; round++) {
    const served = await startServing(folder);
    try {
      const ask = async (name, params = {}) => unwrap(await askServed(served.url, name, params));
      if ((await ask('data.status')).recovery) throw new Error(`Kill ${round} led to a recovery`);
      const { library, revision } = await ask('library.load');
      let base = revision;
      const [{ id }] = await ask('game.list', { kind: 'tabletop' });
      const names = library.weapons.filter((weapon) => weapon.id.startsWith('killed-')).map(({ name }) => name);
      if (new Set(names).size > 1 || names.length % GUNS_IN_AN_EDIT) throw new Error(`Kill ${round} split an edit`);
      const stored = { edit: Number(names[0] ?? 0), move: (await ask('game.open', { id })).revision };
      for (const what of ['edit', 'move']) {
        const extra = stored[what] - acknowledged[what];
        if (extra !== 0 && extra !== 1)
          throw new Error(`Kill ${round}: ${stored[what]} of ${acknowledged[what]} ${what}s`);
        unanswered += extra;
      }
      Object.assign(acknowledged, stored);
      if (round === kills) break;

      let isKilled = false;
      const writing = (async () => {
        for (;;) {
          const weapons = times(GUNS_IN_AN_EDIT, (n) => gun(`killed-${n}`, `${acknowledged.edit + 1}`));
          base = (await ask('library.change', { put: { weapons }, base })).revision;
          acknowledged.edit++;
          const command = { type: 'choose-casualties', side: 0, byHand: acknowledged.move % 2 === 0 };
          acknowledged.move = (await ask('game.play', { id, revision: acknowledged.move, command })).revision;
          if (acknowledged.edit % 5 === 0) await ask('data.back-up');
        }
      })().catch((error) => (isKilled && error instanceof TypeError ? null : error));
      await sleep(delays[round]);
      isKilled = true;
      await served.stop('SIGKILL');
      const failure = await writing;
      if (failure) throw failure;
    } finally {
      await served.stop('SIGKILL');
    }
    const files = [file, ...listBackups(file).map(({ name }) => join(backupFolderOf(file), name))];
    const unsound = files.find((path) => inspect(path) !== 'sound');
    if (unsound) throw new Error(`After kill ${round + 1}, ${unsound} fails its integrity check`);
  }
  return { writes: acknowledged.edit + acknowledged.move - unanswered, unanswered };
}
