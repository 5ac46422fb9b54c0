import { wholeNumber } from '../../fields';
import { plural } from '../../text';
import { defineAbility } from './definition';
import { attacksPerFiveModels } from './per-five-models';

export const blast = defineAbility({
  id: 'blast',
  params: { each: wholeNumber('Blast', 1, 20).optional() },
  read: (text) => {
    const match = /^blast(?: ?(\d+))?$/.exec(text);
    return match && (match[1] ? { each: Number(match[1]) } : {});
  },
  since: ({ each }) => (each ? '11th' : '10th'),
  print: ({ each }) => (each ? `Blast ${each}` : 'Blast'),
  badge: ({ each }) => (each ? `[B ${each}]` : '[B]'),
  text: ({ each = 1 }) =>
    `${plural(each, 'more attack')} for every full five models in the target. Never fired at a unit that is engaged with your army.`,
  traits: ['never-at-engaged'],
  modify: ({ each = 1 }, context) => attacksPerFiveModels('Blast', each, context),
  strength: ({ each = 1 }) => each,
});
