import { defineKeyword } from './definition';

export const torrent = defineKeyword({
  id: 'torrent',
  name: 'Torrent',
  badge: '[T]',
  text: 'Every attack hits without a roll, so none is a critical hit.',
  modify: () => [{ what: 'auto-hit', op: 'grant', value: true, log: 'Torrent: hits automatically' }],
});
