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
  /** Whether every screen has it. */
  everywhere?: boolean;
  /** Whether it takes its shortcut from any other action, for as long as it is offered. */
  borrowsKeys?: boolean;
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

function offeredActions(): Action[] {
  const actions = [...mounted].flatMap(({ current }) => current);
  const borrowed = actions.flatMap(({ keys = [], borrowsKeys }) => (borrowsKeys ? keys : []));
  return actions.map((action) =>
    action.borrowsKeys ? action : { ...action, keys: action.keys?.filter((keys) => !borrowed.includes(keys)) ?? [] },
  );
}

export function availableActions(): Action[] {
  return offeredActions().filter((action) => !action.disabled);
}

/** With those that cannot be used just now. */
export function keyedActions(): Action[] {
  return offeredActions().filter(({ keys = [] }) => keys.length > 0);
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
  const [action, rival] = availableActions().filter(
    ({ keys = [], whileTyping, unless }) =>
      (whileTyping || !isTyping(event.target)) && keys.some(isPressed) && !unless?.(event),
  );
  if (!action) return;
  // Any logged error fails a browser test, so each of them also guards the keys that it presses.
  if (rival) console.error(`The actions ${action.id} and ${rival.id} share a key`);
  event.preventDefault();
  if (!(action.once && event.repeat)) action.run();
}

export function shortcutText(keys: string): string {
  return keys
    .replace('$mod', navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl')
    .replace('Shift+?', '?')
    .replace(/Shift\+Equal|NumpadAdd/, '+')
    .replace(/Arrow|Digit|Key/, '')
    .replace('Escape', 'Esc')
    .replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}
