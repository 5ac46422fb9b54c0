import type { Side } from '../phases/pieces';
import type { Draw } from './percentile';

/** What each kind of roll counts. More is better for its side, but for an explosion, which can go either way. */
export const ROLL_KINDS = {
  attack: 'Wounds dealt',
  hit: 'Hit rolls made',
  wound: 'Wound rolls made',
  save: 'Saves made',
  'feel-no-pain': 'Feel No Pain rolls made',
  charge: 'Charges made',
  advance: 'Inches Advanced',
  shock: 'Battle-shock tests passed',
  hazard: 'Hazardous tests passed',
  escape: 'Desperate Escapes made',
  'bail-out': 'Wrecks left unhurt',
  demise: 'Deadly Demise explosions',
  grenade: 'Grenade mortal wounds',
  'tank-shock': 'Tank Shock mortal wounds',
  stride: 'Long strides made',
  'roll-off': 'Roll-offs won',
};
export type RollKind = keyof typeof ROLL_KINDS;

/** Dice that were rolled together, with the chances that they had beforehand. */
export interface Roll {
  kind: RollKind;
  side: Side;
  /** The chance of a count of 0, 1, 2…, and the count that came up. */
  chances: number[];
  got: number;
  stake?: Stake;
}

/** What hung on a roll. Dice within an attack have none of their own, since the attack as a whole has. */
export interface Stake {
  /** What each count is worth to the roll's side, in army points. */
  worth: number[];
  /** The places of the first and the last event that tell of it. */
  from: number;
  to: number;
  title: string;
  /** The result against the expectation, in words. */
  text: string;
  /** The unit that rolled, then any that it was aimed at. */
  unitIds: string[];
}

export function counted({ chances, got }: Roll): Draw {
  return { chances, got, values: chances.map((_chance, count) => count) };
}
