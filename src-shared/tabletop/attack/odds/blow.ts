import { sum } from '../../../lists';
import { damageOf, IMPOSSIBLE, type AttackGroup, type DefenderGroup } from '../plan';
import { afterFeelNoPain, chanceOfAtLeast, chanceOfLess, damageChances, meanUpTo, zeros } from './chances';
import type { Route } from './track';

/**
 * What one wounding attack does to the target. The chance that it does nothing even to the softest defender
 * is taken out first, so there are fewer blows to follow, and against a unit of one kind each costs a wound.
 */
export interface Blow {
  /** The chances that a wounding attack becomes a blow, and that it does not. */
  lands: number;
  glances: number;
  /** The least and the most that one blow can cost a model that is not short of wounds. */
  least: number;
  most: number;
  /** For each defender in turn, the chances of losing exactly, and at least, 0 to `most` wounds. */
  exactly: Float64Array;
  atLeast: Float64Array;
  /** For each defender, the mean damage of a blow, overkill included. */
  meanDamage: number[];
  /** So many blows are sure to destroy the unit. */
  enough: number;
}

export function blowOf(group: AttackGroup, defenders: readonly DefenderGroup[], isDevastating: boolean): Blow {
  const damage = damageChances(damageOf(group, isDevastating));
  let most = 1;
  for (const { wounds } of defenders) most = Math.max(most, Math.min(wounds, damage.length - 1));
  const width = most + 1;
  const exactly = zeros(defenders.length * width);
  const atLeast = zeros(defenders.length * width);
  const meanDamage: number[] = [];
  const byFeelNoPain: Float64Array[] = [];
  let lands = 0;
  let glances = 0;
  defenders.forEach((defender, place) => {
    const feelNoPainOn = isDevastating ? defender.feelNoPainMortal : defender.feelNoPain;
    const suffered = (byFeelNoPain[feelNoPainOn] ??= afterFeelNoPain(damage, feelNoPainOn));
    const saveOn = isDevastating ? IMPOSSIBLE : group.saves[place]!.passesOn;
    const unsaved = chanceOfLess(saveOn);
    const start = place * width;
    for (let points = 1; points < suffered.length; points++) {
      exactly[start + Math.min(points, defender.wounds)]! += unsaved * suffered[points]!;
    }
    for (let points = most, tail = 0; points > 0; points--) atLeast[start + points] = tail += exactly[start + points]!;
    meanDamage.push(unsaved * meanUpTo(suffered));
    if (atLeast[start + 1]! > lands) {
      lands = atLeast[start + 1]!;
      glances = chanceOfAtLeast(saveOn) + unsaved * suffered[0]!;
    }
  });
  lands ||= 1; // Damage 0: every attack is a blow that does nothing.

  let least = most;
  for (let place = 0, start = 0; place < defenders.length; place++, start += width) {
    exactly[start] = lands - atLeast[start + 1]!;
    meanDamage[place]! /= lands;
    for (let points = most; points >= 0; points--) {
      if (exactly[start + points]! > 0) least = Math.min(least, points);
      exactly[start + points]! /= lands;
      atLeast[start + points]! /= lands;
    }
  }
  const enough = sum(defenders, ({ modelIds, wounds }) => modelIds.length * Math.ceil(wounds / least));
  return { lands, glances, least, most, exactly, atLeast, meanDamage, enough };
}

const ROUNDING = 1e-14;

/** Blows that are alike can land in either order. */
export function areAlike(a: Blow, b: Blow): boolean {
  if (a.most !== b.most) return false;
  for (let index = 0; index < a.exactly.length; index++) {
    if (Math.abs(a.exactly[index]! - b.exactly[index]!) > ROUNDING * a.exactly[index]!) return false;
  }
  return true;
}

/** The chance of each state. Those outside `low` to `high` are 0. */
export interface Spread {
  chances: Float64Array;
  low: number;
  high: number;
}

/** Lands one blow, in place: working down from the top, no chance is moved twice. */
export function strike(spread: Spread, blow: Blow, route: Route): void {
  const { chances, low } = spread;
  const { exactly, atLeast, most } = blow;
  const { defender, left, stride } = route;
  const least = Math.max(1, blow.least);
  let { high } = spread;
  for (let state = Math.min(high, left.length - 1); state >= low; state--) {
    const chance = chances[state]!;
    if (chance === 0) continue;
    const start = defender[state]! * (most + 1);
    const step = stride[state]!;
    const last = Math.min(left[state]!, most);
    chances[state] = chance * exactly[start]!;
    for (let points = least; points < last; points++) {
      chances[state + points * step]! += chance * exactly[start + points]!;
    }
    const furthest = state + last * step;
    chances[furthest]! += chance * atLeast[start + last]!;
    if (furthest > high) high = furthest;
  }
  if (route.restart !== null && high === left.length) {
    chances[route.restart]! += chances[high]!;
    chances[high--] = 0;
    spread.low = Math.min(low, route.restart);
  }
  spread.high = high;
  while (spread.low < high && chances[spread.low] === 0) spread.low++;
}
