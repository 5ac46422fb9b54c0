import { nameSchema, wholeNumber } from '../../fields';
import { defineAbility } from './definition';
import { isNegated, passesKeywordTest, readKeywordTest, shortKeywordTest } from './keyword-test';

export const anti = defineAbility({
  id: 'anti',
  params: { keyword: nameSchema, roll: wholeNumber('The roll of an Anti ability', 2, 6) },
  read: (text) => {
    const match = /^anti (.+?) ?(\d)\+?$/.exec(text);
    return match && { keyword: readKeywordTest(match[1] ?? ''), roll: Number(match[2]) };
  },
  since: ({ keyword }) => (isNegated(keyword) ? '11th' : '10th'),
  print: ({ keyword, roll }) => `Anti-${keyword} ${roll}+`,
  badge: ({ keyword, roll }) => `[Anti-${shortKeywordTest(keyword)} ${roll}+]`,
  text: ({ keyword, roll }) =>
    `Against a ${keyword} unit, a natural Wound roll of ${roll} or more is a critical wound.`,
  modify: ({ keyword, roll }, { target }) =>
    passesKeywordTest(keyword, target.keywords)
      ? [{ what: 'critical-wound', op: 'set', value: roll, log: `Anti-${keyword}: critical wounds on ${roll}+` }]
      : [],
});
