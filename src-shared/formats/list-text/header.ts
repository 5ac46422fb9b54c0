import { sum } from '../../lists';
import { detachmentPointsSchema } from '../../tabletop/army/roster';
import { readLabelled, readNumber, readPriced, type Line, type Priced } from './lines';
import { BATTLE_SIZE, HEADING, isFaction, SETTING, SIGNATURE } from './vocabulary';
import type { ListHeader } from './written';

/** A detachment of the 11th edition costs a few points of its own kind. No unit is as cheap. */
const MOST_DETACHMENT_POINTS = 9;

export function isDetachmentPrice({ points, isPlainlyPoints }: Priced): boolean {
  return !isPlainlyPoints && points <= MOST_DETACHMENT_POINTS;
}

export function isBattleSize({ name }: Priced): boolean {
  return BATTLE_SIZE.test(name) || /^battle size\b/i.test(name);
}

/** A line in capitals or between marks, as headings are in every language. */
export function isHeading(text: string): boolean {
  const isCapitals = text === text.toUpperCase() && /^[\p{L} '’/-]+$/u.test(text);
  return isCapitals || /^[#+=]/.test(text) || HEADING.test(text.replace(/:$/, ''));
}

function figureIn(text: string): number | null {
  const figure = /\d{1,3}(?:[,. ]\d{3})+|\d{1,7}/.exec(text)?.[0];
  return figure === undefined ? null : readNumber(figure);
}

/** "Imperium - Adeptus Astartes - Salt Wardens" names the faction last. */
function factionsIn(path: string): string[] {
  return path.split(/ \p{Pd} /u).toReversed();
}

function withoutBrackets(text: string): string {
  return text.replace(/ ?[([][^()[\]]*[)\]]/g, '').trim();
}

/** As in "Salt Host (2 Detachment Points), Reef Watch [1 DP]". */
function costOfDetachments(text: string): Partial<ListHeader> {
  const costs = [...text.matchAll(/\b(\d) ?(?:DP|detachment points?)\b/gi)].map(([, cost]) => Number(cost));
  const { data } = detachmentPointsSchema.safeParse(sum(costs, (cost) => cost));
  return data ? { detachmentPoints: data } : {};
}

const FIELDS: [RegExp, (value: string) => Partial<ListHeader>][] = [
  [/^factions?(?: keywords?| used)?$/i, (value) => ({ factions: factionsIn(value) })],
  [
    /^detachments?(?: choice| used| rules?)?$/i,
    (value) => ({ detachment: withoutBrackets(value), ...costOfDetachments(value) }),
  ],
  [/^total(?: army)?(?: points)?$/i, (value) => ({ points: figureIn(value) })],
  [/^battle size$/i, (value) => ({ pointsLimit: figureIn(value.replace(/^\d\. /, '')) })],
  [/^number of units$/i, (value) => ({ unitCount: figureIn(value) })],
  [/^warlord$/i, (value) => ({ warlord: value.replace(/^\p{L}+\d+ ?: ?/u, '') || null })],
  [/^(?:list|army) name$/i, (value) => ({ name: value })],
];

/** As in "+ ENHANCEMENT: Pearl (on Char1: Tide Marshal)", with any more on lines that start with "&". */
function enhancementOn(text: string): ListHeader['enhancements'] {
  const [, name, bearer] =
    /^(?:[+# ]*enhancements? ?:|&) ?(.{1,200}) \(on (?:\p{L}+\d+ ?: ?)?(.{1,200})\)$/iu.exec(text) ?? [];
  return name && bearer ? [{ name, bearer }] : [];
}

function fieldsOn(text: string): Partial<ListHeader> | null {
  const field = readLabelled(text.replace(/^[+# ]+/, ''));
  const read = field && FIELDS.find(([label]) => label.test(withoutBrackets(field.label)))?.[1];
  return field && read ? read(field.value) : null;
}

/** New Recruit's title is "Xenos - Faction - The list's name". */
function readTitle(title: string): Partial<ListHeader> {
  const parts = title.split(/ \p{Pd} /u);
  if (parts.length < 3 || !/^(?:imperium|chaos|xenos|aeldari)$/i.test(parts[0] ?? '')) return { name: title };
  const depth = parts.length > 3 && isFaction(parts[2] ?? '') ? 3 : 2;
  return { name: parts.slice(depth).join(' - '), factions: parts.slice(1, depth).toReversed() };
}

/** The app prints the faction, perhaps a chapter, and then the detachment, with no labels. */
function readUnlabelled(texts: string[], hasDetachment: boolean): Partial<ListHeader> {
  const known = texts.findLastIndex(isFaction);
  const last = known >= 0 ? known : Math.max(0, texts.length - (hasDetachment ? 1 : 2));
  const factions = known >= 0 ? texts.filter(isFaction) : texts.slice(0, last + 1);
  const detachment = hasDetachment || texts.length === last + 1 ? undefined : texts.at(-1);
  return { factions: factions.toReversed(), ...(detachment && { detachment }) };
}

/** Reads the lines above the first unit, and any totals below the last. `title` is the one that prices the army. */
export function readHeader(lines: readonly Line[], title: Line | undefined): ListHeader {
  const header: ListHeader = {
    name: '',
    factions: [],
    detachment: '',
    points: null,
    pointsLimit: null,
    unitCount: null,
    warlord: null,
    enhancements: lines.flatMap(({ text }) => enhancementOn(text)),
  };
  let plain: string[] = [];
  for (const line of lines) {
    const { text } = line;
    const priced = readPriced(text);
    const fields = fieldsOn(text);
    if (priced && line === title) {
      Object.assign(header, readTitle(priced.name.replace(/^[#+ ]+/, '') || (plain[0] ?? '')));
      header.points = priced.points;
      plain = plain.filter(isFaction);
    } else if (fields) Object.assign(header, fields);
    else if (/^[# ]*\+\+ ?army roster/i.test(text)) {
      // This is the price of one force, and the title's is that of them all.
      header.points ??= priced?.points ?? null;
      const path = /\(([^()]+)\)/.exec(text)?.[1];
      if (path && header.factions.length === 0) header.factions = factionsIn(path);
    } else if (priced && isDetachmentPrice(priced)) {
      const total = detachmentPointsSchema.safeParse((header.detachmentPoints ?? 0) + priced.points).data;
      header.detachment = header.detachmentPoints
        ? `${header.detachment}, ${priced.name}`
        : header.detachment || priced.name;
      if (total) header.detachmentPoints = total;
    } else if (priced) {
      if (isBattleSize(priced) || (title && line.number > title.number && !/^[#+]/.test(text)))
        header.pointsLimit ??= priced.points;
    } else if (isFaction(text) || !(isHeading(text) || /[:&]/.test(text) || SETTING.test(text) || SIGNATURE.test(text)))
      plain.push(text);
  }
  if (header.factions.length > 0) return header;
  if (title) return { ...header, ...readUnlabelled(plain, header.detachment !== '') };
  // With no priced title, whatever stands above a known faction is the name, and nothing else can be told.
  const first = plain.findIndex(isFaction);
  if (first < 0) return header;
  const name = header.name || (plain[first - 1] ?? '');
  return { ...header, name, ...readUnlabelled(plain.slice(first), header.detachment !== '') };
}
