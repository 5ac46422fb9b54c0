import { wholeNumber } from '../../fields';
import { within } from '../../geometry/tolerance';
import { defineAbility } from './definition';

const USUAL_DISTANCE = 12;

export const conversion = defineAbility({
  id: 'conversion',
  params: { beyond: wholeNumber('The distance of Conversion', 1, 999) },
  read: (text) => {
    const match = /^conversion(?: ?(\d+)"?)?$/.exec(text);
    return match && { beyond: Number(match[1] ?? USUAL_DISTANCE) };
  },
  print: ({ beyond }) => (beyond === USUAL_DISTANCE ? 'Conversion' : `Conversion ${beyond}`),
  badge: ({ beyond }) => `[C ${beyond}"]`,
  text: ({ beyond }) => `Against a target more than ${beyond}" away, a hit with a natural 4 or more is a critical hit.`,
  modify: ({ beyond }, { distance }) =>
    within(distance, beyond)
      ? []
      : [
          {
            what: 'critical-if-hit',
            op: 'set',
            value: 4,
            log: `Conversion: hits of 4+ are critical (beyond ${beyond}")`,
          },
        ],
  ring: ({ beyond }) => ({
    radius: beyond,
    isHalfRange: false,
    tooltip: `Beyond ${beyond}" - Conversion: hits of 4+ are critical`,
  }),
  strength: ({ beyond }) => -beyond,
});
