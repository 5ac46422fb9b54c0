import { nameKey } from '../roster-file/names';

/** Keywords that any faction's rules may name. A faction's own are learnt from the unit that has the rule. */
const COMMON = (
  'Aircraft,Battleline,Beast,Chaos,Character,Daemon,Epic Hero,Fly,Fortification,Imperium,Infantry,Monster,' +
  'Mounted,Psyker,Swarm,Titanic,Towering,Transport,Vehicle,Walker'
).split(',');
const entryOf = (keyword: string): [string, string] => [nameKey(keyword), keyword];
const COMMON_ENTRIES = COMMON.map(entryOf);
const LONGEST_KEYWORD = 5;

/** Keywords by their name keys. */
export type Vocabulary = ReadonlyMap<string, string>;

export function vocabularyOf(keywords: readonly string[]): Vocabulary {
  return new Map([...COMMON_ENTRIES, ...keywords.map(entryOf)]);
}

export function titleCase(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?<=^|[ -])(?!(?:of|the|with|in|on|and)\b.)\p{L}/gu, (letter) => letter.toUpperCase());
}

/** Parts "salt warden infantry" into its keywords. A run of unknown words is taken for one keyword. */
export function splitKeywords(text: string, vocabulary: Vocabulary): { keyword: string; isKnown: boolean }[] {
  const words = text.split(' ').filter((word) => word !== '');
  const parts: { keyword: string; isKnown: boolean }[] = [];
  while (words.length > 0) {
    let length = Math.min(LONGEST_KEYWORD, words.length);
    const known = (): string | undefined => vocabulary.get(nameKey(words.slice(0, length).join(' ')));
    while (length > 1 && !known()) length--;
    const keyword = known();
    const taken = titleCase(words.splice(0, length).join(' '));
    const last = parts.at(-1);
    if (!keyword && last && !last.isKnown) last.keyword += ` ${taken}`;
    else parts.push({ keyword: keyword ?? taken, isKnown: keyword !== undefined });
  }
  return parts;
}

export function itemsOf(list: string): string[] {
  return list.split(/,? (?:and\/or|and|or) |, /).filter((item) => item !== '');
}

/** The known keywords of a list such as "monsters and vehicles". Undefined if any item is something else. */
export function keywordsListed(list: string, vocabulary: Vocabulary): string[] | undefined {
  const keywords = itemsOf(list.replace(/ (?:units?|models?)\b/g, '')).map((item) => vocabulary.get(nameKey(item)));
  return keywords.every((keyword) => keyword !== undefined) ? keywords : undefined;
}
