import { defineKeyword } from './definition';

export const lance = defineKeyword({
  id: 'lance',
  name: 'Lance',
  badge: '[L]',
  text: 'Adds 1 to the Wound roll in a turn in which the unit charged.',
  modify: ({ attacker }) =>
    attacker.charged ? [{ what: 'wound-roll', op: 'add', value: 1, log: 'Lance: +1 to wound' }] : [],
});
