import { Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { idsTouched, KINDS } from '#shared/api/library';
import type { Step } from '#shared/session/session';
import { clipped } from '#shared/text';
import { IconButton } from '../ui/Button';
import { useActions } from './actions';
import { stepLibrary, useLibrary, type Reversal } from './library';
import { dismiss, notify, useNotices } from './notices';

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

/** Whether a step only rewrites the item on screen and what follows from it, so that it speaks for itself. */
function isEditTo({ made, change }: Reversal, shownId: string | undefined): boolean {
  const kind = KINDS.find((each) => idsTouched(made, each).length > 0);
  return kind !== undefined && [made, change].every(({ put }) => put?.[kind]?.some(({ id }) => id === shownId));
}

let stepNotice = 0;

/** The library has one history, so a step may reach what another screen shows. Such a step is named. */
export function LibraryHistory({ shownId }: { shownId?: string | undefined }): ReactElement {
  const canUndo = useLibrary((state) => state.undo.length > 0);
  const canRedo = useLibrary((state) => state.redo.length > 0);
  async function onStep(step: Step): Promise<void> {
    const done = await stepLibrary(step);
    dismiss(stepNotice);
    if (!done.ok || isEditTo(done.value, shownId)) return;
    notify({ tone: 'info', text: `${step === 'undo' ? 'Undid' : 'Redid'} the ${clipped(done.value.label, 80)}` });
    stepNotice = useNotices.getState().notices.at(-1)?.id ?? 0;
  }
  return <History canUndo={canUndo} canRedo={canRedo} onStep={onStep} whileTyping />;
}
