import { defineKeyword } from './definition';

export const devastatingWounds = defineKeyword({
  id: 'devastating-wounds',
  name: 'Devastating Wounds',
  badge: '[DW]',
  text: 'A critical wound allows no save. It lands after all other attacks, as mortal wounds on one model.',
  modify: () => [
    { what: 'devastating', op: 'grant', value: true, log: 'Devastating Wounds: critical wounds allow no save' },
  ],
});
