import { create } from 'zustand';
import type { Settings } from '#shared/api/requests';

const COLOUR_NAMES = [
  'text',
  'muted',
  'faint',
  'chrome',
  'accent',
  'good',
  'warn',
  'problem',
  'half',
  'side-0',
  'side-0-fill',
  'side-1',
  'side-1-fill',
  'ground',
  'grid',
  'ruin',
  'ruin-edge',
  'wall',
  'unlit',
] as const;

/** The colours of theme.css that a canvas needs. */
export type Colours = Record<(typeof COLOUR_NAMES)[number], string>;

function readColours(): Colours {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(COLOUR_NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()])) as Colours;
}

export const useTheme = create<{ theme: Settings['theme']; colours: Colours }>(() => ({
  theme: 'dark',
  colours: readColours(),
}));

export function setTheme(theme: Settings['theme']): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState({ theme, colours: readColours() });
}

export function useColours(): Colours {
  return useTheme((state) => state.colours);
}
