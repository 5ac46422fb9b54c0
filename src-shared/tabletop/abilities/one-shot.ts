import { defineKeyword } from './definition';

export const oneShot = defineKeyword({
  id: 'one-shot',
  name: 'One Shot',
  badge: '[1×]',
  text: 'Can be fired once in a battle.',
  traits: ['once-a-battle'],
});
