import type { Change } from './modifier';

/** How the attacking unit has spent its turn. */
export interface Stance {
  stationary: boolean;
  charged: boolean;
  /** The furthest that any of its models has moved. Left out, a unit that is not stationary has moved far. */
  moved?: number;
  /** It is engaged, was set up this turn, or shoots outside its own Shooting phase (11-WPN-HEAVY). */
  isUnsteady?: boolean;
}

/** What an ability may look at, for one firing model. */
export interface AbilityContext {
  range: number | 'melee';
  /** From this model's base to the nearest living model of the target. */
  distance: number;
  /** Some of this weapon's attacks go to another unit. */
  splits: boolean;
  attacker: Stance;
  target: { keywords: readonly string[]; modelCount: number; isUnseen: boolean; isSpotted: boolean };
}

/** An edition's own version of an ability. What it leaves out is as the ability defines it. */
export interface AbilityRevision {
  text: string;
  modify?(context: AbilityContext): Change[];
}
