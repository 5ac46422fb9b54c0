import { onceEach } from '../../once-each';
import { estimateDamage } from '../damage/formula';
import { boardOf, type Board, type Cell } from '../rules/board';
import type { HexContent } from '../rules/content';
import { routesFrom } from '../rules/movement';
import { hitChanceOver, shotOver, type Ground } from '../rules/shot';
import type { ActorState } from '../rules/state';

export interface Appraisal {
  /** The chance to hit, from 0 to 1. */
  hits: number;
  /** The mean of a hit. */
  damage: number;
}

export function appraise(content: HexContent, attacker: ActorState, defender: ActorState, ground: Ground): Appraisal {
  return {
    hits: hitChanceOver(content, attacker, defender, ground).chance / 100,
    damage: estimateDamage(shotOver(content, attacker, defender, ground), content.settings),
  };
}

/** Bounds the memory kept for a large map. */
const MAX_WALKS_KEPT = 512;
const walksOn = onceEach<Board, Map<Cell, Float32Array>>(() => new Map());

/** The movement points that it takes to walk from any cell to a goal, ignoring actors. Infinite with no way. */
export function walkCosts(content: HexContent, goal: Cell): (from: Cell) => number {
  const board = boardOf(content.map);
  const walks = walksOn(board);
  let costs = walks.get(goal);
  if (!costs) {
    costs = new Float32Array(board.cells.length).fill(Infinity);
    // Walking the other way pays for the goal instead of the far cell.
    for (const { cell, cost } of routesFrom(goal, Infinity)) costs[cell.index] = cost - cell.cost + goal.cost;
    if (walks.size >= MAX_WALKS_KEPT) walks.clear();
    walks.set(goal, costs);
  }
  return (from) => costs[from.index] ?? Infinity;
}
