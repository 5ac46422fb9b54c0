import { best } from '../../lists';
import { wordsOf } from '../roster-file/names';

export interface Member {
  name: string;
  min: number;
  max: number;
}

/** The item whose name shares most words with `name`, if any shares one. "Crewman" and "Crewmen" are one word. */
export function nearest<T>(name: string, items: readonly T[], nameOf: (item: T) => string): T | undefined {
  const wordsIn = (text: string): string[] => wordsOf(text).map((word) => word.replace(/men$/, 'man'));
  const wanted = new Set(wordsIn(name));
  const likeness = (item: T): number => {
    const words = wordsIn(nameOf(item));
    return words.filter((word) => wanted.has(word)).length / (words.length + wanted.size || 1);
  };
  const found = best(items, likeness);
  return found !== undefined && likeness(found) > 0 ? found : undefined;
}

/** Reads rows such as "4-9 Raiders" and "1 Herder and 10 Hounds". After an "OR" row comes another way to build the unit. */
export function membersIn(rows: readonly string[]): Member[] {
  const members = new Map<string, Member>();
  let isAlternative = false;
  for (const row of rows.flatMap((text) => text.split('\n'))) {
    if (/^or:?$/i.test(row)) isAlternative = true;
    const isOneOf = row.startsWith('■') && members.size > 0;
    for (const part of row.replace(/^■ /, '').split(/(?:,| and|, and) (?=\d)/)) {
      const [, least, most, title] = /^(\d+)(?: ?\p{Pd} ?(\d+))? (.+)$/u.exec(part) ?? [];
      if (title === undefined || /^models? maximum/i.test(title)) continue;
      const name = title.replace(/ \p{Pd} epic hero.*|[*.]$/iu, '').slice(0, 200);
      const key = wordsOf(name).join(' ');
      const known = members.get(key);
      const max = Math.max(Number(most ?? least), known?.max ?? 1);
      members.set(
        key,
        known
          ? { ...known, max }
          : { name, min: isAlternative || (isOneOf && part === row.slice(2)) ? 0 : Number(least), max },
      );
    }
  }
  return [...members.values()];
}

export interface Loadout {
  /** Empty where it is for every model. */
  who: string;
  items: { name: string; count: number }[];
}

/** Reads "Every Raider is equipped with: harpoon; 2 knives." */
export function loadoutsIn(text: string): Loadout[] {
  return text.split(/\n|\.(?!\d)/).flatMap((sentence) => {
    const [subject = '', list] = sentence
      .trim()
      .split(/ (?:is|are)(?: each| both| additionally)? equipped with ?:? ?/i);
    if (list === undefined) return [];
    const who = subject.replace(/^(?:the|every|each|this|all|an?)(?: other)? /i, '').replace(/^(?:models?|unit)$/i, '');
    const items = list.split(list.includes(';') ? ';' : ',').map((item) => {
      const [, count = '1', name = ''] = /^(?:(\d+) )?(.*)$/.exec(item.trim()) ?? [];
      return { name, count: Number(count) };
    });
    return [{ who, items: items.filter(({ name }) => name !== '' && !/^nothing$/i.test(name)) }];
  });
}

/** The number of models that a row of prices is for: "10 models", or "1 Herder and 10 Hounds". */
export function modelsPriced(description: string): number {
  return [...description.replace(/\(.*/, '').matchAll(/(?:^|, | and )(\d+) /g)].reduce(
    (total, [, count]) => total + Number(count),
    0,
  );
}
