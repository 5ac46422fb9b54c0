import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { BackupReason, DataStatus } from '#shared/api/data';
import { ok, type Result } from '#shared/result';
import { listBackups, makeBackup, rotateBackups } from '../store/backups';
import { endRecovery, recoveryOnOffer } from '../store/recovery';
import { restoreBackup } from '../store/restore';
import { troubleOf } from '../store/sqlite';

const RETRY_MS = 10 * 60 * 1000;

/** Decides when backups are made. */
export interface Safekeeping {
  status(): DataStatus;
  backUp(): void;
  /** Makes the day's backup if there is none yet. A failure shows in the status and holds up no edit. */
  beforeWork(): void;
  restore(name: string): Result<null>;
  endRecovery(): void;
  beforeClosing(): void;
}

function dayOf(time: number): string {
  return new Date(time).toDateString();
}

export function keepSafe(database: Database): Safekeeping {
  const file = database.name;
  let backedUpDay: string | undefined;
  let failure: { at: number; problem: string } | undefined;
  let hasWorked = false;

  function backUp(reason: BackupReason): void {
    const made = makeBackup(file, reason);
    // Copies of a database that has only just been started must not push out those of the one that was lost.
    if (!recoveryOnOffer(file)) rotateBackups(file, [made]);
    failure = undefined;
  }

  return {
    status: () => ({
      folder: dirname(file),
      backups: listBackups(file),
      backupProblem: failure?.problem ?? null,
      recovery: recoveryOnOffer(file),
    }),
    backUp: () => backUp('manual'),
    beforeWork() {
      hasWorked = true;
      const today = dayOf(Date.now());
      if (backedUpDay === today || (failure && Date.now() - failure.at < RETRY_MS)) return;
      try {
        if (!listBackups(file).some(({ reason, madeAt }) => reason === 'daily' && dayOf(madeAt) === today)) {
          backUp('daily');
        }
        backedUpDay = today;
      } catch (error) {
        failure = { at: Date.now(), problem: `Today's backup could not be made: ${troubleOf(error)}` };
      }
    },
    restore(name) {
      const safeguard = restoreBackup(database, name);
      if (!safeguard.ok) return safeguard;
      rotateBackups(file, [safeguard.value, name]);
      return ok(null);
    },
    endRecovery: () => endRecovery(file),
    beforeClosing() {
      try {
        if (hasWorked) backUp('closing');
      } catch {
        // Nobody is left to tell, and the earlier backups are untouched.
      }
    },
  };
}
