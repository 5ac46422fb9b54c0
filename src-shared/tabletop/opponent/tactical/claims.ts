import { outlineAt } from '../../../geometry/outline';
import type { Vec } from '../../../geometry/vector';
import { best, sum } from '../../../lists';
import type { BoardModel, BoardUnit } from '../../phases/board';
import { isAtObjective } from '../../table/ground';
import type { Job } from './jobs';
import { controlsOf, gainOn, type Stake } from './markers';
import { controlIn, shareLost, woundsAimedAt, type Thought } from './mind';
import type { Charging, Shooting } from './prospects';

/** The marker on which a unit would count most. */
export interface Claim {
  place: number;
  points: number;
  isTheirs: boolean;
  /** The Objective Control that it expects to add by charging, if that is how it gets there. */
  byCharge: number;
}

/** Of a unit's Objective Control, the share that a charge brings onto its target's marker. */
export const STORMING = 0.5;

/** The wounds that units which have yet to move may take off a target. */
const STRAY_FIRE = 2.5;

/** The Objective Control on each marker of models that stand at `spots`. */
export function controlsAt(stakes: readonly Stake[], models: readonly BoardModel[], spots: readonly Vec[]): number[] {
  const bases = models.map(({ size, outline, stats }, place) => {
    const { x, y } = spots[place] ?? outline;
    return { outline: outlineAt(size, { x, y, facing: outline.facing }), control: stats.control ?? 0 };
  });
  return stakes.map(({ marker }) =>
    sum(bases, ({ outline, control }) => (isAtObjective(marker, outline) ? control : 0)),
  );
}

export interface Bid {
  controls: readonly number[];
  shooting: Shooting | undefined;
  charging: Charging | undefined;
}

/** Gives the claim for any chance of outliving the enemy's turn. A marker that is not its job counts for less. */
export function claimsOf(
  thought: Thought,
  { unit, job, stakes }: { unit: BoardUnit; job: Job | undefined; stakes: readonly Stake[] },
  { controls, shooting, charging }: Bid,
): (survival: number) => Claim | undefined {
  const { board, mind } = thought;
  const stormed = charging ? controlsOf(thought, charging.target) : [];
  const fire = charging ? woundsAimedAt(thought, charging.target, unit.id) + STRAY_FIRE : 0;
  const ownFire = shooting && shooting.target === charging?.target ? shooting.wounds : 0;
  // A target that is shot dead first cannot be charged.
  const chance = charging ? charging.chance * (1 - shareLost(board, charging.target, fire + ownFire) ** 2) : 0;
  return (survival) => {
    const claims = stakes.map((stake, place) => {
      const control = controls[place] ?? 0;
      const then = stormed[place] ? Math.max(control, STORMING * controlIn(board, unit)) : control;
      const standing = gainOn(thought, stake, control, survival);
      const more = then > control ? chance * (gainOn(thought, stake, then, survival) - standing) : 0;
      return {
        place,
        points: (standing + more) * (place === job?.place ? 1 : mind.weights.stray),
        isTheirs: stake.theirs > stake.own,
        byCharge: more > standing ? chance * (then - control) : 0,
      };
    });
    return best(
      claims.filter(({ points }) => points > 0),
      ({ points }) => points,
    );
  };
}
