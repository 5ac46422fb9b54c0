import './lan.css';
import { X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useActions } from '../app/actions';
import { loadLibrary } from '../app/library';
import { onDemand } from '../app/on-demand';
import { Dialog } from '../ui/Dialog';
import { followLan } from './follow';
import { closeLan, openLan, tell, useLan, useLanUi } from './lan-state';
import { LanBar } from './LanBar';

const RoomPage = onDemand(() => import('./RoomPage'), 'RoomPage');
const StartPage = onDemand(() => import('./StartPage'), 'StartPage');

function LanDialog(): ReactElement {
  const session = useLan((status) => status.session);
  const isInRoom = session?.room && (session.link === 'open' || session.link === 'calling');
  // The guest picks an army from all of it.
  useEffect(() => void loadLibrary(), []);
  return (
    <Dialog label="Network play" className="lan-dialog" onClose={closeLan}>
      <div className="stack">
        <h1>Network play</h1>
        {isInRoom && session.room ? <RoomPage session={session} room={session.room} /> : <StartPage />}
        {session?.link === 'lost' && (
          <div className="row">
            <span className="muted spacer">Halfrange keeps calling. If the host has a new address, join there.</span>
            <button className="button" onClick={() => tell('lan.leave', {})}>
              Leave
            </button>
          </div>
        )}
      </div>
      {/* It may have the focus as the dialog opens, and a tip would then take the first Escape. */}
      <button className="icon-button lan-close" aria-label="Close" onClick={closeLan}>
        <X size={16} />
      </button>
    </Dialog>
  );
}

export function Lan(): ReactElement {
  const session = useLan((status) => status.session);
  const isOpen = useLanUi((ui) => ui.isOpen);
  useEffect(followLan, []);
  useActions([{ id: 'lan', name: 'Network play: host or join a game', everywhere: true, run: openLan }]);
  return (
    <>
      {session && <LanBar session={session} />}
      {isOpen && <LanDialog />}
    </>
  );
}
