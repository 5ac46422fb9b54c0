import { defineKeyword } from './definition';

export const pistol = defineKeyword({
  id: 'pistol',
  name: 'Pistol',
  badge: '[P]',
  text: 'Can be fired at a unit in Engagement Range. A model that is no Monster or Vehicle fires its Pistols or its other guns, never both.',
  traits: ['sidearm'],
});
