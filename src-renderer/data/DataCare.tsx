import './data.css';
import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import type { Recovery } from '#shared/api/data';
import { useActions } from '../app/actions';
import { exportEverything } from '../app/exchange';
import { saveUnsaved, useLibrary } from '../app/library';
import { reported } from '../app/notices';
import { when } from '../ui/when';
import { announceRestore, askData, openData, restore, useData } from './data-status';
import { DataDialog } from './DataDialog';

function RecoveryOffer({ setAsideAs, backup }: Recovery): ReactElement {
  return (
    <div className="data-alert" role="alert">
      <p>
        <b>Your data file was {setAsideAs ? 'damaged' : 'missing or empty'}, so Halfrange has started a new one.</b>{' '}
        {backup ? `The last good backup is from ${when.format(backup.madeAt)}.` : 'There is no good backup.'}
        {setAsideAs && <small className="muted">The damaged file is kept as {setAsideAs}</small>}
      </p>
      {backup && (
        <button className="button primary" onClick={() => restore(backup).then(reported)}>
          Restore that backup
        </button>
      )}
      <button className="button" onClick={() => askData('data.end-recovery').then(reported)}>
        Keep the new file
      </button>
    </div>
  );
}

/** The warnings that stand above every screen until they are dealt with, and the dialog of backups. */
export function DataCare(): ReactElement {
  const recovery = useData((state) => state.status?.recovery);
  const isOpen = useData((state) => state.isOpen);
  const problem = useLibrary((state) => state.unsaved?.problem);
  useEffect(() => {
    announceRestore();
    void askData('data.status');
  }, []);
  useLayoutEffect(() => {
    // A browser then asks before it closes the tab, and so does the desktop window, from the moment the warning shows.
    if (!problem) return undefined;
    const listening = new AbortController();
    window.addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [problem]);
  useActions([
    { id: 'data', name: 'Your data and backups', everywhere: true, run: openData },
    { id: 'export-library', name: 'Export the library', everywhere: true, run: exportEverything },
  ]);
  return (
    <>
      {recovery && <RecoveryOffer {...recovery} />}
      {problem && (
        <div className="data-alert" role="alert">
          <p>
            <b>{problem}.</b> Your latest edits are only in this window, and are lost if you close it.
          </p>
          <button className="button primary" onClick={saveUnsaved}>
            Try again
          </button>
          <button className="button" onClick={exportEverything}>
            Export the library
          </button>
        </div>
      )}
      {isOpen && <DataDialog />}
    </>
  );
}
