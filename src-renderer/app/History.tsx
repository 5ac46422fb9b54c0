import { Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Step } from '#shared/session/session';
import { IconButton } from '../ui/Button';
import { useActions } from './actions';
import { stepLibrary, useLibrary } from './library';

interface HistoryProps {
  canUndo: boolean;
  canRedo: boolean;
  onStep: (step: Step) => unknown;
  whileTyping?: boolean;
}

/** Undo and redo for whatever the screen edits: buttons, shortcuts and menu. A screen has one. */
export function History({ canUndo, canRedo, onStep, whileTyping = false }: HistoryProps): ReactElement {
  useActions([
    { id: 'undo', name: 'Undo', keys: ['$mod+z'], whileTyping, disabled: !canUndo, run: () => onStep('undo') },
    {
      id: 'redo',
      name: 'Redo',
      keys: ['$mod+Shift+z', '$mod+y'],
      whileTyping,
      disabled: !canRedo,
      run: () => onStep('redo'),
    },
  ]);
  return (
    <span className="row tight">
      <IconButton icon={Undo2} label="Undo" keys="$mod+z" disabled={!canUndo} onClick={() => onStep('undo')} />
      <IconButton icon={Redo2} label="Redo" keys="$mod+Shift+z" disabled={!canRedo} onClick={() => onStep('redo')} />
    </span>
  );
}

export function LibraryHistory(): ReactElement {
  const canUndo = useLibrary((state) => state.undo.length > 0);
  const canRedo = useLibrary((state) => state.redo.length > 0);
  return <History canUndo={canUndo} canRedo={canRedo} onStep={stepLibrary} whileTyping />;
}
