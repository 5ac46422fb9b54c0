import { fixed } from '../../dice/expression';
import { plural } from '../../text';
import { defineKeyword } from './definition';

export const blast = defineKeyword({
  id: 'blast',
  name: 'Blast',
  badge: '[B]',
  text: 'One more attack for every full five models in the target. Never fired at a unit that is engaged with your army.',
  traits: ['never-at-engaged'],
  modify: ({ target }) => {
    const extra = Math.floor(target.modelCount / 5);
    if (extra === 0) return [];
    return [{ what: 'attacks', op: 'add', value: fixed(extra), log: `Blast: +${plural(extra, 'attack')}` }];
  },
});
