import { isTyping } from '../app/actions';

/** With Ctrl it is the shortcut for a new item or a duplicate, which a list or a field must let pass. */
export function isPlainEnter({ key, ctrlKey, metaKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>): boolean {
  return key === 'Enter' && !ctrlKey && !metaKey;
}

/**
 * Keeps what is typed from now on out of the field that has the focus, where it would overwrite something else. The
 * function returned ends that, and gives the text.
 */
function holdKeys(): () => string {
  const listening = new AbortController();
  let held: string[] = [];
  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Backspace') held = held.slice(0, -1);
    else if ([...event.key].length === 1) held.push(event.key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  // An accented letter may come with no key of its own.
  function onInput(event: InputEvent): void {
    if (event.inputType !== 'insertText' || event.data === null) return;
    held.push(...event.data);
    event.preventDefault();
  }
  const options = { capture: true, signal: listening.signal };
  window.addEventListener('keydown', onKey, options);
  window.addEventListener('beforeinput', onInput, options);
  return () => {
    listening.abort();
    return held.join('');
  };
}

/** Selects the text of a field once the edit that makes it is stored and drawn. What was typed meanwhile goes in. */
export async function focusField(selector: string, isMade: Promise<boolean> | true = true): Promise<void> {
  const releaseKeys = holdKeys();
  try {
    if (!(await isMade)) return;
    const from = document.activeElement;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const hasMovedOn = document.activeElement !== from && isTyping(document.activeElement);
    const field = hasMovedOn ? null : document.querySelector<HTMLInputElement>(selector);
    field?.focus();
    field?.select();
    const typedAhead = releaseKeys();
    // The one way to enter text that a field takes as typing.
    if (typedAhead && (field || hasMovedOn)) document.execCommand('insertText', false, typedAhead);
  } finally {
    releaseKeys();
  }
}

/** The selected item's name is the field marked `data-item-name`. */
export function focusName(isMade?: Promise<boolean>): Promise<void> {
  return focusField('[data-item-name]', isMade);
}
