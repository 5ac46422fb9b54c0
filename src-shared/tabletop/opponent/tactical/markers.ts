import { sum } from '../../../lists';
import type { BoardUnit } from '../../phases/board';
import { isInRangeOf } from '../../phases/moving/goals';
import { controlOf } from '../../phases/objectives';
import { opponentOf } from '../../phases/pieces';
import { isAtObjective, type Objective } from '../../table/ground';
import {
  controlIn,
  foesOf,
  paceOf,
  shareLost,
  steadinessOf,
  withPassengers,
  woundsAimedAt,
  type Thought,
} from './mind';

/** Who has what on one marker. */
export interface Stake {
  marker: Objective;
  /** Its side's Objective Control there, and the chance that any of it outlives the enemy's turn. */
  own: number;
  presence: number;
  /** The part of it that is Battle-shocked, and so counts for nothing before its next Command phase. */
  shocked: number;
  /** Whether the same goes for the unit that was left out, to be weighed. */
  isForShocked: boolean;
  /** That of the other units that could still come in this Movement phase. */
  help: number;
  /** The enemy's, less what is about to be shot off, and with those that may yet come. */
  theirs: number;
  coming: number;
  /** What holding it and what denying it count for, given the other markers and the limit on a turn's score. */
  toHold: number;
  toDeny: number;
}

/** For a unit whose risk has not been weighed. */
export const USUAL_SURVIVAL = 0.88;
/** A marker beyond the limit still stands in for one that may be lost. */
const SPARE = 0.25;
/** Of the fire that is planned, the share that is counted on. */
const TRUST = 0.75;
const LATER_DENIAL = 0.4;

const controls = new WeakMap<BoardUnit, number[]>();

/** A unit's Objective Control on each marker. One that is Battle-shocked counts as it will once it has rallied. */
export function controlsOf({ board }: Thought, unit: BoardUnit): number[] {
  const known =
    controls.get(unit) ??
    board.ground.objectives.map((marker) => {
      if (unit.models.length === 0 || !isAtObjective(marker, unit.extent)) return 0;
      const steady = { ...unit, status: { ...unit.status, isShocked: false } };
      return sum(
        unit.models.filter((model) => isInRangeOf(marker, model)),
        controlOf(board, steady),
      );
    });
  controls.set(unit, known);
  return known;
}

/** The chance that one of its units still counts at its next scoring. */
export function survivalOf({ board, mind }: Thought, unit: BoardUnit): number {
  return mind.survival.get(unit.id) ?? USUAL_SURVIVAL * steadinessOf(board, unit, 0);
}

/** The chance that one total of Objective Control beats another, when neither is quite known. */
function outweighs(own: number, other: number, sharpness: number = 3): number {
  return own <= 0 ? 0 : own ** sharpness / (own ** sharpness + other ** sharpness);
}

export function chanceOfFewer(chances: readonly number[], limit: number): number {
  let counts = [1];
  for (const chance of chances)
    counts = [...counts, 0].map((stays, count) => stays * (1 - chance) + (counts[count - 1] ?? 0) * chance);
  return sum(counts.slice(0, limit), (chance) => chance);
}

/** The markers as they would be without one of its own units. */
export function stakesOf(thought: Thought, leftOut?: BoardUnit): Stake[] {
  const { board, side, mind } = thought;
  const standing = board.units.filter(({ models }) => models.length > 0);
  const friends = standing.filter((unit) => unit.side === side && unit.id !== leftOut?.id);
  const storms = friends.flatMap(({ id }) => mind.storms.get(id) ?? []);
  const unmoved = (board.game.phase === 'movement' ? friends : [])
    .filter(({ status }) => status.movement === 'undecided' && !status.isShocked)
    .map((unit) => ({ unit, pace: paceOf(board, unit), control: controlIn(board, unit) }));
  const foes = standing
    .filter((unit) => unit.side !== side)
    .map((unit) => ({
      unit,
      // One model keeps all its Objective Control until its last wound.
      left: 1 - TRUST * shareLost(board, unit, woundsAimedAt(thought, unit)) ** (unit.models.length > 1 ? 1 : 3),
      pace: paceOf(board, unit),
      control: sum(withPassengers(board, unit), (each) => controlIn(board, each)),
    }));
  // Before the battle, the enemy is supposed to put its fair share on each marker in its zone.
  const enemyZone = board.ground.zones[opponentOf(side)];
  const garrison = sum(foesOf(thought), (foe) => controlIn(board, foe)) / board.ground.objectives.length;
  const counts = board.ground.objectives.map((marker, place) => {
    const on = (unit: BoardUnit): number => controlsOf(thought, unit)[place] ?? 0;
    const holders = friends.filter((unit) => on(unit) > 0);
    const isTheirGround =
      enemyZone && board.game.phase === 'setup' && isAtObjective(marker, enemyZone.parts[0] ?? marker);
    const theirs = Math.max(
      isTheirGround ? garrison : 0,
      sum(foes, ({ unit, left }) => on(unit) * left),
    );
    const near = sum(foes, ({ unit, left, pace, control }) =>
      isAtObjective(marker, unit.extent, pace) ? Math.max(0, control - on(unit)) * left : 0,
    );
    const wipedOut = holders.reduce((all, unit) => all * (1 - survivalOf(thought, unit)), 1);
    return {
      marker,
      own: sum(holders, on) + sum(storms, (storm) => (storm.place === place ? storm.control : 0)),
      help: sum(unmoved, ({ unit, pace, control }) =>
        on(unit) === 0 && isAtObjective(marker, unit.extent, pace) ? control : 0,
      ),
      presence: 1 - wipedOut,
      shocked: sum(holders, (unit) => (unit.status.isShocked ? on(unit) : 0)),
      isForShocked: leftOut?.status.isShocked === true,
      theirs,
      coming: theirs + mind.weights.contest * near,
    };
  });
  return counts.map((count) => {
    const others = counts.filter((other) => other !== count);
    const matters = (chances: number[]): number => SPARE + (1 - SPARE) * chanceOfFewer(chances, mind.mostMarkers);
    return {
      ...count,
      toHold: matters(others.map(({ own, coming, presence }) => presence * outweighs(own, coming))),
      toDeny: matters(others.map(({ own, theirs }) => outweighs(theirs, own))),
    };
  });
}

/** The points that a marker is worth at the next scorings, with some more Objective Control on it. */
function worthOfStake({ board, mind }: Thought, stake: Stake, control: number, survival: number): number {
  const { turn } = board.game;
  const [mine] = mind.own;
  const [next] = mind.theirs;
  const presence = 1 - (1 - stake.presence) * (control > 0 ? 1 - survival : 1);
  const lasting = stake.own * USUAL_SURVIVAL + control * (0.5 + survival / 2);
  const keeps = presence * outweighs(lasting, stake.coming, 2);
  const there = stake.own - stake.shocked + (stake.isForShocked ? 0 : control);
  const holds = mine?.turn === turn ? outweighs(there, stake.theirs + (stake.theirs > 0 ? 0.5 : 0), 8) : keeps;
  const isNext = next?.turn === turn + 1 && !next.isLate;
  // A tie is enough to deny it, and a start on one counts if others can follow.
  const ties = (total: number): number => (total > 0 ? outweighs(total + 0.5, stake.theirs, 8) : 0);
  const begun = TRUST * Math.min(1, there / stake.theirs) * ties(there + stake.help / 2);
  const denies = isNext && stake.theirs > 0 ? Math.max(ties(there), begun) : 0;
  const deniesLater = mind.theirs.length > (isNext ? 1 : 0) ? keeps * (stake.coming > 0 ? 1 : SPARE) : 0;
  // Several units may outnumber what none can alone, so the first to come gets some of the credit.
  const foothold =
    mind.own.length + mind.theirs.length > 1 ? mind.weights.foothold * outweighs(lasting, stake.coming, 1) : 0;
  return (
    mind.markerWorth *
    ((mine ? (holds + foothold) * stake.toHold : 0) + (denies + LATER_DENIAL * deniesLater) * stake.toDeny)
  );
}

export function gainOn(thought: Thought, stake: Stake, control: number, survival: number): number {
  return control > 0 ? worthOfStake(thought, stake, control, survival) - worthOfStake(thought, stake, 0, 0) : 0;
}

/** By enemy, what its points are multiplied by: more for one that holds a marker, or has the numbers to. */
export function prioritiesOf(thought: Thought, pointsIn: (unit: BoardUnit) => number): Record<string, number> {
  const { board, side, mind } = thought;
  const stakes = stakesOf(thought);
  const isScoredNext = mind.theirs[0]?.turn === board.game.turn + 1;
  const foes = board.units.filter((unit) => unit.side !== side && unit.models.length > 0);
  return Object.fromEntries(
    foes.map((foe) => {
      const swing = sum([...stakes.entries()], ([place, stake]) => {
        const control = controlsOf(thought, foe)[place] ?? 0;
        if (control === 0) return 0;
        const theirs = Math.max(0, stake.theirs - control);
        const share = 1 - theirs / Math.max(stake.theirs, 1);
        const denied = isScoredNext ? outweighs(stake.theirs, stake.own) * stake.toDeny : 0;
        const won = stake.own > 0 && mind.own.length > 0 ? outweighs(stake.coming, stake.own) * stake.toHold : 0;
        return share * mind.markerWorth * (denied + won);
      });
      const bodies = mind.weights.bodies * mind.material * sum(foe.members, ({ stats }) => stats.control ?? 0);
      return [foe.id, mind.material + (mind.weights.spite * swing + bodies) / Math.max(pointsIn(foe), 1)];
    }),
  );
}
