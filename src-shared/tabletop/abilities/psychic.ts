import { defineKeyword } from './definition';

export const psychic = defineKeyword({
  id: 'psychic',
  name: 'Psychic',
  badge: '[PS]',
  text: 'Counts as a psychic attack, which some defences look for.',
  reminder: 'Defences against psychic attacks are not counted.',
});
