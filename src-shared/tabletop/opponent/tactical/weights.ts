/** All that the player weighs is turned into army points by these. `test/tuning/tactical.ts` tunes them. */
export const WEIGHTS = {
  /** Scoring one marker once, as a share of an army's points. */
  marker: 0.068,
  /** The share of the enemies within a move of a marker that is expected to come to it. */
  contest: 0.45,
  /** What a share of the Objective Control on a marker is worth, short of holding it. */
  foothold: 0.2,
  /** How much of a marker's worth is added to the enemy that holds it, as a target. */
  spite: 0.55,
  /** The points that each point of an enemy's Objective Control adds to it as a target, wherever it stands. */
  bodies: 1.5,

  /** In a forecast: what a turn further off counts for, and a point that is left at the end. */
  fading: 0.85,
  survivors: 0.25,
  /** A turn's delay on the way to its job: as a share of the unit's points, and of what the forecast says the job gains. */
  zeal: 0.125,
  duty: 0.3,
  /** A marker that is not its job, against the one that is. */
  stray: 0.8,
  /** What it could destroy next turn, against now, and what is left of that for each turn more. */
  hunt: 0.7,
  patience: 0.75,
  /** The share of its longest range that a unit closes to, so as to see past terrain. */
  closing: 0.6,
  /** The shooting of passengers that a transport could set down, against its own. */
  cargo: 0.6,

  /** A point of its own that it expects to lose in the enemy's turn, against one of the enemy's destroyed. */
  caution: 0.55,
  /** The share of that caution with which it deploys, since it may go first. */
  hiding: 0.35,
  /** The same for Infiltrators, which no other unit can help in time. */
  lurking: 2,
  /** How much the units that have yet to move draw an enemy away from the one that is being weighed. */
  distraction: 0.7,

  /** A point that a charge costs it: to the target's blows, and to other enemies afterwards. */
  trade: 0.36,
  aftermath: 0.25,
  /** The turns of shooting that a fight is expected to cost an enemy, and one of its own units. */
  lock: 2.2,
  mute: 0.5,
  /** The scorings that a large unit is expected to miss through a fight away from the markers. */
  mire: 0.4,
  /** Of the fire that could be turned on an enemy once it is out of a fight, the share that is a gain. */
  release: 0.4,

  /** Closing the whole of its own ground, as a share of the enemy's points in Reserves. */
  screen: 0.25,
  /** The most of its army that waits to Deep Strike. The markers need bodies from the first round. */
  reserves: 0.15,
  /** A command point, when it has only one. */
  commandPoint: 24,
};
export type Weights = typeof WEIGHTS;
