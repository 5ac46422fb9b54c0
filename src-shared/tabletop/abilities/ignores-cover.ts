import { defineKeyword } from './definition';

export const ignoresCover = defineKeyword({
  id: 'ignores-cover',
  name: 'Ignores Cover',
  badge: '[IC]',
  text: 'The target gains nothing from cover.',
  modify: () => [{ what: 'no-cover', op: 'grant', value: true, log: 'Ignores Cover: no benefit from cover' }],
});
