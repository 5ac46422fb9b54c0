import { X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { BackupReason } from '#shared/api/data';
import type { Result } from '#shared/result';
import { runAction } from '../app/actions';
import { exportEverything } from '../app/exchange';
import { IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { when } from '../ui/when';
import { askData, restore, useData } from './data-status';

const REASONS: Record<BackupReason, string> = {
  daily: "Before the day's first change",
  closing: 'On closing',
  manual: 'Made by you',
  upgrade: 'Before an upgrade',
  restore: 'Before a restore',
};

function sizeOf(bytes: number): string {
  return bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

function close(): void {
  useData.setState({ isOpen: false });
}

function importFile(): void {
  close();
  runAction('import');
}

export function DataDialog(): ReactElement {
  const status = useData((state) => state.status);
  const [isBusy, setIsBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => void askData('data.status'), []);

  async function run(task: Promise<Result<unknown>>): Promise<void> {
    setIsBusy(true);
    const result = await task;
    setRefusal(result.ok ? null : result.refusal.message);
    setIsBusy(false);
  }

  const problem = refusal ?? status?.backupProblem;
  return (
    <Dialog label="Your data" className="data" onClose={close}>
      <section>
        <div className="row">
          <h1 className="spacer">Your data</h1>
          <button className="button" onClick={importFile}>
            Import a file
          </button>
          <button className="button" onClick={exportEverything}>
            Export the library
          </button>
          <IconButton icon={X} label="Close" onClick={close} />
        </div>
        <p className="muted">An export is one JSON file of all that the editors keep. Importing one only adds.</p>
        <p className="muted">
          Everything is stored as you work, in <code>{status?.folder}</code>
        </p>
      </section>
      <section>
        <div className="row">
          <h2 className="spacer">Backups</h2>
          <button className="button" disabled={isBusy} onClick={() => run(askData('data.back-up'))}>
            Back up now
          </button>
        </div>
        <p className="muted">A backup holds the library and your games. Restoring one first backs up what is here.</p>
        {problem && (
          <p className="data-problem" role="alert">
            {problem}
          </p>
        )}
        {status?.backups.length === 0 && <p>None yet. One is made on each day that you change something.</p>}
        <ul className="data-backups" aria-label="Backups">
          {status?.backups.map((backup) => (
            <li key={backup.name}>
              <span>{when.format(backup.madeAt)}</span>
              <span className="muted">{REASONS[backup.reason]}</span>
              <span className="muted">{sizeOf(backup.bytes)}</span>
              <button className="button" disabled={isBusy} onClick={() => run(restore(backup))}>
                Restore
              </button>
            </li>
          ))}
        </ul>
      </section>
    </Dialog>
  );
}
