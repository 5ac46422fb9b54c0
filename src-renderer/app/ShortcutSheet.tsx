import { useState, type ReactElement } from 'react';
import { unique } from '#shared/lists';
import { Dialog } from '../ui/Dialog';
import { keyedActions, shortcutText } from './actions';

interface Line {
  name: string;
  keys?: readonly string[];
  disabled?: boolean;
}

const GESTURES: Line[] = [
  { name: 'Pan', keys: ['Two fingers', 'Right drag', 'Space and drag'] },
  { name: 'Zoom', keys: ['Pinch', 'Wheel'] },
];

function Lines({ title, lines }: { title: string; lines: readonly Line[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {lines.map(({ name, keys = [], disabled }, place) => (
          <li key={place} className={disabled ? 'row muted' : 'row'}>
            <span className="spacer">
              {name}
              {disabled && <span className="unseen"> (not now)</span>}
            </span>
            {unique(keys.map(shortcutText)).map((text) => (
              <kbd key={text}>{text}</kbd>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Lists the very actions that the keys run, so it cannot drift from them. */
export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactElement {
  const [actions] = useState(keyedActions);
  const [hasBoard] = useState(() => document.querySelector('.viewport') !== null);
  return (
    <Dialog label="Keyboard shortcuts" className="shortcuts" onClose={onClose}>
      <header className="row">
        <h1>Keyboard shortcuts</h1>
        <span className="muted spacer">For this moment: a selected unit or a new phase brings more.</span>
        <button className="button" onClick={onClose}>
          Close
        </button>
      </header>

      <Lines title="On this screen" lines={actions.filter(({ everywhere }) => !everywhere)} />
      <Lines title="On the board" lines={hasBoard ? GESTURES : []} />
      <Lines title="Everywhere" lines={actions.filter(({ everywhere }) => everywhere)} />
    </Dialog>
  );
}
