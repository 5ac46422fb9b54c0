import type { DiceExpression } from '../../dice/expression';
import type { WeaponProfile } from '../army/weapon';
import type { Stance } from '../rules/ability-context';
import type { Allocatable, CoverOption } from '../rules/edition';
import type { Modifier } from '../rules/modifier';

/** Copies of one weapon at one distance from the nearest living model of the target. */
export interface Firer {
  count: number;
  distance: number;
  /** 11-COVER-2: the whole target has cover from these copies, whatever each model's `inCover` says. */
  givesCover?: boolean;
  /** WPN-PRECISION: the ids of the leaders that it sees. Left out, it sees them all. */
  leadersSeen?: readonly string[];
  /** 11-WPN-CLEAVE: each of them also attacks another unit. */
  splits?: boolean;
}

/** All the copies of one profile that can reach the target. */
export interface Volley {
  weapon: Omit<WeaponProfile, 'id'>;
  firers: readonly Firer[];
  /** Whatever is not the weapon's own ability: picked by hand, or from the state of the game. */
  modifiers: readonly Modifier[];
  /** Where Lethal Hits is optional. Left out, the better choice is made. */
  lethal?: 'take' | 'decline';
}

export interface Defender extends Allocatable {
  id: string;
  name: string;
  /** Its own, where that may differ from the unit's. It counts only where each pool checks anew (11-ATK-7). */
  toughness?: number;
  /** ATK-4, 11-ATK-7: it joined with a leader and is no Character, so it is neither sheltered nor Bodyguard. */
  isRetinue?: boolean;
  feelNoPain: number | null;
  /** Works against mortal wounds only. */
  feelNoPainMortal: number | null;
  inCover: boolean;
}

export interface Target {
  name: string;
  keywords: readonly string[];
  toughness: number;
  /** The living models, in the order in which attacks are allocated to them by default, and Precision picks leaders out. */
  models: readonly Defender[];
  /** For a forecast that follows other attacks: how many of them will be left when it is picked as a target. */
  modelsLeft?: number;
  stealth: boolean;
  /** No model of the attacking unit sees it. */
  isUnseen: boolean;
  /** 11-WPN-INDIRECT: some unit on the attacker's side sees it. */
  isSpotted?: boolean;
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
  attacker: Stance & { name: string };
  volleys: readonly Volley[];
  mortalWounds?: readonly MortalWounds[];
  target: Target;
  cover: CoverOption;
  /** Each volley is a pool of its own, even where another is like it. */
  poolsByVolley?: boolean;
}
