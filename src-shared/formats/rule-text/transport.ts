import { unitRulesSchema, type Transport } from '../../tabletop/army/unit-rules';
import { itemsOf, splitKeywords, titleCase, type Vocabulary } from './keywords';
import { MAX_READ_LENGTH, sentencesOf } from './sentences';

const CAPACITY = /^this \w+ has a transport capacity of (\d+) (.*?) ?models?\b(?: \(excluding ([^)]+)\))?(.*)$/;
const BULKY = /^(?:each |the )?(.+?)(?: models?)? takes? up the space of (\d+) models(.*)$/;
const BARRED = /^(?:it|this \w+) cannot transport ([^(]+?)(?: models?)?( \(.*)?$/;
const NOT_A_KEYWORD = /\b(?:model|unit|with|non|that|characteristic|more)s?\b|\d/;

function keywordsIn(list: string): string[] | undefined {
  const items = itemsOf(list.replace(/ models?$/, ''));
  return items.some((item) => NOT_A_KEYWORD.test(item)) ? undefined : items.map(titleCase);
}

/** A transport's capacity. Where it is not whole, the text holds an exception that the player must apply. */
export function readTransport(
  text: string,
  vocabulary: Vocabulary,
): { transport: Transport; isWhole: boolean } | undefined {
  if (!/transport capacity/i.test(text)) return undefined;
  const [first = '', ...others] = sentencesOf(text.slice(0, MAX_READ_LENGTH));
  const [, capacity, who = '', excluded = '', more = ''] = CAPACITY.exec(first) ?? [];
  if (capacity === undefined) return undefined;

  // Given a choice of passengers, it asks only for what they have in common.
  const choices = itemsOf(who.replace(/<[^>]*>/g, '')).map((choice) =>
    splitKeywords(choice, vocabulary).map(({ keyword }) => keyword),
  );
  const extra = /^ and (\d+) (.+?) models?$/.exec(more);
  const isExtraPassenger = extra !== null && /\b(?:infantry|character)\b/.test(extra[2] ?? '');
  if (isExtraPassenger) choices.push(splitKeywords(extra[2] ?? '', vocabulary).map(({ keyword }) => keyword));
  // In "Light or Heavy Infantry", the last keyword belongs to both.
  const isShortened = choices.length > 1 && choices[0]?.length === 1 && !isExtraPassenger;
  const keywords = isShortened
    ? (choices.at(-1) ?? []).slice(1)
    : (choices[0] ?? []).filter((keyword) => choices.every((choice) => choice.includes(keyword)));
  const barred = keywordsIn(excluded);
  const transport: Transport = {
    capacity: Number(capacity) + Number(isExtraPassenger ? extra[1] : 0),
    keywords,
    barred: barred ?? [],
    bulky: [],
  };
  let isWhole =
    more === '' && choices.length <= 1 && barred !== undefined && !who.includes('<') && text.length <= MAX_READ_LENGTH;

  for (const clause of others.flatMap((sentence) => sentence.split(/,? and (?=each )/))) {
    const [, large = '', places, proviso] = BULKY.exec(clause) ?? [];
    const [, banned = '', exception] = BARRED.exec(clause) ?? [];
    const named = keywordsIn(large || banned) ?? [];
    if (places) transport.bulky.push(...named.map((keyword) => ({ keyword, places: Number(places) })));
    else transport.barred.push(...named);
    isWhole &&= named.length > 0 && !proviso && !exception;
  }
  return unitRulesSchema.shape.transport.safeParse(transport).success ? { transport, isWhole } : undefined;
}
