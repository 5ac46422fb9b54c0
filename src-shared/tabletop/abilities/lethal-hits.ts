import { defineKeyword } from './definition';

export const lethalHits = defineKeyword({
  id: 'lethal-hits',
  name: 'Lethal Hits',
  badge: '[LH]',
  text: 'A critical hit wounds without a Wound roll.',
  modify: () => [{ what: 'lethal', op: 'grant', value: true, log: 'Lethal Hits: critical hits wound automatically' }],
});
