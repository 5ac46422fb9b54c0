import type { Change, Modifier } from '../rules/modifier';

/** What a player can add to a shot by hand, for the rules that the engine does not apply itself. */
export const HAND_MODIFIERS = {
  'hit+1': { what: 'hit-roll', op: 'add', value: 1, log: '+1 to hit' },
  'hit-1': { what: 'hit-roll', op: 'add', value: -1, log: '-1 to hit' },
  'hit-ones': { what: 'hit-reroll', op: 'grant', value: 'ones', log: 're-roll hits of 1' },
  'hit-failed': { what: 'hit-reroll', op: 'grant', value: 'failed', log: 're-roll misses' },
  'hit-fish': { what: 'hit-reroll', op: 'grant', value: 'nonCritical', log: 're-roll all but critical hits' },
  'hit-critical-5': { what: 'critical-hit', op: 'set', value: 5, log: 'critical hits on 5+' },
  'wound+1': { what: 'wound-roll', op: 'add', value: 1, log: '+1 to wound' },
  'wound-1': { what: 'wound-roll', op: 'add', value: -1, log: '-1 to wound' },
  'wound-ones': { what: 'wound-reroll', op: 'grant', value: 'ones', log: 're-roll wounds of 1' },
  'wound-failed': { what: 'wound-reroll', op: 'grant', value: 'failed', log: 're-roll failed wounds' },
  'wound-fish': { what: 'wound-reroll', op: 'grant', value: 'nonCritical', log: 're-roll all but critical wounds' },
  'wound-critical-5': { what: 'critical-wound', op: 'set', value: 5, log: 'critical wounds on 5+' },
  'ap-better': { what: 'ap', op: 'add', value: -1, log: 'AP improved by 1' },
  'ap-worse': { what: 'ap', op: 'add', value: 1, log: 'AP worsened by 1' },
  cover: { what: 'cover', op: 'grant', value: true, log: 'target has cover' },
  'damage-1': { what: 'damage', op: 'add', value: -1, log: '-1 damage' },
  'damage-halved': { what: 'damage', op: 'divide', value: 2, log: 'damage halved' },
} as const satisfies Record<string, Change>;

export type HandModifier = keyof typeof HAND_MODIFIERS;

export const HAND_MODIFIER_IDS = Object.keys(HAND_MODIFIERS) as HandModifier[];

export function handModifiers(picked: readonly HandModifier[]): Modifier[] {
  return HAND_MODIFIER_IDS.filter((id) => picked.includes(id)).map((id) => {
    const change = HAND_MODIFIERS[id];
    return { ...change, source: 'By hand', log: `By hand: ${change.log}` };
  });
}
