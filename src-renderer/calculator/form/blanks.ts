import type { AttackerForm, Form, ModelsForm, MortalForm, RollsForm, TargetForm, WeaponForm } from './form';

export const PLAIN_ROLLS: RollsForm = {
  hit: 0,
  wound: 0,
  rerollHits: 'none',
  rerollWounds: 'none',
  criticalHit: 6,
  criticalWound: 6,
  rerollDamageBelow: '',
};

export function newWeapon(fields: Partial<WeaponForm> = {}): WeaponForm {
  const profile = { range: '24"', attacks: '1', skill: '3+', strength: '4', ap: '0', damage: '1', abilities: '' };
  const extras = { behind: '', rolls: PLAIN_ROLLS, lethal: 'best' as const, modifiers: [] };
  return { id: crypto.randomUUID(), fires: true, name: 'Weapon', count: '1', ...profile, ...extras, ...fields };
}

export function newMortalWounds(fields: Partial<MortalForm> = {}): MortalForm {
  return { id: crypto.randomUUID(), name: 'Mortal wounds', count: 'D3', on: '', precision: false, ...fields };
}

const NO_RULES = { keywords: '', states: [], rules: [], reminders: [] };

export function newAttacker(fields: Partial<AttackerForm> = {}): AttackerForm {
  const place = { distance: '12"', isBlind: false, isSpotted: false, moved: '', isUnsteady: false };
  const attacks = { rolls: PLAIN_ROLLS, weapons: [newWeapon()], mortalWounds: [] };
  return { id: crypto.randomUUID(), name: 'Attacker', ...NO_RULES, ...place, ...attacks, ...fields };
}

export function newModels(fields: Partial<ModelsForm> = {}): ModelsForm {
  const defences = { wounds: '2', toughness: '', save: '3+', invulnerable: '', feelNoPain: '', feelNoPainMortal: '' };
  const state = { woundsLost: '', inCover: false, isLeader: false };
  return { id: crypto.randomUUID(), name: 'Model', count: '1', ...defences, ...state, ...fields };
}

export function newTarget(fields: Partial<TargetForm> = {}): TargetForm {
  const defences = { toughness: '4', stealth: false, damageReduction: '', halveDamage: false, modifiers: [] };
  return { name: 'Target', ...NO_RULES, ...defences, cover: 'save', models: [newModels({ count: '5' })], ...fields };
}

/** A melta squad just outside half range of a tank. */
export function workedExample(): Form {
  const melta = { strength: '9', ap: '-4', damage: 'D6' };
  const weapons = [
    newWeapon({ ...melta, name: 'Multi-melta', range: '18"', attacks: '2', skill: '4+', abilities: 'Heavy, Melta 2' }),
    newWeapon({ ...melta, name: 'Meltagun', count: '3', range: '12"', abilities: 'Melta 2' }),
  ];
  return {
    version: 1,
    view: 'matchup',
    edition: '10th',
    compares: false,
    attackers: [newAttacker({ name: 'Ember Lancers', distance: '8"', weapons })],
    target: newTarget({
      name: 'Siege Crawler',
      keywords: 'Vehicle',
      toughness: '9',
      models: [newModels({ name: 'Siege Crawler', wounds: '12' })],
    }),
    grid: {
      attackersId: '',
      targetsId: '',
      measure: 'points',
      kind: 'shooting',
      distance: '9"',
      stationary: false,
      charged: true,
      inCover: false,
    },
  };
}
