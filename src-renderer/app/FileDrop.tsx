import { FileUp } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

/** Takes files dropped anywhere on the window. */
export function FileDrop({ onFiles }: { onFiles: (files: File[]) => unknown }): ReactElement | null {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      window.addEventListener(
        type,
        (event) => {
          if (!carriesFiles(event)) return;
          event.preventDefault();
          handle(event);
        },
        listening,
      );
    on('dragover', () => setIsOver(true));
    on('dragleave', (event) => setIsOver(event.relatedTarget !== null));
    on('drop', (event) => {
      setIsOver(false);
      onFiles([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, [onFiles]);
  if (!isOver) return null;
  return (
    <div className="file-drop">
      <FileUp size={40} />
      Drop a roster to import it
    </div>
  );
}
