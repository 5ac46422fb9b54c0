import { useSyncExternalStore } from 'react';

const WIDE = matchMedia('(min-width: 1600px)');

function onWidthChange(notify: () => void): () => void {
  WIDE.addEventListener('change', notify);
  return () => WIDE.removeEventListener('change', notify);
}

/** Whether the window has room for a second column beside a board. */
export function useIsWide(): boolean {
  return useSyncExternalStore(onWidthChange, () => WIDE.matches);
}
