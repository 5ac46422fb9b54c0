import { sameHex, type Hex } from '../../geometry/hex';
import { ok, refuse, type Result } from '../../result';
import { plural } from '../../text';
import { isOnGrid } from '../library/map';
import { boardOf, type Cell } from './board';
import { profileOf, type HexContent } from './content';
import { enemiesOf, hasStatus, MOVEMENT_POINTS, type ActorState, type HexState } from './state';

/** The cheapest way to a cell. */
export interface Route {
  cell: Cell;
  cost: number;
  previous: Route | null;
}

export interface Move {
  to: Hex;
  cost: number;
  /** From the actor's hex to `to`, both included. */
  path: Hex[];
}

/**
 * Routes to all that `limit` points reach, cheapest first. Entering a cell costs the same from every side, so
 * the first route that is found to it is the cheapest. With a `goal`, the list ends there.
 */
export function routesFrom(start: Cell, limit: number, barred: readonly Cell[] = [], goal?: Cell): Route[] {
  const seen = new Set([start, ...barred]);
  const byCost: (Route[] | undefined)[] = [[{ cell: start, cost: 0, previous: null }]];
  const routes: Route[] = [];
  for (let spent = 0; spent < byCost.length; spent++) {
    for (const route of byCost[spent] ?? []) {
      routes.push(route);
      if (route.cell === goal) return routes;
      if (spent === limit) continue;
      for (const cell of route.cell.neighbours) {
        const cost = spent + cell.cost;
        if (cost > limit || cost === Infinity || seen.has(cell)) continue;
        seen.add(cell);
        (byCost[cost] ??= []).push({ cell, cost, previous: route });
      }
    }
  }
  return routes;
}

export function movementLeft(content: HexContent, actor: ActorState): number {
  const penalty = hasStatus(actor, 'slowed') ? content.settings.slowPenalty : 0;
  return actor.acted ? 0 : Math.max(0, MOVEMENT_POINTS - penalty - actor.spent);
}

function routesPastFriends(
  state: HexState,
  content: HexContent,
  actor: ActorState,
  limit: number,
  goal?: Cell,
): Route[] {
  const { cellAt } = boardOf(content.map);
  const enemies = enemiesOf(state, actor).map((enemy) => cellAt(enemy.at));
  return routesFrom(cellAt(actor.at), limit, enemies, goal);
}

/** Where an actor can end its move, beginning with where it stands (HEX-10). */
export function standingRoutes(state: HexState, content: HexContent, actor: ActorState): Route[] {
  const { cellAt } = boardOf(content.map);
  const taken = state.actors.filter((other) => other.side === actor.side).map((friend) => cellAt(friend.at));
  return routesPastFriends(state, content, actor, movementLeft(content, actor)).filter(
    (route) => route.cost === 0 || !taken.includes(route.cell),
  );
}

function asMove(route: Route): Move {
  const path: Hex[] = [];
  for (let step: Route | null = route; step; step = step.previous) path.unshift(step.cell.hex);
  return { to: route.cell.hex, cost: route.cost, path };
}

/** The moves that an actor has left, cheapest first. For the waiting side, those of its next turn. */
export function reachableHexes(state: HexState, content: HexContent, actor: ActorState): Move[] {
  return standingRoutes(state, content, actor).slice(1).map(asMove);
}

/** The move to a hex, or why there is none. */
export function planMove(state: HexState, content: HexContent, actor: ActorState, to: Hex): Result<Move> {
  if (!isOnGrid(content.map, to)) return refuse('off-map', 'That hex is off the map');
  const goal = boardOf(content.map).cellAt(to);
  if (goal.cost === Infinity) return refuse('impassable', `${goal.terrain.name} terrain is impassable`);
  const occupant = state.actors.find((other) => sameHex(other.at, to));
  if (occupant) return refuse('occupied', `${profileOf(content, occupant.id).name} is standing there`);

  const routeWithin = (limit: number): Route | undefined =>
    routesPastFriends(state, content, actor, limit, goal).find((route) => route.cell === goal);
  const left = movementLeft(content, actor);
  const route = routeWithin(left);
  if (route) return ok(asMove(route));
  const { name } = profileOf(content, actor.id);
  const longer = routeWithin(Infinity);
  if (!longer) return refuse('no-path', `${name} has no way through to that hex`);
  return refuse('too-far', `That costs ${plural(longer.cost, 'movement point')} and ${name} has ${left} left`);
}
