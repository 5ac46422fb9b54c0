import type { Allocatable, Edition } from '../rules/edition';
import type { ModifierOf } from '../rules/modifier';
import { TENTH_PLAY } from './tenth-play';

/** MOD-1: set, divide, multiply, then add and subtract, rounding up once at the end. */
function modify(base: number, modifiers: readonly ModifierOf<'damage'>[]): number {
  let value = base;
  for (const change of modifiers) if (change.op === 'set') value = change.value;
  for (const change of modifiers) if (change.op === 'divide') value /= change.value;
  for (const change of modifiers) if (change.op === 'multiply') value *= change.value;
  for (const change of modifiers) if (change.op === 'add') value += change.value;
  return Math.ceil(value);
}

/** ATK-6, ATK-7: leaders come last and wounded models first. */
function allocationOrder<Model extends Allocatable>(models: readonly Model[]): readonly Model[] {
  const turn = ({ isLeader, woundsLost }: Model): number => (isLeader ? 2 : 0) + (woundsLost > 0 ? 0 : 1);
  const isInOrder = models.every((model, place) => place === 0 || turn(models[place - 1] ?? model) <= turn(model));
  return isInOrder ? models : models.toSorted((a, b) => turn(a) - turn(b));
}

export const tenthEdition: Edition = {
  id: '10th',
  modify,
  unitCover: ({ option, source }) =>
    option === 'hit' ? [{ what: 'hit-roll', op: 'add', value: -1, source, log: `${source}: -1 to hit` }] : [],
  modelCover: ({ option, source }, { save, ap }) => {
    const isArmourTooGood = save <= 3 && ap === 0; // ATK-11
    return option === 'save' && !isArmourTooGood ? [{ what: 'save-roll', op: 'add', value: 1, source }] : [];
  },
  stealth: { what: 'hit-roll', op: 'add', value: -1, source: 'Stealth', log: 'Stealth: -1 to hit' },
  attack: {
    abilitiesOf: ['10th'],
    revisions: {},
    heavyMove: 0,
    coverActsOn: 'save',
    hasCoverOption: true,
    worstSkill: Infinity,
    bestSaveBonus: 1, // DICE-6
    lethalIsOptional: false,
    torrentCanBePrecise: true,
    fixesExtraAttacks: true, // WPN-EXTRA
    defencesReduceMortalWounds: true,
    inPools: false,
    rerollsOneDie: false,
    isSheltered: ({ isLeader }) => isLeader,
    allocationOrder,
  },
  ...TENTH_PLAY,
};
