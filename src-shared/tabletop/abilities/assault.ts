import { defineKeyword } from './definition';

export const assault = defineKeyword({
  id: 'assault',
  name: 'Assault',
  badge: '[A]',
  text: 'Can be fired in a turn in which the unit Advanced.',
  traits: ['fires-after-advance'],
});
