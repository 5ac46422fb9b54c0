import type { PlayRules } from '../rules/edition';

export const TENTH_PLAY: PlayRules = {
  engagementRange: 1,
  coherencyRange: 2,
  neighboursNeeded: (models) => (models >= 7 ? 2 : Math.min(1, models - 1)),
  coherencySpan: null,
  rounds: 5,
  settlesControlFirst: false,
  movement: {
    keepAway: 9, // ABL-SCOUTS, ABL-INFILTRATORS, ABL-DEEP-STRIKE, RES-3
    chargesForPivots: true, // MOVE-8
    crossesEngagementRange: false,
    bulkPassesThrough: false,
    skiesCost: null,
    escapeTests: 'crossing', // MOVE-7
    aircraftMove: true,
    hoverIsDeclared: true,
    scoutsAlternate: false,
    surgeIsStrict: false, // MOVE-12
  },
  arrivals: {
    strategicShare: 0.25, // RES-2
    allAreStrategic: false,
    hasReinforcementsStep: true,
    isAlwaysTimed: false,
    passengersShareLimits: false,
    forcesWayOut: false,
    demiseHitsPassengers: false,
  },
  shock: { testsAtExactlyHalf: false, persists: false, comesFirst: false, bonusRaisesControl: true },
  hazard: { passesOn: 2, wounds: () => 3, fallsOnCarrier: true }, // WPN-HAZARDOUS
  combat: {
    rollsBeforeTargets: false,
    chargeSlack: 1, // CHG-5
    closeEnough: null,
    inThreeSteps: false,
    closesInFrom: null,
    strikesThroughFriends: true, // FIGHT-5
    heroicFightsFirst: false,
  },
  terrain: {
    areas: null,
    passWalls: ['Infantry', 'Beast', 'Beasts', 'Primarch', 'Belisarius Cawl'], // TER-RUIN-1
    climb: ['Infantry', 'Beast', 'Beasts', 'Primarch', 'Belisarius Cawl', 'Fly'],
    climbers: 'Infantry, Beasts and flyers',
    coverIsByFirer: false,
    // TER-PLUNGE
    plunges: ({ height, isWhollyInRuin, targetHeights }) =>
      height >= 6 && isWhollyInRuin && targetHeights.every((each) => each === 0),
    plungeImproves: 'ap',
  },
  units: {
    staysAttached: false,
    loneRange: () => 12, // ABL-LONE
    loneIsUnseen: false,
    hasDamaged: false,
    hasWalkers: false,
    splitsPistols: false,
    indirectNeedsCalm: false,
    hasActions: false,
  },
  stratagems: {
    core: [
      'command-re-roll',
      'counter-offensive',
      'epic-challenge',
      'insane-bravery',
      'grenade',
      'tank-shock',
      'rapid-ingress',
      'overwatch-at-a-move',
      'go-to-ground',
      'smoke-when-shot',
      'heroic-at-a-charge',
    ],
    onePerUnit: false,
    overwatch: [],
  },
};
