import { defineKeyword } from './definition';

export const indirectFire = defineKeyword({
  id: 'indirect-fire',
  name: 'Indirect Fire',
  badge: '[IF]',
  text: 'Can be fired at a unit that nobody in the firing unit sees: at -1 to hit, missing on 1 to 3, and the target has cover.',
  traits: ['needs-no-sight'],
  modify: ({ target }) =>
    target.isUnseen
      ? [
          { what: 'hit-roll', op: 'add', value: -1, log: 'Indirect Fire: -1 to hit, 1 to 3 miss, target has cover' },
          { what: 'lowest-hit', op: 'set', value: 4 },
          { what: 'cover', op: 'grant', value: true },
        ]
      : [],
});
