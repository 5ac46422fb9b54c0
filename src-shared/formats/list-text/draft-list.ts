import { MAX_NAME_LENGTH } from '../../fields';
import { PLAIN_ROSTER } from '../../tabletop/army/roster';
import { clipped, plural } from '../../text';
import { buildUnit } from './build-unit';
import type { Draft } from './draft';
import { sheetFinder } from './find-sheet';
import { keyOf } from './names';
import type { Recall, Shelf } from './shelf';
import type { WrittenList, WrittenUnit } from './written';

/** The place of the unit that a leader joins, or -1. */
function bodyguardOf(leader: WrittenUnit, units: readonly WrittenUnit[]): number {
  const { attachment, section } = leader;
  if (!attachment || attachment.role === 'bodyguard') return -1;
  if (attachment.role === 'leading') {
    const namesakes = units.filter((unit) => unit !== leader && keyOf(unit.name) === keyOf(attachment.name));
    return units.findIndex((unit) => unit === namesakes[attachment.nth - 1]);
  }
  const together = units.filter((unit) => unit.section === section && unit.attachment);
  const guards = together.filter((unit) => unit.attachment?.role === 'bodyguard');
  if (guards.length > 0 && attachment.role !== 'leader') return -1;
  // The app prints the bodyguard last, which serves where its word for one is not known.
  const guard = guards.find((unit) => units.indexOf(unit) > units.indexOf(leader)) ?? guards.at(-1) ?? together.at(-1);
  return units.findIndex((unit) => unit === guard && unit !== leader);
}

function withWarlord({ units, warlord }: WrittenList): WrittenUnit[] {
  if (warlord === null || units.some(({ isWarlord }) => isWarlord)) return units;
  const named = units.find(({ name }) => keyOf(name) === keyOf(warlord));
  return units.map((unit) => (unit === named ? { ...unit, isWarlord: true } : unit));
}

export function draftList(list: WrittenList, fallbackName: string, shelf: Shelf, recall: Recall): Draft {
  const written = withWarlord(list);
  const names = written.map(({ name }) => name);
  const findSheet = sheetFinder(shelf, recall, list.factions, names);
  const units = written.map((unit, index) => {
    const itemNames = [unit, ...unit.models].flatMap(({ items }) => items.map(({ name }) => name));
    const draft = buildUnit(`unit-${index + 1}`, unit, findSheet(unit.name, itemNames), shelf, recall);
    const guard = bodyguardOf(unit, written);
    if (guard < 0 && unit.attachment?.role === 'leading')
      draft.notes.push(`it leads “${clipped(unit.attachment.name)}”, which is not in the list.`);
    return guard < 0 ? draft : { ...draft, unit: { ...draft.unit, attachedTo: `unit-${guard + 1}` } };
  });

  const notes: string[] = [];
  if (list.edition === '11th') notes.push('This is an 11th-edition list. It is played by 10th-edition rules.');
  if (list.unitCount !== null && list.unitCount !== units.length)
    notes.push(`The list states ${plural(list.unitCount, 'unit')}, but has ${units.length}. It may be cut off.`);
  const [faction = ''] = list.factions;
  const roster = {
    ...PLAIN_ROSTER,
    id: 'roster',
    name: clipped(
      list.name.trim() || [faction, list.detachment].filter(Boolean).join(': ') || fallbackName,
      MAX_NAME_LENGTH,
    ),
    faction: clipped(faction, MAX_NAME_LENGTH),
    detachment: clipped(list.detachment, MAX_NAME_LENGTH),
    edition: list.edition,
    points: list.points,
    pointsLimit: list.pointsLimit,
  };
  return { roster, units, notes };
}
