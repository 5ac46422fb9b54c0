import { defineKeyword } from './definition';
import { pistol } from './pistol';

/** 11-WPN-CLOSE: Pistol under another name. */
export const closeQuarters = {
  ...defineKeyword({
    id: 'close-quarters',
    name: 'Close-quarters',
    badge: '[CQ]',
    text: `The same as Pistol. ${pistol.text({})}`,
    traits: ['sidearm'],
  }),
  since: () => '11th' as const,
};
