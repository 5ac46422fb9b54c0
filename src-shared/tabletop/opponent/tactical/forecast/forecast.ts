import { pointAlong } from '../../../../geometry/route';
import { sum } from '../../../../lists';
import { roundOf, sideToPlay } from '../../../phases/game';
import { opponentOf, type Side } from '../../../phases/pieces';
import { chanceOfFewer } from '../markers';
import type { Thought } from '../mind';
import { clash } from './clash';
import { armiesOf, NEAREST, putAt, totalOn, type Disc } from './discs';
import { march } from './march';
import type { Sketch } from './sketch';

/** Objective Control that is as likely as not to hold an empty marker. */
const TOEHOLD = 0.6;

/** What a forecast takes for granted: who goes first, and what the dice multiply its side's wounds by. */
export interface Omen {
  firstSide: Side;
  luck: number;
}

function discsOf(sketch: Sketch, jobs: readonly number[]): Disc[] {
  const { profiles, sites, homes } = sketch;
  const queues = new Map<string, number>();
  const discs = profiles.map((profile, place): Disc => {
    const { at, side, shares, radius } = profile;
    const job = jobs[place] ?? NEAREST;
    const disc = { place, profile, job, shares, x: at?.x ?? 0, y: at?.y ?? 0, left: 1, isOnTable: at !== null };
    const whole: Disc = { ...disc, carrier: null, opponent: null, hasRun: false };
    if (at || profile.isInReserves || profile.carrier >= 0) return whole;
    // A unit that has yet to deploy stands behind those that make for the same marker.
    const marker = job < 0 ? place % sites.length : job;
    const ahead = queues.get(`${side} ${marker}`) ?? 0;
    queues.set(`${side} ${marker}`, ahead + radius / 2);
    const { x, y } = pointAlong(sites[marker]?.doors[side] ?? homes[side]!, [homes[side]!], radius + ahead);
    whole.isOnTable = true;
    putAt(whole, sites, x, y);
    return whole;
  });
  for (const disc of discs) {
    disc.carrier = discs[disc.profile.carrier] ?? null;
    disc.opponent = discs[disc.profile.opponent] ?? null;
  }
  return discs;
}

/** The markers that a side can expect to score, up to the limit for a turn. */
function scoreOf({ sites }: Sketch, discs: readonly Disc[], side: Side, limit: number): number {
  const armies = armiesOf(discs);
  const chances = sites.map((site, marker) => {
    const [own, other] = [totalOn(armies[side], site, marker), totalOn(armies[opponentOf(side)], site, marker)];
    return own ** 2 / (own ** 2 + other ** 2 + TOEHOLD ** 2);
  });
  let markers = 0;
  for (let count = 1; count <= Math.min(limit, sites.length); count++) markers += 1 - chanceOfFewer(chances, count);
  return markers;
}

/**
 * Plays the rest of the game out in rough, and gives the lead that its side would end with, in army points. `jobs` go
 * with the sketch's profiles. The enemy keeps the markers that need it, and otherwise goes for what is nearest.
 */
export function forecast(
  { board, side, mind }: Thought,
  sketch: Sketch,
  jobs: readonly number[],
  { firstSide, luck }: Omen,
): number {
  const { game, edition } = board;
  const discs = discsOf(sketch, jobs);
  const scorings = [...mind.own, ...mind.theirs];
  let [lead, weight, isPlanned] = [0, 1, true];
  for (let turn = Math.max(1, game.turn); turn <= 2 * edition.rounds; turn++) {
    const playing = sideToPlay({ ...game, turn, firstSide });
    const scoring = scorings.find((each) => each.turn === turn);
    const score = (): number =>
      (playing === side ? weight : -weight) * scoreOf(sketch, discs, playing, mind.mostMarkers);
    if (scoring && !scoring.isLate) lead += score();
    march(sketch, discs, playing, roundOf(turn) > 1, isPlanned && playing === side);
    clash(sketch, discs, playing, playing === side ? luck : 1 / luck);
    if (scoring?.isLate) lead += score();
    isPlanned &&= playing !== side;
    weight *= mind.weights.fading;
  }
  const material = sum(
    discs,
    ({ profile, left }) => (profile.side === side ? 1 : -1) * left * profile.wounds * profile.pointsPerWound,
  );
  return lead * mind.markerWorth + mind.weights.survivors * mind.material * material;
}
