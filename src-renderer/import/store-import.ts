import { adoptRoster } from '#shared/formats/any-import-draft';
import { planLibraryUpdate, type ImportedLibrary } from '#shared/formats/community-library';
import { questionKey, type NameAnswer } from '#shared/formats/list-text/answers';
import type { TypedLibrary } from '#shared/formats/list-text/typed-sheets';
import { ok, type Result } from '#shared/result';
import { sheetWeaponIds } from '#shared/tabletop/army/datasheet';
import { weaponIdsOf, type Roster } from '#shared/tabletop/army/roster';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { editLibrary, newId } from '../app/library';

export type NewAnswer = Omit<NameAnswer, 'id'>;

interface Extras {
  brought: readonly WeaponProfile[];
  answers: readonly NewAnswer[];
  typed: TypedLibrary;
}

/** The army, its weapons, and the player's answers and datasheets, as one edit. It may take a stored roster's place. */
export async function storeArmy(
  roster: Roster,
  { brought, answers, typed }: Extras,
  replacedId?: string,
): Promise<Result<Roster>> {
  const datasheets = typed.datasheets.filter(({ id }) => roster.units.some(({ datasheetId }) => datasheetId === id));
  const used = new Set([...datasheets.flatMap(sheetWeaponIds), ...weaponIdsOf(roster.units)]);
  const typedWeapons = typed.weapons.filter(({ id }) => used.has(id));
  let lasting = roster;
  const stored = await editLibrary(`import of ${roster.name}`, (library) => {
    const adopted = adoptRoster(roster, brought, library.weapons, newId);
    const ids = new Map(library.nameAnswers.map((answer) => [questionKey(answer), answer.id]));
    const nameAnswers = answers.map((answer) => ({ ...answer, id: ids.get(questionKey(answer)) ?? newId() }));
    lasting = { ...adopted.roster, id: replacedId ?? adopted.roster.id };
    return ok({
      put: { rosters: [lasting], datasheets, weapons: [...adopted.newWeapons, ...typedWeapons], nameAnswers },
    });
  });
  return stored.ok ? ok(lasting) : stored;
}

export function storeCommunityLibrary(imported: ImportedLibrary): Promise<Result<unknown>> {
  return editLibrary(`import of ${imported.source}`, (library) =>
    ok({ put: planLibraryUpdate(imported, library, newId).put }),
  );
}
