import { useEffect, useRef, type RefObject } from 'react';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';

/** Something the player can do by name: from the palette, by its shortcut, or from the desktop menu. */
export interface Action {
  id: string;
  name: string;
  /** In the notation of tinykeys, such as `$mod+z`. The first is the one shown. */
  keys?: readonly string[];
  /** Whether its shortcut also works inside a text field. */
  whileTyping?: boolean;
  /** Whether a key that is held down runs it only once. */
  once?: boolean;
  /** A press of its shortcut that is left to the page. */
  unless?: (event: KeyboardEvent) => boolean;
  disabled?: boolean;
  run: () => unknown;
}

const mounted = new Set<RefObject<readonly Action[]>>();

/** Offers actions for as long as the calling component is on screen. */
export function useActions(actions: readonly Action[]): void {
  const latest = useRef(actions);
  useEffect(() => {
    latest.current = actions;
  });
  useEffect(() => {
    mounted.add(latest);
    return () => void mounted.delete(latest);
  }, []);
}

export function availableActions(): Action[] {
  return [...mounted].flatMap(({ current }) => current).filter((action) => !action.disabled);
}

export function runAction(id: string): void {
  availableActions()
    .find((action) => action.id === id)
    ?.run();
}

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input:not([type=checkbox], [type=radio]), textarea, select');
}

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || document.querySelector('dialog[open], :popover-open')) return;
  const isPressed = (keys: string): boolean =>
    parseKeybinding(keys).every((press) => matchKeyBindingPress(event, press));
  const action = availableActions().find(
    ({ keys = [], whileTyping, unless }) =>
      (whileTyping || !isTyping(event.target)) && keys.some(isPressed) && !unless?.(event),
  );
  if (!action) return;
  event.preventDefault();
  if (!(action.once && event.repeat)) action.run();
}

export function shortcutText(keys: string): string {
  return keys
    .replace('$mod', navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl')
    .replace(/Arrow|Digit|Key/, '')
    .replace('Escape', 'Esc')
    .replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}
