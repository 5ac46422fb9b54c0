import type { ReactElement, ReactNode } from 'react';
import { Fallback } from '../app/Fallback';

interface DialogProps {
  label: string;
  className?: string;
  /** A stray click outside then leaves it open. */
  holdsWork?: boolean;
  onClose: () => void;
  children: ReactNode;
}

function openOnMount(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** The browser's own modal dialog: library ones inject a style element, which the content policy forbids. */
export function Dialog({ label, className = '', holdsWork = false, onClose, children }: DialogProps): ReactElement {
  return (
    <dialog
      ref={openOnMount}
      className={`dialog ${className}`}
      aria-label={label}
      closedby={holdsWork ? 'closerequest' : 'any'}
      onClose={onClose}
    >
      <Fallback part="panel">{children}</Fallback>
    </dialog>
  );
}
