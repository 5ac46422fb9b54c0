import type { Settings } from '../../hex/library/settings';

export const DEFAULT_SETTINGS: Settings = {
  id: 'default',
  name: 'Default',
  varianceMin: 85,
  varianceMax: 115,
  criticalChance: 5,
  criticalMultiplier: 2,
  minimumDamage: 1,
  maxArmorReduction: 50,
  highGroundBonus: 20,
  coverEffectiveness: 1,
  burningDamage: 8,
  suppressionPenalty: 15,
  slowPenalty: 2,
};

/** The same named set, with every figure back at its default. */
export function resetSettings({ id, name }: Settings): Settings {
  return { ...DEFAULT_SETTINGS, id, name };
}
