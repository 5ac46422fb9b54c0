import { unitFrom, type Datasheet } from '#shared/tabletop/army/datasheet';
import { blankDatasheet, unlinked } from '#shared/tabletop/army/datasheet-edits';
import { PLAIN_ROSTER, type Roster, type Unit } from '#shared/tabletop/army/roster';

/** Five Infantry of the faction Test, with no datasheet, named by their id. */
export function aUnit(id: string, more: Partial<Unit> = {}): Unit {
  const unit = unlinked(unitFrom(blankDatasheet('blank', id), id));
  return { ...unit, points: 100, ...more, keywords: ['Test', ...(more.keywords ?? ['Infantry'])] };
}

export function aRoster(units: Unit[], more: Partial<Roster> = {}): Roster {
  return { ...PLAIN_ROSTER, id: 'roster', name: 'Roster', faction: 'Test', detachment: 'Drill', units, ...more };
}

/** One Sergeant and four to nine Troopers, at 80 points for five and 150 for ten. */
export function aSquadSheet(): Datasheet {
  const sheet = blankDatasheet('squad', 'Squad');
  const kind = { ...sheet.models[0]!, weapons: [{ count: 1, profiles: ['rifle'] }] };
  return {
    ...sheet,
    faction: 'Test',
    models: [
      { ...kind, id: 'sergeant', name: 'Sergeant', min: 1, max: 1 },
      { ...kind, id: 'trooper', min: 4, max: 9, options: [{ count: 1, profiles: ['wide', 'tight'] }] },
    ],
    sizes: [
      { models: 5, points: 80 },
      { models: 10, points: 150 },
    ],
  };
}
