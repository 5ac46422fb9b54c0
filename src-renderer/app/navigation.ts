import { useSyncExternalStore } from 'react';

// The screen is kept in the address's fragment, so that a reload and the Back button both work.
function subscribe(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

export function useScreenId(): string {
  return useSyncExternalStore(subscribe, () => location.hash.slice(1).split('/')[0] ?? '');
}

/** The page within a screen that has several: `lab` in `#hex/lab`. */
export function usePageId(): string {
  return useSyncExternalStore(subscribe, () => location.hash.split('/')[1] ?? '');
}

export function goTo(screenId: string): void {
  location.hash = screenId;
}
