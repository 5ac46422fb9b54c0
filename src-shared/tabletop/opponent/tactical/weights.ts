/** All that the player weighs is turned into army points by these. `test/tuning/tactical.ts` tunes them. */
export const WEIGHTS = {
  /** Scoring one marker once, as a share of an army's points. */
  marker: 0.075,
  /** A point of its own that it expects to lose, against one of the enemy's destroyed. */
  caution: 0.25,
  /** What is left of a gain for each turn that it must wait. */
  patience: 0.6,
  /** The pull of a unit's marker and of its prey, from places where it has neither yet. */
  duty: 0.9,
  hunt: 0.7,
  /** The share of the enemies within a move of a marker that is expected to come to it. */
  contest: 0.45,
  /** What a share of the Objective Control on a marker is worth, short of holding it. */
  foothold: 0.3,
  /** How much an enemy's other targets draw it away from the unit that is being weighed. */
  distraction: 0.4,
  /** A charge, against shooting that does the same harm. */
  charge: 1,
  /** Closing the whole of its own ground, as a share of the enemy's points in Reserves. */
  screen: 0.25,
  /** The most of its army that waits to Deep Strike. The markers need bodies from the first round. */
  reserves: 0.2,
  /** A command point, when it has only one. */
  commandPoint: 20,
};
export type Weights = typeof WEIGHTS;
