// What wounds and markers are worth in army points, the one unit that the review adds up.
import { sum, times } from '../../lists';
import { exactOdds } from '../attack/odds/odds';
import type { AttackPlan } from '../attack/plan';
import { pointsPerWound } from '../opponent/ledger';
import { livingOf, type Board, type BoardUnit } from '../phases/board';
import { missionOf } from '../phases/missions';
import type { Member } from '../phases/muster';
import { holdsOf } from '../phases/objectives';
import type { Side } from '../phases/pieces';
import { POINTS_PER_WOUND } from '../tactics/fire-plan/grid';

const known = new WeakMap<readonly Member[], Map<string, number>>();

/** What one wound of a model is worth. */
function woundPrice(unit: BoardUnit, modelId: string): number {
  const prices = known.get(unit.members) ?? pointsPerWound([unit]);
  known.set(unit.members, prices);
  return prices.get(modelId) || POINTS_PER_WOUND;
}

export function fullPrice(unit: BoardUnit): number {
  return sum(unit.members, ({ id, stats }) => stats.wounds * woundPrice(unit, id));
}

/** What is left of an army, on the table or off it. */
export function strengthOf(board: Board, side: Side): number {
  const left = (unit: BoardUnit): number =>
    sum(
      livingOf(board, unit),
      ({ id, stats }) => Math.max(1, stats.wounds - (board.game.woundsLost[id] ?? 0)) * woundPrice(unit, id),
    );
  return sum(board.units, (unit) => (unit.side === side ? left(unit) : 0));
}

export function armyPrice({ units }: Board, side: Side): number {
  return sum(units, (unit) => (unit.side === side ? fullPrice(unit) : 0));
}

function runningTotals(prices: readonly number[]): number[] {
  let total = 0;
  return [0, ...prices.map((price) => (total += price))];
}

/** What the loss of 0, 1, 2… wounds costs the target of a plan, in its order of allocation. */
export function lossesUnder({ defenders }: AttackPlan, target: BoardUnit): number[] {
  return runningTotals(
    defenders.flatMap(({ modelIds, wounds, woundsLost }) =>
      modelIds.flatMap((id, place) => times(wounds - (place === 0 ? woundsLost : 0), () => woundPrice(target, id))),
    ),
  );
}

/** What a number of wounds costs a unit when no plan says who takes them. Leaders go last. */
export function priceOfWounds(unit: BoardUnit, wounds: number): number {
  let [left, price] = [wounds, 0];
  for (const { id, stats, woundsLost } of unit.models.toSorted((a, b) => Number(a.isLeader) - Number(b.isLeader))) {
    const taken = Math.min(left, stats.wounds - woundsLost);
    price += taken * woundPrice(unit, id);
    left -= taken;
  }
  return price;
}

/** What an attack can be expected to do. */
export interface Yield {
  points: number;
  wounds: number;
  /** The chance that it destroys the target. */
  kills: number;
}

const NO_YIELD: Yield = { points: 0, wounds: 0, kills: 0 };

export function yieldOf(plan: AttackPlan, target: BoardUnit): Yield {
  if (plan.groups.length === 0) return NO_YIELD;
  const { woundsLost, meanWoundsLost, slain } = exactOdds([plan]);
  const losses = lossesUnder(plan, target);
  const points = woundsLost.reduce((total, chance, lost) => total + chance * (losses[lost] ?? 0), 0);
  return { points, wounds: meanWoundsLost, kills: slain.at(-1) ?? 0 };
}

/** A whole army is set level with a perfect score of 100, of which a marker gives 5 at a time. */
const MARKERS_TO_AN_ARMY = 20;

export function markerPrice(board: Board, side: Side): number {
  return armyPrice(board, side) / MARKERS_TO_AN_ARMY;
}

/** The markers that a side holds, up to as many as can score in a turn. */
export function scoringMarkers(board: Board, side: Side): number {
  const mission = missionOf(board.game);
  if (!mission) return 0;
  const held = holdsOf(board).filter(({ holder }) => holder === side).length;
  return Math.min(held, Math.ceil(mission.mostPerTurn / mission.pointsPerMarker));
}
