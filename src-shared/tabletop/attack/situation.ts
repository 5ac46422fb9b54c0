import type { DiceExpression } from '../../dice/expression';
import type { WeaponProfile } from '../army/weapon';
import type { CoverOption } from '../rules/edition';
import type { Modifier } from '../rules/modifier';

/** Copies of one weapon at one distance from the nearest living model of the target. */
export interface Firer {
  count: number;
  distance: number;
}

/** All the copies of one profile that can reach the target. */
export interface Volley {
  weapon: Omit<WeaponProfile, 'id'>;
  firers: readonly Firer[];
  /** Whatever is not the weapon's own ability: picked by hand, or from the state of the game. */
  modifiers: readonly Modifier[];
}

export interface Defender {
  id: string;
  name: string;
  wounds: number;
  woundsLost: number;
  save: number;
  invulnerable: number | null;
  feelNoPain: number | null;
  /** Works against mortal wounds only. */
  feelNoPainMortal: number | null;
  inCover: boolean;
  /** A Character in an Attached unit, whom Precision can pick out. */
  isLeader: boolean;
}

export interface Target {
  name: string;
  keywords: readonly string[];
  toughness: number;
  /** The living models, in the order in which attacks are allocated to them by default. */
  models: readonly Defender[];
  stealth: boolean;
  /** No model of the attacking unit sees it. */
  isUnseen: boolean;
  /** Defences against every attack, such as halved Damage. */
  modifiers: readonly Modifier[];
}

/** ATK-13: each of `count` is a mortal wound on a D6 of `on` or more, and with no roll where `on` is 1. */
export interface MortalWounds {
  name: string;
  count: DiceExpression;
  on: number;
  /** ATK-15: they come with a Precision attack, and follow it to a leader. */
  precision?: boolean;
}

/** One unit attacking one target. The table and the calculator each build this, and nothing else. */
export interface Situation {
  attacker: { name: string; stationary: boolean; charged: boolean };
  volleys: readonly Volley[];
  mortalWounds?: readonly MortalWounds[];
  target: Target;
  cover: CoverOption;
}
