import { defineKeyword } from './definition';

export const heavy = defineKeyword({
  id: 'heavy',
  name: 'Heavy',
  badge: '[H]',
  text: 'Adds 1 to the Hit roll if the unit remained stationary this turn. Moving carries no penalty.',
  modify: ({ attacker }) =>
    attacker.stationary ? [{ what: 'hit-roll', op: 'add', value: 1, log: 'Heavy: +1 to hit' }] : [],
});
