import { defineKeyword } from './definition';

export const twinLinked = defineKeyword({
  id: 'twin-linked',
  name: 'Twin-linked',
  badge: '[TL]',
  text: 'Failed Wound rolls are rolled again.',
  modify: () => [{ what: 'wound-reroll', op: 'grant', value: 'failed', log: 'Twin-linked: re-roll wounds' }],
});
