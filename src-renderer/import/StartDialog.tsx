import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Dialog } from '../ui/Dialog';
import { importText } from './import-flow';
import { PickButtons, Problem } from './parts';

export function StartDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [text, setText] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <Dialog label="Import an army" className="import-start" holdsWork={text !== ''} onClose={onClose}>
      <h1>Import an army</h1>
      <textarea
        ref={box}
        aria-label="Army list"
        placeholder="Paste a list from the official app, New Recruit or a tournament"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onPaste={(event) => text === '' && importText(event.clipboardData.getData('text/plain'))}
      />
      <Problem />
      <dl>
        <dt>Roster files</dt>
        <dd>From New Recruit or BattleScribe. They bring their own stats.</dd>
        <dt>Datasheets</dt>
        <dd>
          A pasted list takes its stats from these. Download the zip of <b>github.com/BSData/wh40k-10e</b>, or
          Wahapedia’s CSV export, and import it once.
        </dd>
      </dl>
      <footer className="row">
        <PickButtons />
        <small className="muted spacer">or drop them anywhere</small>
        <button className="button quiet" onClick={onClose}>
          Cancel
        </button>
        <button className="button primary" disabled={text.trim() === ''} onClick={() => importText(text)}>
          Review
        </button>
      </footer>
    </Dialog>
  );
}
