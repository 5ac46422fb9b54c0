import { adoptRoster } from '#shared/formats/any-import-draft';
import { planLibraryUpdate, type ImportedLibrary } from '#shared/formats/community-library';
import { questionKey, type NameAnswer } from '#shared/formats/list-text/answers';
import { ok, type Result } from '#shared/result';
import type { Roster } from '#shared/tabletop/army/roster';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { editLibrary, newId, stepLibrary, useLibrary } from '../app/library';
import { dismiss, notify, useNotices, type Notice } from '../app/notices';

export type NewAnswer = Omit<NameAnswer, 'id'>;

/** The army, its weapons and the player's answers, as one edit. */
export async function storeArmy(
  roster: Roster,
  brought: readonly WeaponProfile[],
  answers: readonly NewAnswer[],
): Promise<Result<Roster>> {
  let lasting = roster;
  const stored = await editLibrary(`import of ${roster.name}`, (library) => {
    const adopted = adoptRoster(roster, brought, library.weapons, newId);
    const ids = new Map(library.nameAnswers.map((answer) => [questionKey(answer), answer.id]));
    const nameAnswers = answers.map((answer) => ({ ...answer, id: ids.get(questionKey(answer)) ?? newId() }));
    lasting = adopted.roster;
    return ok({ put: { rosters: [lasting], weapons: adopted.newWeapons, nameAnswers } });
  });
  return stored.ok ? ok(lasting) : stored;
}

export function storeCommunityLibrary(imported: ImportedLibrary): Promise<Result<unknown>> {
  return editLibrary(`import of ${imported.source}`, (library) =>
    ok({ put: planLibraryUpdate(imported, library, newId).put }),
  );
}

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
