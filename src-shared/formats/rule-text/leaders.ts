import { MAX_NAME_LENGTH } from '../../fields';
import { groupBy } from '../../lists';
import type { Datasheet } from '../../tabletop/army/datasheet';
import { nameKey } from '../roster-file/names';
import { titleCase } from './keywords';

const MAX_LEADS = 200;
const OPENING = /^this (?:model|unit) can be attached to (?:any of )?the following(?: units?)?\s*:?/i;
/** Where the list ends and further rules begin. */
const PROSE = /\b(?:you (?:can|must|cannot)|this (?:model|unit)|if (?:you|this|a|an|it)|at the start|during the)\b/i;

export function distinctNames(names: readonly string[]): string[] {
  return groupBy(names, nameKey)
    .map(([first]) => first)
    .slice(0, MAX_LEADS);
}

/** The units that a Leader ability lists, after bullets, dashes, commas or line breaks. */
export function readLeads(text: string): { leads: string[]; isWhole: boolean } | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const rest = text.slice(opening[0].length);
  const end = rest.search(PROSE);
  const list = end === -1 ? rest : rest.slice(0, end);
  const names = list
    .replace(/\(including ([^()]*)\)/gi, (_, others: string) => `, ${others.replaceAll(' and ', ', ')}`)
    .replace(/\([^()]*\)/g, '')
    .split(/[■•▪◦\n,;]|(?<=^|\s)\p{Pd}/u)
    .map((name) => name.replace(/[.*]|'$/g, '').trim())
    .filter((name) => /\p{L}/u.test(name) && name.length <= MAX_NAME_LENGTH)
    .map((name) => (name === name.toUpperCase() ? titleCase(name) : name));
  return names.length > 0
    ? { leads: distinctNames(names), isWhole: end === -1 && !/\((?!including)/i.test(list) }
    : undefined;
}

const BORROWS =
  /^if a character (?:unit|model)(?: from your army)?(?: with the leader ability)? can be attached to (?:an? )?(.{1,80}?)(?: unit)?, it can (?:instead )?be attached to this unit(?: instead)?\.?$/i;

/** Some units take any leader of another unit, and say so on their own datasheet rather than on the leader's. */
export function withBorrowedLeaders(sheets: readonly Datasheet[]): Datasheet[] {
  const borrowers = new Map<string, string[]>();
  for (const { name, reminders } of sheets) {
    for (const lender of reminders.flatMap(({ text }) => BORROWS.exec(text)?.[1] ?? []).map(nameKey)) {
      borrowers.set(lender, [...(borrowers.get(lender) ?? []).slice(0, MAX_LEADS), name]);
    }
  }
  return sheets.map((sheet) => ({
    ...sheet,
    leads: distinctNames([...sheet.leads, ...sheet.leads.flatMap((name) => borrowers.get(nameKey(name)) ?? [])]),
  }));
}
