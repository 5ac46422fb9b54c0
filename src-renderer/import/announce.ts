import { stepLibrary, useLibrary } from '../app/library';
import { dismiss, notify, useNotices, type Notice } from '../app/notices';

/** Announces the edit that was made last, and offers to take it back. The notice goes once it is undone. */
export function announceImport(text: string, actions: Notice['actions'] = []): void {
  const edit = useLibrary.getState().undo.at(-1);
  async function run(): Promise<void> {
    if (!edit || useLibrary.getState().undo.at(-1) !== edit)
      notify({ tone: 'problem', text: 'The library has changed since that import. Use Undo in an editor to go back.' });
    else if ((await stepLibrary('undo')).ok) notify({ tone: 'info', text: `Undid the ${edit.label}` });
  }
  notify({ tone: 'info', text, actions: [...actions, { name: 'Undo', run: () => void run() }] });
  const id = useNotices.getState().notices.at(-1)?.id;
  const stop = useLibrary.subscribe(({ undo }) => {
    if (edit && undo.includes(edit)) return;
    stop();
    if (id !== undefined) dismiss(id);
  });
}
