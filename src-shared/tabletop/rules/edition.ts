import type { Modifier, ModifierOf } from './modifier';

/** MH-15: cover improves the save, as printed, or by house rule is -1 to hit. */
export const COVER_OPTIONS = ['save', 'hit'] as const;
export type CoverOption = (typeof COVER_OPTIONS)[number];

export interface CoverCase {
  option: CoverOption;
  source: string;
}

/** What the attack and the phases ask of an edition. They are handed one and never import `editions/`. */
export interface Edition {
  id: '10th';
  /** Applies characteristic modifiers in the edition's order and rounds, before any final limit. */
  modify(base: number, modifiers: readonly ModifierOf<'damage'>[]): number;
  /** What cover does to a ranged attack on a unit whose models all have it. */
  unitCover(cover: CoverCase): Modifier[];
  /** What cover does for the one model that a ranged attack is allocated to. */
  modelCover(cover: CoverCase, against: { save: number; ap: number }): Modifier[];
  stealth: Modifier;
  engagementRange: number;
  coherencyRange: number;
  neighboursNeeded(models: number): number;
  rounds: number;
}
