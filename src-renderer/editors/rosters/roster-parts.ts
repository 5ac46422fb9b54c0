import { validate } from '#shared/fields';
import { ok, refuse } from '#shared/result';
import { datasheetSchema } from '#shared/tabletop/army/datasheet';
import { sheetFromUnit } from '#shared/tabletop/army/datasheet-edits';
import type { Roster, Unit } from '#shared/tabletop/army/roster';
import { repriced, withUnits } from '#shared/tabletop/army/roster-edits';
import { clipped } from '#shared/text';
import { editLibrary, newId, useLibrary } from '../../app/library';
import { notify, reported } from '../../app/notices';
import { indexOfSheets } from '../form/known';
import { within, type Part } from '../form/part';
import { editItem } from '../item-edits';
import { openItem } from '../selection';

export function rosterPart(value: Roster): Part<Roster> {
  return { value, path: '', update: (edit, field) => editItem('rosters', value.id, edit, field) };
}

/** An edit to a unit keeps its points, and the roster's, up to date. */
export function unitPart(roster: Part<Roster>, value: Unit): Part<Unit> {
  const write = (outer: Roster, unit: Unit): Roster => {
    const sheet = indexOfSheets(useLibrary.getState().library.datasheets).get(unit.datasheetId ?? '');
    return withUnits(
      outer,
      outer.units.map((before) => (before.id === unit.id ? repriced(before, unit, sheet) : before)),
    );
  };
  return within(roster, value.id, value, ({ units }) => units.find(({ id }) => id === value.id), write);
}

export async function saveAsDatasheet(rosterId: string, { id: unitId, name }: Unit): Promise<void> {
  const id = newId();
  const saved = await editLibrary(`datasheet of ${name}`, ({ rosters }) => {
    const roster = rosters.find((each) => each.id === rosterId);
    const unit = roster?.units.find((each) => each.id === unitId);
    if (!roster || !unit) return refuse('missing', 'That unit has been removed');
    const made = sheetFromUnit(unit, id, roster.faction);
    if (!made.ok) return made;
    const sheet = validate(datasheetSchema, made.value.sheet);
    const units = roster.units.map((each) => (each === unit ? made.value.unit : each));
    return sheet.ok ? ok({ put: { datasheets: [sheet.value], rosters: [{ ...roster, units }] } }) : sheet;
  });
  if (!reported(saved).ok) return;
  notify({
    tone: 'info',
    text: `Saved “${clipped(name)}” as a datasheet`,
    actions: [{ name: 'Open it', run: () => openItem('datasheets', id) }],
  });
}
