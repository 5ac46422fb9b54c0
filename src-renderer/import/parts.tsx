import { FileUp, FolderUp } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Result } from '#shared/result';
import { Dialog } from '../ui/Dialog';
import { importFiles, useImports } from './import-flow';
import { loose, pickFiles, pickFolder } from './pick-files';

export function PickButtons(): ReactElement {
  return (
    <>
      <button className="button" onClick={async () => importFiles(loose(await pickFiles(true)))}>
        <FileUp size={15} />
        Choose files
      </button>
      <button className="button" onClick={async () => importFiles(await pickFolder())}>
        <FolderUp size={15} />
        Choose a folder
      </button>
    </>
  );
}

export function Problem({ own = null }: { own?: string | null }): ReactElement | null {
  const problem = useImports((state) => own ?? state.problem);
  if (problem === null) return null;
  return (
    <p className="problem-text" role="alert">
      {problem}
    </p>
  );
}

interface ReviewFrameProps {
  className?: string;
  /** What pressing Import will do. */
  outlook: string;
  /** Why it cannot be imported as it is. */
  obstacle: string | null;
  onImport: () => Promise<Result<unknown>>;
  onCancel: () => void;
  children: ReactNode;
}

/** The dialog round every review. Import has the focus, so Enter accepts. */
export function ReviewFrame({
  className = '',
  outlook,
  obstacle,
  onImport,
  onCancel,
  children,
}: ReviewFrameProps): ReactElement {
  const primary = useRef<HTMLButtonElement>(null);
  const [isStoring, setIsStoring] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => primary.current?.focus(), []);

  async function store(): Promise<void> {
    if (isStoring) return;
    setIsStoring(true);
    const stored = await onImport();
    setIsStoring(false);
    setRefusal(stored.ok ? null : `Nothing was stored: ${stored.refusal.message}`);
  }

  return (
    <Dialog label="Review import" className={`import-review ${className}`} holdsWork onClose={() => onCancel()}>
      {children}
      <footer className="row">
        <div className="spacer">
          <Problem own={obstacle ?? refusal} />
          {obstacle === null && <p className="muted">{isStoring ? 'Storing…' : outlook}</p>}
        </div>
        <button className="button quiet" disabled={isStoring} onClick={() => onCancel()}>
          Cancel
        </button>
        <button ref={primary} className="button primary" disabled={obstacle !== null} onClick={store}>
          Import
        </button>
      </footer>
    </Dialog>
  );
}
