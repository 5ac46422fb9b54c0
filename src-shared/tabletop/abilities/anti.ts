import { nameSchema, wholeNumber } from '../../fields';
import { hasKeyword } from '../rules/keywords';
import { defineAbility } from './definition';

function capitalised(words: string): string {
  return words.replace(/(?<=^|[ /])\p{L}/gu, (letter) => letter.toUpperCase());
}

export const anti = defineAbility({
  id: 'anti',
  params: { keyword: nameSchema, roll: wholeNumber('The roll of an Anti ability', 2, 6) },
  read: (text) => {
    // A negated keyword belongs to 11th edition. Read as a keyword, it would match nothing and say nothing.
    const match = /^anti (?!non )(.+?) ?(\d)\+?$/.exec(text);
    return match && { keyword: capitalised(match[1] ?? ''), roll: Number(match[2]) };
  },
  print: ({ keyword, roll }) => `Anti-${keyword} ${roll}+`,
  badge: ({ keyword, roll }) => `[Anti-${keyword.slice(0, 3)} ${roll}+]`,
  text: ({ keyword, roll }) =>
    `Against a ${keyword} unit, a natural Wound roll of ${roll} or more is a critical wound.`,
  modify: ({ keyword, roll }, { target }) => {
    // The keyword lost its hyphens when it was read, and a few datasheets name two, as in "Monster/Vehicle".
    const spaced = target.keywords.map((word) => word.replaceAll('-', ' '));
    if (!hasKeyword(spaced, ...keyword.split('/'))) return [];
    return [{ what: 'critical-wound', op: 'set', value: roll, log: `Anti-${keyword}: critical wounds on ${roll}+` }];
  },
});
