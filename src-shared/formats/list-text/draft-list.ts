import { MAX_NAME_LENGTH } from '../../fields';
import { editionOfSheet } from '../../tabletop/army/datasheet';
import { modelCount, PLAIN_ROSTER } from '../../tabletop/army/roster';
import { clipped, plural } from '../../text';
import { buildUnit } from './build-unit';
import type { Draft, DraftUnit } from './draft';
import { sheetFinder } from './find-sheet';
import { keyOf } from './names';
import type { Recall, Shelf } from './shelf';
import { wordSet } from './vocabulary';
import type { UnitReference, WrittenList, WrittenUnit } from './written';

/** The place of the unit that a leader joins by their roles, or -1. */
function bodyguardOf(leader: WrittenUnit, units: readonly WrittenUnit[]): number {
  const { attachment, section } = leader;
  if (!attachment || attachment.role === 'bodyguard' || 'others' in attachment) return -1;
  const together = units.filter((unit) => unit.section === section && unit.attachment);
  const guards = together.filter((unit) => unit.attachment?.role === 'bodyguard');
  if (guards.length > 0 && attachment.role !== 'leader') return -1;
  // The app prints the bodyguard last, which serves where its word for one is not known.
  const guard = guards.find((unit) => units.indexOf(unit) > units.indexOf(leader)) ?? guards.at(-1) ?? together.at(-1);
  return units.findIndex((unit) => unit === guard && unit !== leader);
}

function placeOf({ name, nth }: UnitReference, from: WrittenUnit, units: readonly WrittenUnit[]): number {
  const namesakes = units.filter((unit) => unit !== from && keyOf(unit.name) === keyOf(name));
  return units.findIndex((unit) => unit === namesakes[nth - 1]);
}

/** "Attached to" is written under leaders by some, and under bodyguards by New Recruit. */
function isLikelierLeader({ unit }: DraftUnit, { unit: other }: DraftUnit): boolean {
  const lead = Math.sign(unit.leads.length) - Math.sign(other.leads.length);
  return lead === 0 ? modelCount(unit) <= modelCount(other) : lead > 0;
}

/** Joins the units that name one another. Where both do, the leader's own word holds. */
function joinNamed(written: readonly WrittenUnit[], drafts: readonly DraftUnit[]): void {
  for (const [index, unit] of written.entries()) {
    const [{ attachment }, draft] = [unit, drafts[index]];
    if (!draft || !attachment || !('others' in attachment)) continue;
    for (const reference of attachment.others) {
      const other = drafts[placeOf(reference, unit, written)];
      const verb = attachment.role === 'leading' ? 'leads' : 'is attached to';
      if (!other) draft.notes.push(`it ${verb} “${clipped(reference.name)}”, which is not in the list.`);
      else if (attachment.role === 'leading' || (attachment.role === 'joined' && isLikelierLeader(draft, other)))
        draft.unit.attachedTo = other.unit.id;
      else other.unit.attachedTo ??= draft.unit.id;
    }
  }
}

/** What only the header says of a unit. Its slot numbers often disagree with those below, so it goes by name. */
function withHeader(list: WrittenList, notes: string[]): WrittenUnit[] {
  const units = list.units.map((unit) => ({ ...unit }));
  const pick = (name: string, what: string, among: WrittenUnit[]): WrittenUnit | undefined => {
    const named = among.filter((unit) => keyOf(unit.name) === keyOf(name));
    if (named.length === 0) notes.push(`The header gives ${what} to “${name}”, but no such unit below can take it.`);
    if (named.length > 1) notes.push(`The header does not say which “${name}” has ${what}, so the first does.`);
    return named[0];
  };
  const warlord =
    list.warlord && !units.some(({ isWarlord }) => isWarlord) && pick(list.warlord, 'the role of Warlord', units);
  if (warlord) warlord.isWarlord = true;
  for (const { name, bearer } of list.enhancements) {
    const isListed = ({ enhancement, items, models }: WrittenUnit): boolean =>
      [enhancement, ...items, ...models.flatMap((group) => group.items)].some(
        (item) => item && keyOf(item.name) === keyOf(name),
      );
    const unit =
      !units.some(isListed) &&
      pick(
        bearer,
        `“${name}”`,
        units.filter(({ enhancement }) => !enhancement),
      );
    if (unit) unit.enhancement = { name, points: null };
  }
  return units;
}

export function draftList(list: WrittenList, fallbackName: string, shelf: Shelf, recall: Recall): Draft {
  const notes: string[] = [];
  const written = withHeader(list, notes);
  const names = written.map(({ name }) => name);
  const findSheet = sheetFinder(shelf, recall, list, names);
  const units = written.map((unit, index) => {
    const itemNames = [unit, ...unit.models].flatMap(({ items }) => items.map(({ name }) => name));
    const draft = buildUnit(`unit-${index + 1}`, unit, findSheet(unit.name, itemNames), shelf, recall);
    const guard = bodyguardOf(unit, written);
    return guard < 0 ? draft : { ...draft, unit: { ...draft.unit, attachedTo: `unit-${guard + 1}` } };
  });
  joinNamed(written, units);

  const borrowed = units
    .flatMap(({ sheet }) => (sheet && editionOfSheet(sheet)) ?? [])
    .filter((of) => of !== list.edition);
  if (borrowed[0])
    notes.push(
      `The list is for ${list.edition} edition, but the library has only ${borrowed[0]}-edition datasheets for ${borrowed.length} of its units.`,
    );
  if (list.unitCount !== null && list.unitCount !== units.length)
    notes.push(`The list states ${plural(list.unitCount, 'unit')}, but has ${units.length}. It may be cut off.`);
  // In another language a faction's words may change places. The datasheets have them as their keywords do.
  const [stated = ''] = list.factions;
  const isReordered = (name: string): boolean => wordSet(name) === wordSet(stated) && keyOf(name) !== keyOf(stated);
  const faction = units.flatMap(({ sheet }) => sheet?.faction ?? []).find(isReordered) ?? stated;
  const roster = {
    ...PLAIN_ROSTER,
    id: 'roster',
    name: clipped(
      list.name.trim() || [faction, list.detachment].filter(Boolean).join(': ') || fallbackName,
      MAX_NAME_LENGTH,
    ),
    faction: clipped(faction, MAX_NAME_LENGTH),
    detachment: clipped(list.detachment, MAX_NAME_LENGTH),
    ...(list.detachmentPoints && { detachmentPoints: list.detachmentPoints }),
    edition: list.edition,
    points: list.points,
    pointsLimit: list.pointsLimit,
  };
  return { roster, units, notes };
}
