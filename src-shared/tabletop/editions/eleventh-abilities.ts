import { within } from '../../geometry/tolerance';
import type { AbilityContext, AbilityRevision } from '../rules/ability-context';
import type { Change } from '../rules/modifier';

export const HEAVY_MOVE = 3;

/** 11-WPN-HEAVY */
function heavy({ range, attacker: { stationary, moved, isUnsteady } }: AbilityContext): Change[] {
  const isBraced = moved === undefined ? stationary : within(moved, HEAVY_MOVE);
  if (!isBraced || isUnsteady || range === 'melee') return [];
  return [{ what: 'hit-roll', op: 'add', value: 1, log: 'Heavy: +1 to hit' }];
}

/** 11-WPN-INDIRECT */
function indirectFire({ attacker, target }: AbilityContext): Change[] {
  if (!target.isUnseen) return [];
  const lowest = attacker.stationary && target.isSpotted ? 4 : 6;
  const log = `Indirect Fire: 1 to ${lowest - 1} miss, no re-rolls, target has cover`;
  return [
    { what: 'lowest-hit', op: 'set', value: lowest, log },
    { what: 'no-hit-reroll', op: 'grant', value: true },
    { what: 'cover', op: 'grant', value: true },
  ];
}

export const ELEVENTH_ABILITIES: Record<string, AbilityRevision> = {
  'devastating-wounds': {
    text: 'A critical wound allows no save. It lands after its pool’s other attacks, as mortal wounds on one model, and is not reduced.',
  },
  hazardous: {
    text: 'After attacking, each such weapon has one chance in three of dealing a mortal wound to its unit, or 3 to Monsters and Vehicles.',
  },
  heavy: {
    text: `Adds 1 to the Hit roll if the unit is unengaged, was not set up this turn, and no model has moved more than ${HEAVY_MOVE}".`,
    modify: heavy,
  },
  'ignores-cover': { text: 'The target gains nothing from cover or Stealth.' },
  'indirect-fire': {
    text: 'Can be fired at an unseen unit, which has cover. Only a 6 hits, or 4 and up if the firer stood still and a friend sees the target. No hit is re-rolled.',
    modify: indirectFire,
  },
  'lethal-hits': { text: 'A critical hit may wound without a Wound roll, or roll in the hope of a critical wound.' },
  precision: { text: 'A pool of attacks may go to one Character in the target, until that model is slain.' },
  psychic: {
    text: 'Ignores cover and every other penalty to hit. Counts as a psychic attack, which some defences look for.',
    modify: () => [{ what: 'no-hit-penalty', op: 'grant', value: true, log: 'Psychic: no penalty to hit' }],
  },
};
