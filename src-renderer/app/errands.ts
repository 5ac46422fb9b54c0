import { useEffect } from 'react';
import type { Errand, ErrandsRequest } from '#shared/api/desktop';
import type { Transport } from '#shared/api/transport';
import { importFiles, tellProblem } from '../import/import-flow';
import { loose } from '../import/pick-files';
import { availableActions, isTyping } from './actions';
import { onPush } from './client';
import { showGame } from './game-files';
import { reported } from './notices';
import { SCREENS } from './screens';

/** As with a shortcut, nothing runs behind a dialog, and Undo in a field undoes typing unless the screen takes it. */
function runMenuAction(id: string): void {
  const isCovered = document.querySelector('dialog[open]') !== null;
  const action = isCovered ? undefined : availableActions().find((each) => each.id === id);
  const isStep = id === 'undo' || id === 'redo';
  if (isStep && isTyping(document.activeElement) && !action?.whileTyping) document.execCommand(id);
  else action?.run();
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

function runErrand(errand: Errand): unknown {
  switch (errand.is) {
    case 'action':
      return runMenuAction(errand.id);
    case 'game':
      return showGame(errand);
    case 'files':
      return importFiles(loose(errand.files.map(({ name, base64 }) => new File([bytesOf(base64)], name))));
    case 'problem':
      return tellProblem(errand.text);
  }
}

async function runErrands(shell: Transport): Promise<void> {
  const screens = SCREENS.map(({ id, name }) => ({ id, name }));
  const errands = reported(await shell.request({ name: 'desktop.errands', screens } satisfies ErrandsRequest));
  if (errands.ok) (errands.value as Errand[]).forEach(runErrand);
}

/** Does what the desktop app's menus ask, and imports the files that it was opened with. */
export function useErrands(isReady: boolean): void {
  useEffect(() => {
    const shell = window.halfrange;
    if (!shell || !isReady) return undefined;
    void runErrands(shell);
    return onPush((push) => {
      if (push.type === 'errands') void runErrands(shell);
    });
  }, [isReady]);
}
