import { best, groupBy, preferring, unique } from '../../lists';
import { editionOfSheet, type Datasheet } from '../../tabletop/army/datasheet';
import type { Roster } from '../../tabletop/army/roster';
import type { Question } from './answers';
import { keyOf, nearest } from './names';
import type { Recall, Shelf, ShelvedSheet } from './shelf';
import { factionKey, withParents } from './vocabulary';

export interface FoundSheet {
  sheet: Datasheet | null;
  question: Question;
  offers: Datasheet[];
  note: string | null;
}

export type SheetFinder = (name: string, itemNames: readonly string[]) => FoundSheet;

const LEGENDS = /\[legends\]/i;

/** For a list that names no faction: the one that has most of its units. */
function likeliestFaction(shelf: Shelf, unitNames: readonly string[]): string[] {
  const votes = unitNames.flatMap((name) => unique(shelf.named(name).map(({ faction }) => faction)));
  const [first, second] = groupBy(votes, (faction) => faction).toSorted((a, b) => b.length - a.length);
  return first && first.length > (second?.length ?? 0) ? [first[0]] : [];
}

export function sheetFinder(
  shelf: Shelf,
  recall: Recall,
  { factions, edition }: { factions: readonly string[]; edition: Roster['edition'] },
  unitNames: readonly string[],
): SheetFinder {
  const stated = withParents(factions)
    .map(factionKey)
    .filter((key) => key !== '');
  const own = stated.length > 0 ? stated : likeliestFaction(shelf, unitNames);
  const hasOwnFaction = shelf.sheets.some(({ faction }) => own.includes(faction));
  // A datasheet of no faction is the player's own work, and suits any list.
  const ranks = [...own, ''];
  const isOwn = ({ faction }: ShelvedSheet): boolean => ranks.includes(faction);
  const ownFirst = [...shelf.sheets.filter(isOwn), ...shelf.sheets.filter((sheet) => !isOwn(sheet))];

  const suits = ({ sheet }: ShelvedSheet): boolean => (editionOfSheet(sheet) ?? edition) === edition;

  /** Of namesakes, the one with most of the listed weapons, and then the newest. */
  function fittest(candidates: readonly ShelvedSheet[], itemNames: readonly string[]): Datasheet | null {
    const keys = itemNames.map(keyOf);
    const fit = ({ sheet }: ShelvedSheet): number =>
      keys.filter((key) => shelf.armsOf(sheet).some((arm) => arm.key === key)).length -
      Number(LEGENDS.test(sheet.name)) / 2;
    return best(candidates.toReversed(), fit)?.sheet ?? null;
  }

  return (name, itemNames) => {
    const question = { name, scope: `faction ${stated[0] ?? ''}` };
    const found = (sheet: Datasheet | null, note: string | null = null): FoundSheet => {
      return { sheet, question, offers: [], note };
    };
    const answer = recall(question);
    const answered = answer?.is === 'datasheet' && shelf.sheets.find(({ sheet }) => sheet.id === answer.id);
    if (answered) return found(answered.sheet);

    // The other edition's datasheets serve only where the army's own has none of that name.
    const namesakes = preferring(preferring(shelf.named(name), isOwn), suits);
    const ofOwn = ranks.map((rank) => namesakes.filter(({ faction }) => faction === rank)).find((some) => some[0]);
    const match = ofOwn && fittest(ofOwn, itemNames);
    if (match)
      return found(
        match,
        LEGENDS.test(match.name) && !LEGENDS.test(name) ? 'its only datasheet is from Legends.' : null,
      );
    // With the list's faction in the library and no such unit in it, the only one of that name is an ally.
    const isOnlyOne = unique(namesakes.map(({ faction }) => faction)).length === 1;
    const ally = isOnlyOne && (hasOwnFaction || own.length === 0) && fittest(namesakes, itemNames);
    if (ally) return found(ally, `it uses the datasheet from ${ally.faction}.`);
    const near = namesakes.length > 0 ? namesakes : nearest(name, hasOwnFaction ? ownFirst : ownFirst.filter(isOwn));
    return { ...found(null), offers: near.slice(0, 3).map(({ sheet }) => sheet) };
  };
}
