import type { ReactElement } from 'react';
import { ok } from '#shared/result';
import { editionOfSheet, unitFrom } from '#shared/tabletop/army/datasheet';
import { blankDatasheet, unlinked } from '#shared/tabletop/army/datasheet-edits';
import { editionOfRoster } from '#shared/tabletop/army/limits';
import type { Roster, Unit } from '#shared/tabletop/army/roster';
import { withUnit } from '#shared/tabletop/army/roster-edits';
import { clipped, sameWord } from '#shared/text';
import { newId, useLibrary } from '../../app/library';
import { sheetsByName } from '../form/known';
import type { Part, Stored } from '../form/part';
import { matching, Picker, type Offer } from '../form/Picker';
import { describeSheet } from '../units/sheet-edits';

/** Offers datasheets, those of the roster's faction and edition first, and a unit of any other name to be filled in here. */
export function UnitPicker({ part, onAdded }: { part: Part<Roster>; onAdded: (id: string) => void }): ReactElement {
  async function add(unit: Unit, faction?: string): Stored {
    const added = await part.update((roster) => ok(withUnit(roster, unit, faction)));
    if (added.ok) onAdded(unit.id);
    return added;
  }

  function offers(typed: string): Offer[] {
    const { faction, units } = part.value;
    const edition = editionOfRoster(part.value);
    const sheets = sheetsByName(useLibrary.getState().library.datasheets);
    const own = sheets.filter(
      (sheet) => sameWord(sheet.faction, faction) && (editionOfSheet(sheet) ?? edition) === edition,
    );
    const isKin = new Set(own);
    const found = [own, sheets.filter((sheet) => !isKin.has(sheet))].flatMap((group) =>
      matching(group, typed, (sheet) => [sheet.name, sheet.faction, ...sheet.keywords].join(' ')),
    );
    const fromSheets = found.map((sheet) => {
      const taken = units.filter(({ datasheetId }) => datasheetId === sheet.id).length;
      return {
        id: sheet.id,
        name: sheet.name,
        detail: describeSheet(sheet) + (taken > 0 ? ` · ${taken} taken` : ''),
        pick: () => add(unitFrom(sheet, newId()), sheet.faction),
      };
    });
    const name = typed.trim();
    const blank = {
      id: 'blank unit',
      name: `New unit “${clipped(name)}”`,
      detail: 'With no datasheet',
      pick: () => add(unlinked(unitFrom(blankDatasheet('blank', name), newId()))),
    };
    return name === '' ? fromSheets : [...fromSheets, blank];
  }

  return <Picker label="Add a unit" offers={offers} staysOpen />;
}
