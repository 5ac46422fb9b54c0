import { wholeNumber } from '../../fields';
import { plural } from '../../text';
import { defineAbility } from './definition';
import { attacksPerFiveModels } from './per-five-models';

export const cleave = defineAbility({
  id: 'cleave',
  params: { each: wholeNumber('Cleave', 1, 20) },
  read: (text) => {
    const match = /^cleave ?(\d+)$/.exec(text);
    return match && { each: Number(match[1]) };
  },
  since: () => '11th',
  print: ({ each }) => `Cleave ${each}`,
  badge: ({ each }) => `[CL ${each}]`,
  text: ({ each }) =>
    `${plural(each, 'more attack')} for every full five models in the target, if all of the weapon’s attacks go to that unit.`,
  modify: ({ each }, context) => (context.splits ? [] : attacksPerFiveModels('Cleave', each, context)),
  strength: ({ each }) => each,
});
