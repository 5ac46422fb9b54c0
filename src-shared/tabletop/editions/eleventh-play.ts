import { within } from '../../geometry/tolerance';
import { clamp } from '../../lists';
import type { PlayRules } from '../rules/edition';

/** 11-STRAT-OVERWATCH */
const overwatch = { op: 'grant', value: true, source: 'Overwatch' } as const;

export const ELEVENTH_PLAY: PlayRules = {
  engagementRange: 2, // 11-ENG-1
  coherencyRange: 2,
  neighboursNeeded: (models) => Math.min(1, models - 1), // 11-COH-1
  coherencySpan: 9,
  rounds: 5,
  settlesControlFirst: true, // 11-OBJ-2
  movement: {
    keepAway: 8, // 11-ABL-DISTANCE
    chargesForPivots: false, // 11-MOVE-1
    crossesEngagementRange: true,
    bulkPassesThrough: true,
    skiesCost: 2, // 11-MOVE-3
    escapeTests: 'chosen', // 11-MOVE-2
    aircraftMove: false, // 11-AIR-1
    hoverIsDeclared: false, // 11-ABL-HOVER
    scoutsAlternate: true, // 11-ABL-SCOUTS
    surgeIsStrict: true, // 11-MOVE-4
  },
  arrivals: {
    strategicShare: 0.5, // 11-RES-1
    allAreStrategic: true,
    hasReinforcementsStep: false,
    isAlwaysTimed: true, // 11-RES-2
    passengersShareLimits: true, // 11-TRN-1
    forcesWayOut: true, // 11-TRN-2, 11-TRN-3
    demiseHitsPassengers: true, // 11-ABL-DEMISE
  },
  shock: { testsAtExactlyHalf: true, persists: true, comesFirst: true, bonusRaisesControl: false }, // 11-SHOCK-1, 11-SHOCK-2
  hazard: { passesOn: 3, wounds: (isAllLarge) => (isAllLarge ? 3 : 1), fallsOnCarrier: false }, // 11-HAZARD-1
  combat: {
    rollsBeforeTargets: true, // 11-CHG-1
    chargeSlack: 0,
    closeEnough: 1, // 11-CHG-2
    inThreeSteps: true, // 11-FIGHT-1
    closesInFrom: { 'pile-in': 5, consolidate: 3 }, // 11-FIGHT-2, 11-FIGHT-7
    strikesThroughFriends: false, // 11-FIGHT-6
    heroicFightsFirst: true,
  },
  terrain: {
    areas: { crater: 'exposed', barricade: 'light', debris: 'light', ruin: 'dense', woods: 'dense', hill: 'dense' }, // 11-TER-1
    passWalls: ['Infantry', 'Beast', 'Beasts', 'Swarm', 'Mobile'], // 11-TER-2
    climb: ['Infantry', 'Beast', 'Beasts', 'Swarm', 'Fly', 'Monster'],
    climbers: 'Infantry, Beasts, Swarms, Monsters and flyers',
    coverIsByFirer: true, // 11-COVER-2
    // 11-TER-7
    plunges: ({ height, isTowering, involvesAircraft, distance, targetHeights, seesTarget }) =>
      (height >= 3 || (isTowering && within(distance, 12))) &&
      !involvesAircraft &&
      targetHeights.includes(0) &&
      seesTarget(),
    plungeImproves: 'skill',
  },
  units: {
    staysAttached: true, // 11-ABL-SUPPORT, 11-ABL-ATTACHED
    loneRange: (printed) => (printed === true ? 12 : clamp(printed, 9, 30)), // 11-ABL-LONE
    loneIsUnseen: true,
    hasDamaged: true,
    hasWalkers: true,
    splitsPistols: true, // 11-WPN-CLOSE
    indirectNeedsCalm: true, // 11-WPN-INDIRECT
    hasActions: true, // 11-ACT-1
  },
  stratagems: {
    core: [
      'command-re-roll',
      'counter-offensive-in-enemy-turn',
      'epic-challenge-to-anyone',
      'insane-bravery',
      'explosives',
      'crushing-impact',
      'rapid-ingress-on-the-ground',
      'overwatch-at-phase-end',
      'smoke-at-phase-start',
      'heroic-at-phase-end',
      'heroic-at-any-unit',
    ],
    onePerUnit: true, // 11-STRAT-1
    overwatch: [
      { ...overwatch, what: 'no-hit-reroll' },
      { ...overwatch, what: 'no-critical-hit', log: 'Overwatch: no hit is critical or re-rolled' },
    ],
  },
};
