import { defineKeyword } from './definition';

export const precision = defineKeyword({
  id: 'precision',
  name: 'Precision',
  badge: '[PR]',
  text: 'Wounding attacks go to the Character who leads the target.',
  modify: () => [{ what: 'precision', op: 'grant', value: true, log: 'Precision: may pick out a leader' }],
});
