import { adoptRoster } from '#shared/formats/any-import-draft';
import { planLibraryUpdate, type ImportedLibrary } from '#shared/formats/community-library';
import { questionKey, type NameAnswer } from '#shared/formats/list-text/answers';
import { ok, type Result } from '#shared/result';
import type { Roster } from '#shared/tabletop/army/roster';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { editLibrary, newId } from '../app/library';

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
