import type { Modifier } from './modifier';

/** 11-TER-1 */
export type AreaKind = 'exposed' | 'light' | 'dense';

export interface MovementRules {
  /** Scouts, Infiltrators and arrivals keep more than this from every enemy, on the flat. */
  keepAway: number;
  chargesForPivots: boolean;
  /** Whether only the end of a move must be clear of Engagement Range. */
  crossesEngagementRange: boolean;
  /** Whether Monsters and Vehicles pass through smaller enemies in a Normal move or an Advance. */
  bulkPassesThrough: boolean;
  /** What it costs a flyer to take to the skies. Null where Fly is always at work. */
  skiesCost: number | null;
  /** Who tests in a Desperate Escape: each model that crosses an enemy, or a unit that chooses to. */
  escapeTests: 'crossing' | 'chosen';
  /** Whether Aircraft fly across the table, or only arrive and leave. */
  aircraftMove: boolean;
  /** Whether Hover is a way to field an aircraft, or only waives `skiesCost`. */
  hoverIsDeclared: boolean;
  /** Whether Scouts go one unit at a time in turn, each from its own zone or from Reserves into it. */
  scoutsAlternate: boolean;
  /** Whether a surge is only for a unit that has not moved in the phase, and goes at the nearest enemy unit alone. */
  surgeIsStrict: boolean;
}

export interface ArrivalRules {
  /** The part of the points limit that may wait in Strategic Reserves, and whether all Reserves are of that kind. */
  strategicShare: number;
  allAreStrategic: boolean;
  /** Whether arriving ends the other units' chance to move. */
  hasReinforcementsStep: boolean;
  /** Whether Reserves must come in round 2 or 3 whatever the mission. */
  isAlwaysTimed: boolean;
  /** Whether passengers of a transport that has just arrived keep to its edge and zone. */
  passengersShareLimits: boolean;
  /** Whether passengers with no room within 3" go out to 6", among enemies if need be, for a hazard roll each. */
  forcesWayOut: boolean;
  demiseHitsPassengers: boolean;
}

export interface ShockRules {
  testsAtExactlyHalf: boolean;
  /** Whether it lasts until a test is passed, which a unit then takes wherever it is. */
  persists: boolean;
  /** Whether the tests open the Command phase, or close it. */
  comesFirst: boolean;
  bonusRaisesControl: boolean;
}

export interface HazardRules {
  passesOn: number;
  /** The mortal wounds for one failure. */
  wounds(isAllMonstersOrVehicles: boolean): number;
  fallsOnCarrier: boolean;
}

export interface CombatRules {
  /** Whether targets are chosen after the Charge roll, which may then be turned down. */
  rollsBeforeTargets: boolean;
  /** The part of the gap to a target that the roll need not cover. */
  chargeSlack: number;
  /** How near a charging model must end if it can. Null is base contact, which a pile-in then asks for too. */
  closeEnough: number | null;
  /** Whether all units pile in, then all fight, then all consolidate. Otherwise each does all three in its turn. */
  inThreeSteps: boolean;
  /** How far off an unengaged unit finds enemies to close in on. Null where it goes for the nearest model anywhere. */
  closesInFrom: { 'pile-in': number; consolidate: number } | null;
  strikesThroughFriends: boolean;
  heroicFightsFirst: boolean;
}

export interface Plunge {
  height: number;
  isWhollyInRuin: boolean;
  isTowering: boolean;
  involvesAircraft: boolean;
  distance: number;
  targetHeights: readonly number[];
  seesTarget(): boolean;
}

export interface TerrainRules {
  /** What each type of piece is as an area. Null where each type has rules of its own. */
  areas: Readonly<Record<'ruin' | 'woods' | 'crater' | 'barricade' | 'debris' | 'hill', AreaKind>> | null;
  /** The keywords that pass through walls, and those that may stop on a floor. */
  passWalls: readonly string[];
  climb: readonly string[];
  /** Those of `climb`, as a refusal names them. */
  climbers: string;
  /** Whether a whole unit has cover or lacks it, as each attacking model sees it. */
  coverIsByFirer: boolean;
  plunges(shot: Plunge): boolean;
  plungeImproves: 'ap' | 'skill';
}

export interface UnitPlayRules {
  /** Whether an Attached unit is fixed by its roster and stays one unit to its last model. */
  staysAttached: boolean;
  /** From how far a Lone Operative can be shot, given what its datasheet prints. */
  loneRange(printed: number | true): number;
  /** Whether it is out of sight beyond that, or only no target. */
  loneIsUnseen: boolean;
  /** Core abilities that only some editions have. */
  hasDamaged: boolean;
  hasWalkers: boolean;
  splitsPistols: boolean;
  /** Whether Indirect Fire is closed to a unit that is engaged or has Advanced. */
  indirectNeedsCalm: boolean;
  hasActions: boolean;
}

/** Each names one wording of a core stratagem. */
export type CoreStratagemKey =
  | 'command-re-roll'
  | 'insane-bravery'
  | 'go-to-ground'
  | `counter-offensive${'' | '-in-enemy-turn'}`
  | `epic-challenge${'' | '-to-anyone'}`
  | 'grenade'
  | 'explosives'
  | 'tank-shock'
  | 'crushing-impact'
  | `rapid-ingress${'' | '-on-the-ground'}`
  | `overwatch-at-${'a-move' | 'phase-end'}`
  | `smoke-${'when-shot' | 'at-phase-start'}`
  | `heroic-at-${'a-charge' | 'phase-end' | 'any-unit'}`;

export interface StratagemRules {
  core: readonly CoreStratagemKey[];
  /** Whether a player may use only one on each unit in a phase. */
  onePerUnit: boolean;
  /** What Overwatch does to a shot, beside hitting only on 6s. */
  overwatch: readonly Modifier[];
}
