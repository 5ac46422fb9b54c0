// The shooting, charges and fights of one turn of a forecast.
import { distance } from '../../../../geometry/vector';
import { chanceOfTotal, CHARGE_RANGE } from '../../../phases/charge';
import { opponentOf, type Side } from '../../../phases/pieces';
import { armiesOf, gapOf, presenceOf, putAt, REMNANT, type Disc } from './discs';
import { alight } from './march';
import type { Sketch } from './sketch';

/** The gap at which a unit sees half of what it might shoot at. */
const HALF_SEEN = 22;
/** Of a unit's attacks, the share that is in range and sight, and that gets to strike. */
const IN_SIGHT = 0.85;
const IN_REACH = 0.9;
/** What is left of its fire for a unit that has run or is in a fight. */
const HINDERED = 0.25;
const LEAST_CHANCE = 0.45;

function hurt(disc: Disc, wounds: number): void {
  disc.left -= wounds / disc.profile.wounds;
  if (disc.left < REMNANT) disc.left = 0;
}

/** Its fire is spread over its targets, most of it on the best, so that a small change has a small effect. */
function fire(sketch: Sketch, disc: Disc, foes: readonly Disc[], luck: number): void {
  const { range, isBulky } = disc.profile;
  const shots: { foe: Disc; wounds: number; weight: number }[] = [];
  let [weights, unseen] = [0, 1];
  for (const foe of foes) {
    const gap = gapOf(disc, foe);
    if (gap > range || foe.left === 0 || (foe.opponent && !foe.profile.isBulky && foe.opponent !== disc)) continue;
    const wounds = sketch.shot(disc.place, foe.place, gap) * presenceOf(disc);
    const seen = 1 / (1 + (gap / HALF_SEEN) ** 2);
    const worth = Math.min(wounds, foe.left * foe.profile.wounds) * foe.profile.pointsPerWound;
    const weight = seen * worth * worth * worth;
    if (weight === 0) continue;
    shots.push({ foe, wounds, weight });
    weights += weight;
    unseen *= 1 - seen;
  }
  const share = luck * IN_SIGHT * (1 - unseen) * (disc.hasRun || (disc.opponent && !isBulky) ? HINDERED : 1);
  for (const { foe, wounds, weight } of shots) hurt(foe, (share * wounds * weight) / weights);
}

/** Gives the chance that it got there, by which its first blows are scaled. */
function charge({ sites, edition }: Sketch, disc: Disc, foes: readonly Disc[], luck: number): number {
  if (disc.opponent || disc.hasRun || disc.profile.isAloft) return 0;
  let [target, least]: [Disc | null, number] = [null, CHARGE_RANGE];
  for (const foe of foes) {
    const gap = foe.left === 0 || foe.profile.isAloft ? Infinity : gapOf(disc, foe);
    if (gap < least) [target, least] = [foe, gap];
  }
  const chance = target ? chanceOfTotal(Math.max(0, Math.ceil(least - edition.combat.chargeSlack))) : 0;
  if (!target || luck * chance < LEAST_CHANCE) return 0;
  const share = Math.max(0, least) / Math.max(1, distance(disc, target));
  if (share > 0) putAt(disc, sites, disc.x + share * (target.x - disc.x), disc.y + share * (target.y - disc.y));
  disc.opponent = target;
  target.opponent ??= disc;
  return chance;
}

function strike(sketch: Sketch, disc: Disc, share: number): void {
  const foe = disc.opponent;
  if (foe && disc.left > 0) hurt(foe, share * IN_REACH * presenceOf(disc) * sketch.blows(disc.place, foe.place));
}

function clearAway(sketch: Sketch, discs: readonly Disc[]): void {
  for (const disc of discs) {
    if (disc.carrier?.left === 0) alight(sketch, disc, disc.carrier);
    if (disc.opponent?.left !== 0) continue;
    disc.opponent = discs.find((other) => other.opponent === disc && other.left > 0) ?? null;
  }
}

export function clash(sketch: Sketch, discs: readonly Disc[], side: Side, luck: number): void {
  const armies = armiesOf(discs);
  const [army, foes] = [armies[side], armies[opponentOf(side)]];
  for (const disc of army) if (disc.profile.range > 0) fire(sketch, disc, foes, luck);
  clearAway(sketch, discs);
  const chances = army.map((disc) => charge(sketch, disc, foes, luck));
  for (const [place, disc] of army.entries()) if (chances[place]! > 0) strike(sketch, disc, luck * chances[place]!);
  for (const foe of foes) strike(sketch, foe, 1 / luck);
  for (const [place, disc] of army.entries()) if (chances[place] === 0) strike(sketch, disc, luck);
  clearAway(sketch, discs);
}
