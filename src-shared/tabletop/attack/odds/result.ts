/** What is expected to come through each stage, for one group of the plan. */
export interface StageMeans {
  attacks: number;
  hits: number;
  wounds: number;
  /** Failed saves and Devastating wounds. Wounds left over when the target is dead meet its last model's save. */
  unsaved: number;
  /** Wounds that the target loses to this group. */
  woundsLost: number;
}

export interface Odds {
  /** The chance of exactly 0, 1, 2… models slain, up to all of them. */
  slain: number[];
  /** Likewise for wounds, with overkill left out. */
  woundsLost: number[];
  meanSlain: number;
  meanWoundsLost: number;
  /** False only where the odds were sampled. */
  exact: boolean;
  /** For sampled odds, how far any one chance may be out, 95 times in 100. Otherwise 0. */
  margin: number;
}

/** The odds with their reasons, for the breakdown panel. */
export interface Forecast extends Odds {
  /** One for each group of the plan. */
  stages: StageMeans[];
  /** The mean damage that gets past Feel No Pain and is lost because its model had fewer wounds left (ATK-12). */
  meanWasted: number;
  /** Set where `meanWasted` and each stage's `woundsLost` were sampled, which can happen though the odds are exact. */
  isDamageSampled?: true;
}
