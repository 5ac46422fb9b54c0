import { defineKeyword } from './definition';

export const extraAttacks = defineKeyword({
  id: 'extra-attacks',
  name: 'Extra Attacks',
  badge: '[EA]',
  text: 'Strikes in addition to one other melee weapon of its model.',
  traits: ['extra'],
});
