import './import.css';
import { FileUp } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { TOO_MANY_FILES } from '#shared/formats/import-limits';
import { isTyping, useActions } from '../app/actions';
import { onDemand } from '../app/on-demand';
import { Dialog } from '../ui/Dialog';
import { importFiles, importText, openImport, tellProblem, useImports, type Step } from './import-flow';
import { droppedFiles, loose, pickFiles, pickFolder } from './pick-files';
import { StartDialog } from './StartDialog';

const ArmyReview = onDemand(() => import('./ArmyReview'), 'ArmyReview');
const LibraryReview = onDemand(() => import('./LibraryReview'), 'LibraryReview');

async function importDrop(transfer: DataTransfer): Promise<void> {
  const files = await droppedFiles(transfer).catch(() => undefined);
  if (files === undefined) tellProblem('The folder cannot be read.');
  else if (files === null) tellProblem(TOO_MANY_FILES.refusal.message);
  else if (files.length === 0) tellProblem('The folder is empty.');
  else await importFiles(files);
}

function importPaste(event: ClipboardEvent): void {
  const { clipboardData, target } = event;
  const isCovered = document.querySelector('dialog[open]:not(.import-start)') !== null;
  if (!clipboardData || event.defaultPrevented || isTyping(target) || isCovered) return;
  const text = clipboardData.getData('text/plain');
  if (text.trim() === '' && clipboardData.files.length === 0) return;
  event.preventDefault();
  void (text.trim() === '' ? importFiles(loose(clipboardData.files)) : importText(text));
}

/** Takes files dropped and text pasted anywhere on the window. True while files are held over it. */
function useWaysIn(): boolean {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (
      type: 'dragover' | 'dragleave' | 'drop',
      handle: (event: DragEvent, transfer: DataTransfer) => void,
    ): void =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          handle(event, event.dataTransfer);
        },
        listening,
      );
    on('dragover', () => setIsOver(true));
    on('dragleave', (event) => setIsOver(event.relatedTarget !== null));
    on('drop', (_, transfer) => {
      setIsOver(false);
      void importDrop(transfer);
    });
    window.addEventListener('paste', importPaste, listening);
    return () => listening.abort();
  }, []);
  return isOver;
}

function Progress({ name, onCancel }: { name: string; onCancel: () => void }): ReactElement {
  const progress = useImports((state) => state.progress);
  return (
    <Dialog label="Reading" className="import-progress" holdsWork onClose={onCancel}>
      <h1 className="clip">Reading {name}</h1>
      <div className="row">
        <progress aria-label="Progress" value={progress ?? undefined} />
        <button className="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}

function StepDialog({ step }: { step: Step }): ReactElement {
  switch (step.is) {
    case 'start':
      return <StartDialog onClose={step.close} />;
    case 'reading':
      return <Progress name={step.name} onCancel={step.close} />;
    case 'army':
      return <ArmyReview source={step.source} replaces={step.replaces} onClose={step.close} />;
    case 'community':
      return <LibraryReview imported={step.library} onClose={step.close} />;
  }
}

/** Every way in, and the dialogs of the imports under way. */
export function Imports(): ReactElement {
  const isOver = useWaysIn();
  const steps = useImports((state) => state.steps);
  useActions([
    {
      id: 'import',
      name: 'Import a roster or datasheets',
      keys: ['$mod+o'],
      everywhere: true,
      whileTyping: true,
      run: async () => importFiles(loose(await pickFiles(true))),
    },
    { id: 'import-folder', name: 'Import a folder', run: async () => importFiles(await pickFolder()) },
    { id: 'import-list', name: 'Paste an army list', run: openImport },
  ]);
  return (
    <>
      {steps.map((step) => (
        <StepDialog key={step.id} step={step} />
      ))}
      {isOver && (
        <div className="file-drop">
          <FileUp size={40} />
          Drop a roster, a list, datasheets or a saved game to import it
        </div>
      )}
    </>
  );
}
