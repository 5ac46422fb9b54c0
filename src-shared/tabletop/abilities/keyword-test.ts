import { hasKeyword } from '../rules/keywords';

// A test names the units that a rule is for: "Vehicle", "Monster/Vehicle", or all others, "non-Monster/Vehicle".
const NOT = 'non-';

function capitalised(words: string): string {
  return words.replace(/(?<=^|[ /])\p{L}/gu, (letter) => letter.toUpperCase());
}

/** The text is in lower case, with hyphens turned to spaces. */
export function readKeywordTest(text: string): string {
  const keywords = text.split('/').map((keyword) => keyword.trim().replace(/^non /, ''));
  return `${text.startsWith('non ') ? NOT : ''}${capitalised(keywords.join('/'))}`;
}

export function isNegated(test: string): boolean {
  return test.startsWith(NOT);
}

export function shortKeywordTest(test: string): string {
  return test.slice(0, 3 + (isNegated(test) ? NOT.length : 0));
}

export function passesKeywordTest(test: string, keywords: readonly string[]): boolean {
  const spaced = keywords.map((word) => word.replaceAll('-', ' '));
  const wanted = test.slice(isNegated(test) ? NOT.length : 0).split('/');
  return hasKeyword(spaced, ...wanted) !== isNegated(test);
}
