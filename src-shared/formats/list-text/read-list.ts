import { MAX_NAME_LENGTH } from '../../fields';
import { sum } from '../../lists';
import { ok, refuse, type Refused, type Result } from '../../result';
import { MAX_MODELS_IN_ROSTER, MAX_MODELS_IN_UNIT, MAX_UNITS } from '../../tabletop/army/roster';
import { clipped } from '../../text';
import { readBody } from './body';
import { isBattleSize, isDetachmentPrice, isHeading, readHeader } from './header';
import { linesOf, readCounted, readLabelled, readPriced, type Line } from './lines';
import {
  ATTACHED,
  ATTACHED_GROUP,
  ELEVENTH,
  ENHANCEMENT,
  LINK,
  OLDER_EDITION,
  OTHER_GAMES,
  SETTING,
  SIGNATURE,
  WARLORD,
} from './vocabulary';
import type { SkippedLine, WrittenList, WrittenUnit } from './written';

export const MAX_LIST_CHARACTERS = 1_000_000;
const MAX_LINES = 5000;
const MAX_ITEMS_IN_UNIT = 300;
const MAX_ITEMS = 5000;
/** A title or two, and a battle size. */
const MOST_OPENING_PRICES = 5;

const WHAT_IS_PLAYED = 'Halfrange reads Warhammer 40,000 lists of the 10th and 11th editions.';
const NO_UNITS = refuse(
  'not-a-roster',
  'It is plain text with no army list in it. A list has a line for each unit, such as “Line Wardens (90 points)”.',
);

/** WTC numbers its characters, as in "Char2: 1x Tide Marshal". */
const SLOT = /^\p{L}+ ?\d{1,3} ?: ?(?=\S)/u;

function belongsToUnit({ bullet, text }: Line): boolean {
  const { label = '', value = '' } = readLabelled(text) ?? {};
  if (WARLORD.test(text) || ENHANCEMENT.test(label) || (LINK.test(text) && !readPriced(text)?.isPlainlyPoints))
    return true;
  if (bullet !== null || /^\d+ with |\(\+\d/i.test(text)) return true;
  if (ATTACHED.test(label) && !/\d/.test(label) && value !== '' && !readPriced(text)) return true;
  return readCounted(text).count !== null && !readPriced(text);
}

/** A line that is no part of a unit, with the lines under it that are. */
interface Block {
  head: Line;
  body: Line[];
}

/** New Recruit sums up a choice of models, as in "1 kiln gun, 7 rifles", on a line above those models. */
function isSummary({ bullet, text }: Line, next: Line | undefined): boolean {
  const isAboveModels = next?.bullet === 'outer' && /^\d+x [^:]+:/.test(next.text);
  return isAboveModels && bullet === null && /^\d+ (?!with |[x×] )\D/i.test(text) && !readPriced(text);
}

function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  for (const [index, line] of lines.entries()) {
    const last = blocks.at(-1);
    if (last && isSummary(line, lines[index + 1])) continue;
    const isIndentedItem = last && last.body.length > 0 && line.indent > last.head.indent + 1 && !readPriced(line.text);
    if (last && (belongsToUnit(line) || isIndentedItem)) last.body.push(line);
    else blocks.push({ head: line, body: [] });
  }
  return blocks;
}

/** Its price, if the line could be a unit's. */
function priceOf({ head, body }: Block): number | null {
  const priced = readPriced(head.text);
  if (!priced || /^[#+=&]/.test(head.text) || SETTING.test(head.text) || ATTACHED_GROUP.test(head.text)) return null;
  if (body.length > 0) return priced.points;
  return isDetachmentPrice(priced) || /^total\b/i.test(priced.name) ? null : priced.points;
}

function isBare({ head, body }: Block): boolean {
  return body.length === 0 && !readPriced(head.text)?.rest;
}

/** The army's name and its battle size are priced just as units are, so they are told by their size and place. */
function findOpening(blocks: readonly Block[]): { title: Line | undefined; firstUnit: number } {
  const priced = blocks.flatMap((block) => {
    const price = priceOf(block) === null ? null : readPriced(block.head.text);
    return price ? [{ ...price, block, isLimit: isBare(block) && isBattleSize(price) }] : [];
  });
  const firstWithBody = priced.findIndex(({ block }) => !isBare(block));
  const opening = priced.slice(0, Math.min(firstWithBody < 0 ? Infinity : firstWithBody, MOST_OPENING_PRICES));
  const units = sum(priced.slice(opening.length), ({ points }) => points);
  // Where every unit is a bare name, only a price near the whole army's marks a title.
  const isLarge = (index: number, points: number): boolean =>
    firstWithBody < 0
      ? (index === 0 || points >= 500) &&
        points >= 0.9 * (units + sum(opening.slice(index + 1), (later) => (later.isLimit ? 0 : later.points)))
      : points >= units / 2;
  const candidates = opening.filter(({ points, isLimit }, index) => {
    const isBeforeLimit = opening[index + 1]?.isLimit === true;
    return isBeforeLimit || (!isLimit && index < priced.length - 1 && isLarge(index, points));
  });
  // A battle size in a language that is not known is the round figure after the title.
  const last = candidates.at(-1);
  const isRound = last && last.points >= 500 && last.points % 250 === 0 && !/ \p{Pd} /u.test(last.name);
  const title = candidates.at(isRound && candidates.length > 1 && !opening.some(({ isLimit }) => isLimit) ? -2 : -1);
  const unit = priced.slice(last ? priced.indexOf(last) + 1 : 0).find(({ isLimit }) => !isLimit);
  return { title: title?.block.head, firstUnit: unit ? blocks.indexOf(unit.block) : -1 };
}

function whyNotPlayed(lines: readonly Line[]): Refused | null {
  if (lines.some(({ text }) => OLDER_EDITION.test(text)))
    return refuse('edition', `It is a list for the 8th or 9th edition. ${WHAT_IS_PLAYED}`);
  const isOurs = lines.some(({ text }) => /faction keyword|^(?:battle size|strike force|incursion)\b/i.test(text));
  const unpriced = lines.filter(({ text, bullet }) => bullet === null && (/^[#+]/.test(text) || !readPriced(text)));
  const game = OTHER_GAMES.find(([sign]) => !isOurs && unpriced.some(({ text }) => sign.test(text)))?.[1];
  return game ? refuse('other-game', `It is a list for another game, ${game}. ${WHAT_IS_PLAYED}`) : null;
}

function readUnit({ head, body }: Block, section: number, hasLostIndents: boolean): WrittenUnit {
  const text = head.text.replace(SLOT, '');
  const priced = readPriced(text);
  const { count, name } = readCounted(priced?.name ?? text.replace(/:$/, ''));
  const unit: WrittenUnit = {
    name: clipped(name, MAX_NAME_LENGTH) || 'Unnamed unit',
    points: priced?.points ?? null,
    count,
    models: [],
    items: [],
    enhancement: null,
    isWarlord: false,
    attachment: null,
    isSupport: false,
    section,
  };
  readBody(unit, priced?.rest ?? '', body, hasLostIndents);
  return unit;
}

function sizeOf({ count, models }: WrittenUnit): number {
  return Math.max(
    count ?? 1,
    sum(models, (group) => group.count),
  );
}

function entriesIn({ items, models }: WrittenUnit): number {
  return items.length + sum(models, (group) => group.items.length + 1);
}

function whyTooLarge(units: readonly WrittenUnit[]): Refused | null {
  if (units.length > MAX_UNITS) return refuse('too-large', `A roster has at most ${MAX_UNITS} units.`);
  for (const unit of units) {
    if (sizeOf(unit) > MAX_MODELS_IN_UNIT)
      return refuse('too-large', `${unit.name}: A unit has at most ${MAX_MODELS_IN_UNIT} models.`);
    if (entriesIn(unit) > MAX_ITEMS_IN_UNIT)
      return refuse('too-large', `${unit.name}: A unit lists at most ${MAX_ITEMS_IN_UNIT} models and items.`);
  }
  if (sum(units, entriesIn) > MAX_ITEMS)
    return refuse('too-large', `A list names at most ${MAX_ITEMS} models and items.`);
  const isTooMany = sum(units, sizeOf) > MAX_MODELS_IN_ROSTER;
  return isTooMany ? refuse('too-large', `A roster has at most ${MAX_MODELS_IN_ROSTER} models.`) : null;
}

function lostIndents(blocks: readonly Block[]): boolean {
  const counted = blocks.flatMap(({ body }) => body).filter(({ text }) => readCounted(text).count !== null);
  const isFlat = counted.every(({ indent, bullet }) => bullet !== 'inner' && indent === counted[0]?.indent);
  return isFlat && counted.some(({ bullet }) => bullet === null) && counted.some(({ bullet }) => bullet !== null);
}

/** Reads the text that the official app, New Recruit or a tournament prints, in any of their layouts. */
export function readList(text: string): Result<WrittenList> {
  if (text.length > MAX_LIST_CHARACTERS)
    return refuse('too-large', `A list has at most ${MAX_LIST_CHARACTERS.toLocaleString('en')} characters.`);
  const lines = linesOf(text);
  if (lines.length > MAX_LINES) return refuse('too-large', `A list has at most ${MAX_LINES} lines of text.`);
  const notPlayed = whyNotPlayed(lines);
  if (notPlayed) return notPlayed;
  const blocks = blocksOf(lines);
  const { title, firstUnit } = findOpening(blocks);
  if (firstUnit < 0) return NO_UNITS;
  const crowded = blocks.slice(firstUnit).find(({ body }) => body.length > MAX_ITEMS_IN_UNIT);
  if (crowded) return refuse('too-large', `A unit lists at most ${MAX_ITEMS_IN_UNIT} models and items.`);

  const above = blocks.slice(0, firstUnit);
  const header = above.map(({ head }) => head).filter((line) => line === title || !ATTACHED.test(line.text));
  const skipped: Line[] = above.flatMap(({ head, body }) => (/^[+&]/.test(head.text) ? [] : body));
  const found: (Block & { section: number })[] = [];
  let section = 0;
  for (const block of blocks.slice(firstUnit)) {
    const { head, body } = block;
    const isTitling = isHeading(head.text) || ATTACHED.test(head.text);
    // A list sent as several messages has a name and a time in the middle of a unit.
    const isInterruption = /\d:\d\d/.test(head.text);
    if (priceOf(block) !== null || (body.length > 0 && !isTitling && !isInterruption && !SIGNATURE.test(head.text)))
      found.push({ head, body: [...body], section });
    else if (isInterruption) {
      skipped.push(head);
      found.at(-1)?.body.push(...body);
    } else {
      if (/^\W*total\b/i.test(head.text)) header.push(head);
      else if (isTitling) section++;
      else if (!SIGNATURE.test(head.text) && !SETTING.test(head.text)) skipped.push(head);
      skipped.push(...body);
    }
  }
  const isPlainlyUnit = ({ head, body }: Block): boolean =>
    readPriced(head.text)?.isPlainlyPoints || [head, ...body].some(({ text }) => readCounted(text).count !== null);
  if (!found.some(isPlainlyUnit)) return NO_UNITS;

  const hasLostIndents = lostIndents(found);
  const units = found.slice(0, MAX_UNITS + 1).map((block) => readUnit(block, block.section, hasLostIndents));
  const isEleventh =
    units.some(({ attachment, isSupport }) => isSupport || (attachment && !('others' in attachment))) ||
    lines.some((line) => line !== title && ELEVENTH.test(line.text)) ||
    header.map(({ text }) => readPriced(text)).some((price) => price && isDetachmentPrice(price));
  return (
    whyTooLarge(units) ??
    ok({
      ...readHeader(header, title),
      edition: isEleventh ? '11th' : '10th',
      units,
      skipped: skipped.map(({ number, text }): SkippedLine => ({ number, text })),
    })
  );
}
