import { groupBy } from '../../lists';
import type { Allocatable, Edition } from '../rules/edition';
import type { ModifierOf } from '../rules/modifier';
import { ELEVENTH_ABILITIES, HEAVY_MOVE } from './eleventh-abilities';
import { ELEVENTH_PLAY } from './eleventh-play';

/** 11-MOD-1: set, multiply, add, divide, subtract, and round up. What is set to 0 stays there. */
function modify(base: number, modifiers: readonly ModifierOf<'damage'>[]): number {
  if (modifiers.some((change) => change.op === 'set' && change.value === 0)) return 0;
  let value = base;
  for (const change of modifiers) if (change.op === 'set') value = change.value;
  for (const change of modifiers) if (change.op === 'multiply') value *= change.value;
  for (const change of modifiers) if (change.op === 'add' && change.value > 0) value += change.value;
  for (const change of modifiers) if (change.op === 'divide') value /= change.value;
  for (const change of modifiers) if (change.op === 'add' && change.value < 0) value += change.value;
  return Math.ceil(value);
}

function isSheltered({ isLeader, isCharacter = false }: Allocatable): boolean {
  return isLeader || isCharacter;
}

function woundedFirst<Model extends Allocatable>(models: readonly Model[]): Model[] {
  return models.toSorted((a, b) => Math.sign(b.woundsLost) - Math.sign(a.woundsLost));
}

/** 11-ATK-2, 11-ATK-3, 11-ATK-4: a wounded model takes its whole group to the front. */
function allocationOrder<Model extends Allocatable>(models: readonly Model[]): readonly Model[] {
  const others = woundedFirst(models.filter((model) => !isSheltered(model)));
  const groups = groupBy(others, ({ wounds, save, invulnerable }) => (wounds * 10 + save) * 10 + (invulnerable ?? 0));
  return [...groups.flat(), ...woundedFirst(models.filter(isSheltered))];
}

export const eleventhEdition: Edition = {
  id: '11th',
  modify,
  unitCover: ({ source }) => [{ what: 'skill', op: 'add', value: 1, source, log: `${source}: skill worse by 1` }], // 11-COVER-1
  modelCover: () => [],
  stealth: { what: 'cover', op: 'grant', value: true, source: 'Stealth', log: 'Stealth: the target has cover' }, // 11-ABL-STEALTH
  attack: {
    abilitiesOf: ['10th', '11th'],
    revisions: ELEVENTH_ABILITIES,
    heavyMove: HEAVY_MOVE,
    coverActsOn: 'hit',
    hasCoverOption: false,
    worstSkill: 6, // 11-MOD-2
    bestSaveBonus: Infinity,
    lethalIsOptional: true,
    torrentCanBePrecise: false,
    fixesExtraAttacks: false, // 11-WPN-EXTRA
    defencesReduceMortalWounds: false,
    inPools: true,
    rerollsOneDie: true, // 11-STRAT-OTHER
    isSheltered,
    allocationOrder,
  },
  ...ELEVENTH_PLAY,
};
