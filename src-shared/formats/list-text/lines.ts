import { unmangled } from '../roster-file/decode';
import { POINTS } from './vocabulary';

export interface Line {
  number: number;
  indent: number;
  /** `inner` is a mark that means the second level whatever the indent. `dot` is BattleScribe's. */
  bullet: 'outer' | 'inner' | 'dot' | null;
  /** Without its bullet. */
  text: string;
}

const MAX_LINE_LENGTH = 2000;

/** An older encoding has no hollow bullet, and leaves a question mark in its place. */
const BULLET = /^(?:([•●·∙‣▪■] ?|[-*–] )|([◦○∘▫\ufffd] ?|[?o] (?=\d)|\+ (?=\d+x ))|(\. )+)(?=\S)/;

const OPENS_QUOTE = /^\s*["“„«](?:[^"”“»]|"")*$/;

function withoutQuotes(text: string): string {
  const quoted = /^(["“„«'‘`]{1,3})([^]*?)["”“»'’`]{1,3}$/.exec(text);
  if (!quoted?.[2]) return text;
  // A spreadsheet doubles the quote marks inside a cell that it wraps.
  return quoted[1] === '"' ? quoted[2].replaceAll('""', '"') : quoted[2];
}

function readLine(raw: string, number: number): Line {
  const bare = raw
    .replace(/^\s?(?:>+(?:\s|$))+/, '')
    .replace(/^\s*(?:```|~~~)(?:[a-z]*\s*$)?|```|\*\*|__|\|\||\\(?=[-+*#.()[\]_])/g, '')
    .replaceAll('\t', '    ');
  const text = withoutQuotes(bare.trim())
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\])])["”“»]$/, '');
  const [mark = '', outer, inner] = BULLET.exec(text) ?? [];
  const bullet = mark === '' ? null : outer ? 'outer' : inner ? 'inner' : 'dot';
  const indent = bullet === 'dot' ? mark.length : bare.length - bare.trimStart().length;
  return { number, indent, bullet, text: text.slice(mark.length).trim() };
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/);
}

/** The lines that say something, without what a chat, a mail, a terminal or a spreadsheet puts round them. */
export function linesOf(text: string): Line[] {
  const plain = unmangled(text)
    .replace(/\p{Cc}\[[\d;]{0,20}m|[^\P{Cc}\t\n\r]|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu, '')
    .normalize('NFC')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
  const lines = splitLines(plain).flatMap((raw, index) =>
    /[\p{L}\p{N}]/u.test(raw) ? [{ raw: raw.slice(0, MAX_LINE_LENGTH), index }] : [],
  );
  // Quote marks round the whole list open on one line and close on another.
  const last = lines.at(-1);
  const first = lines.find(
    ({ raw }, place) => OPENS_QUOTE.test(raw) || (place === 0 && /^\s*(?:['‘]|`(?!`)|"{3})/.test(raw)),
  );
  if (first && last && /["”“»'’`]$/.test(plain.trimEnd().slice(-1))) {
    first.raw = first.raw.replace(/^\s*(?:"{3}|["“„«'‘`])/, '');
    last.raw = last.raw.trimEnd().replace(/["”“»'’`]{1,3}$/, '');
  }
  return lines.map(({ raw, index }) => readLine(raw, index + 1)).filter((line) => line.text !== '');
}

export function readNumber(text: string): number {
  return Number(text.replace(/\.0$/, '').replace(/\D/g, ''));
}

export interface Priced {
  name: string;
  points: number;
  /** False where the word after the figure is not one known to mean points. */
  isPlainlyPoints: boolean;
  /** What follows the price, without its colon. */
  rest: string;
}

const PRICE =
  /[([] ?\+?(\d{1,3}(?:[,. '’]\d{3})+|\d{1,7}(?:\.0)?) ?(\p{L}[\p{L} ]{0,40})?\.?(?:,[^()[\]]{0,60})?[)\]]/gu;

/** As in "[3 Tide Points, 90 pts]". */
const OTHER_COSTS_FIRST = /\[(?:\d{1,3} ?\p{L}[\p{L} ]{0,40}, ){1,3}(?=\d[\d,.]{0,8} ?pts\])/u;

const DASHED_PRICE = / \p{Pd} (\d{1,3}(?:[,. ]\d{3})+|\d{1,7}) ?(pts?|points?)$/giu;

/** A name and its price, as in "Brine Guard (90 points)" or "Brine Guard [90 pts]: Salt rifle". */
export function readPriced(line: string): Priced | null {
  const text = line.replace(OTHER_COSTS_FIRST, '[');
  const prices = [...text.matchAll(PRICE), ...text.matchAll(DASHED_PRICE)].map((match) => {
    const { 0: whole, 1: figure = '', 2: word = '', index } = match;
    return { index, figure, word: word.trim(), after: text.slice(index + whole.length).trim() };
  });
  // Anything else after a price is the player's own remark.
  const price =
    prices.find(({ after, word }) => /^(?::|[+#= ]*$)/.test(after) && !/^(?:models?|cp)$/i.test(word)) ??
    prices.find(({ word }) => POINTS.test(word));
  if (!price) return null;
  return {
    name: text.slice(0, price.index).replace(/[ :\p{Pd}]{1,4}$/u, ''),
    points: readNumber(price.figure),
    isPlainlyPoints: POINTS.test(price.word),
    rest: price.after.startsWith(':') ? price.after.slice(1).trim() : '',
  };
}

/** "3x Brine Guard" as its number and its name. */
export function readCounted(text: string): { count: number | null; name: string } {
  const [whole = '', count] = /^(\d+) ?[x×] (?=\S)/i.exec(text) ?? [];
  return { count: count === undefined ? null : Number(count), name: text.slice(whole.length) };
}

/** "Label: value", split at the first colon. */
export function readLabelled(text: string): { label: string; value: string } | null {
  const colon = text.indexOf(':');
  return colon < 1 ? null : { label: text.slice(0, colon).trim(), value: text.slice(colon + 1).trim() };
}

/** Splits at the commas that are outside brackets. */
export function splitItems(text: string): string[] {
  const items: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if ('(['.includes(character)) depth++;
    else if (')]'.includes(character)) depth = Math.max(0, depth - 1);
    else if (character === ',' && depth === 0) {
      items.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...items, text.slice(start)].map((item) => item.trim()).filter((item) => item !== '');
}
