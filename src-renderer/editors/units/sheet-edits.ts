import type { Library, LibraryChange } from '#shared/api/library';
import { ok } from '#shared/result';
import { editionOfSheet, pointsFor, type Datasheet } from '#shared/tabletop/army/datasheet';
import { refreshedRosters } from '#shared/tabletop/army/datasheet-edits';
import { sameWord } from '#shared/text';
import { useLibrary } from '../../app/library';
import type { Part, Stored } from '../form/part';
import { editItem, mergeKeyOf } from '../item-edits';

function withRosters(datasheets: Datasheet[], { rosters }: Library): LibraryChange {
  return { put: { datasheets, rosters: refreshedRosters(rosters, datasheets) } };
}

/** An edit to a datasheet rewrites its units in every roster, in the same change. */
export function sheetPart(value: Datasheet): Part<Datasheet> {
  return {
    value,
    path: '',
    update: (edit, field) =>
      editItem('datasheets', value.id, edit, field, (sheet, library) => withRosters([sheet], library)),
  };
}

/** Who led the datasheet whose name is being typed, and where in their lists it stands. */
let leaderPlaces = new Map<string, number>();

function leadersOf({ datasheets }: Library, id: string): Map<string, number> {
  const name = datasheets.find((sheet) => sheet.id === id)?.name ?? '';
  const others = datasheets.filter((sheet) => sheet.id !== id);
  if (others.some((sheet) => sameWord(sheet.name, name))) return new Map();
  const places = others.map((sheet) => [sheet.id, sheet.leads.findIndex((led) => sameWord(led, name))] as const);
  return new Map(places.filter(([, place]) => place >= 0));
}

/** Leaders name whom they lead, so they follow the new name, even through one that another datasheet has. */
export function renameSheet({ id }: Datasheet, name: string): Stored {
  const rename = (sheet: Datasheet, library: Library): LibraryChange => {
    const isFirstKey = useLibrary.getState().undo.at(-1)?.mergeKey !== mergeKeyOf('datasheets', id, 'name');
    if (isFirstKey) leaderPlaces = leadersOf(library, id);
    const leaders = library.datasheets.flatMap((leader) => {
      const place = leaderPlaces.get(leader.id);
      return place === undefined ? [] : { ...leader, leads: leader.leads.toSpliced(place, 1, name) };
    });
    return withRosters([sheet, ...leaders], library);
  };
  return editItem('datasheets', id, (sheet) => ok({ ...sheet, name }), 'name', rename);
}

export function describeSheet(sheet: Datasheet): string {
  const points = pointsFor(sheet, 1);
  const edition = editionOfSheet(sheet) === '11th' ? '11th edition' : '';
  return [points === null ? 'No points' : `${points} pts`, sheet.faction, edition].filter(Boolean).join(' · ');
}
