import { defineKeyword } from './definition';

export const hazardous = defineKeyword({
  id: 'hazardous',
  name: 'Hazardous',
  badge: '[HZ]',
  text: 'After shooting, each such weapon has one chance in six of dealing 3 mortal wounds to a model that carries one.',
  traits: ['risky'],
});
