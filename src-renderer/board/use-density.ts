import Konva from 'konva/lib/Core';
import { useSyncExternalStore } from 'react';

// Konva would otherwise keep the density that the page was opened at.
Konva.pixelRatio = 0;

function onDensityChange(notify: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const listen = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        listen();
        notify();
      },
      { signal, once: true },
    );
  listen();
  return () => listening.abort();
}

/** Device pixels to one of the page's. It changes with the page's zoom, and when the window moves to another display. */
export function useDensity(): number {
  return useSyncExternalStore(onDensityChange, () => devicePixelRatio);
}
