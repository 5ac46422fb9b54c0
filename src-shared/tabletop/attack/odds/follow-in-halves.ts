import { times } from '../../../lists';
import type { AttackGroup } from '../plan';
import type { Blow } from './blow';
import { zeros } from './chances';
import type { Counts } from './counts';
import { countBlows } from './group-counts';
import type { Schedule } from './schedule';
import type { Route } from './track';

/*
 * Against any target, Devastating blows need not wait in piles if the state in which the ordinary ones end is
 * guessed. That state cuts the track in two: ordinary blows work their way up to it while Devastating blows go on
 * from it. A table has a row for each state of the first half and a column for each of the second, and only its
 * last row agrees with the guess. The cost is the cube of the track, however many groups there are.
 */

/** A stretch of the track, and how its states lie in the table. */
interface Half {
  first: number;
  length: number;
  /** From one of its states to the next. */
  step: number;
}

/** Lands one blow along a half, in place. Chances that are carried past its end are dropped. */
function strikeAlong(table: Float64Array, half: Half, across: Half, blow: Blow, route: Route): void {
  const { exactly, atLeast, most } = blow;
  const { step } = across;
  for (let place = Math.min(half.length, route.left.length - half.first) - 1; place >= 0; place--) {
    const state = half.first + place;
    const start = route.defender[state]! * (most + 1);
    const last = Math.min(route.left[state]!, most);
    const from = place * half.step;
    const end = from + across.length * step;
    for (let points = last; points > 0; points--) {
      const moved = points * route.stride[state]!;
      const chance = (points === last ? atLeast : exactly)[start + points]!;
      if (chance === 0 || place + moved >= half.length) continue;
      const shift = moved * half.step;
      for (let at = from; at < end; at += step) table[at + shift]! += chance * table[at]!;
    }
    const stays = exactly[start]!;
    for (let at = from; at < end; at += step) table[at]! *= stays;
  }
}

function addTo(total: Float64Array, weight: number, part: Float64Array, step: number): void {
  for (let at = 0, end = part.length; at < end; at += step) total[at]! += weight * part[at]!;
}

interface Group {
  counts: Counts;
  ordinary: Blow;
  devastating: Blow | null;
  route: Route;
  isFirst: boolean;
  isLast: boolean;
}

/** The first group finds only the first column filled, and of what the last leaves only the last row is wanted. */
function landGroup(table: Float64Array, group: Group, early: Half, late: Half): Float64Array {
  const { counts, ordinary, devastating, route, isFirst, isLast } = group;
  const rowsKept = isLast ? 1 : early.length;
  const kept = table.subarray((early.length - rowsKept) * late.length);
  const bySetAside = times(counts.rows, () => zeros(kept.length));
  const reached = { ...late, length: isFirst ? 1 : late.length };
  for (let blows = 0; blows < counts.columns; blows++) {
    if (blows > 0) strikeAlong(table, early, reached, ordinary, route);
    for (let setAside = 0; setAside < counts.rows; setAside++) {
      const weight = counts.chances[setAside * counts.columns + blows]!;
      if (weight > 0) addTo(bySetAside[setAside]!, weight, kept, isFirst ? late.length : 1);
    }
  }
  // Horner's rule, as for a pile.
  const rows = { ...early, length: rowsKept };
  return bySetAside.reduceRight((more, fewer) => {
    strikeAlong(more, late, rows, devastating!, route);
    addTo(fewer, 1, more, 1);
    return fewer;
  });
}

/** The chance of each state of the track after one unit's attacks, given those before. */
export function followInHalves(
  before: Float64Array,
  { stages }: Schedule,
  routeFor: (group: AttackGroup) => Route,
): Float64Array {
  const groups = stages.map(({ source, bounds }, place) => ({
    ...source,
    counts: countBlows(source, bounds),
    route: routeFor(source.group),
    isFirst: place === 0,
    isLast: place === stages.length - 1,
  }));
  const after = zeros(before.length);
  for (let guess = 0; guess < before.length; guess++) {
    const late = { first: guess, length: before.length - guess, step: 1 };
    const early = { first: 0, length: guess + 1, step: late.length };
    let table = zeros(early.length * late.length);
    for (let state = 0; state <= guess; state++) table[state * early.step] = before[state]!;
    for (const group of groups) table = landGroup(table, group, early, late);
    addTo(after.subarray(guess), 1, table.subarray(-late.length), 1);
  }
  return after;
}
