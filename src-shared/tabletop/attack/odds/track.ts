import type { AttackPlan } from '../plan';
import { meanUpTo, zeros } from './chances';
import type { Odds } from './result';

/** Models in the order they are hit, laid end to end. Each list has an entry for each wound that they can lose. */
interface Line {
  /** The place in `Track.modelIds` of the model that loses this wound. */
  model: number[];
  /** What that model has left until then. */
  left: number[];
  /** How many models of the line are dead by then, with one more entry for the end. */
  slain: number[];
}

/**
 * Every state that the target can be in. A state is the number of wounds lost along the order of allocation.
 * Precision takes leaders out of turn, so with it they get a line of their own and a state is a place on both.
 * Damage only ever raises the number of the state, and the last state is the unit destroyed.
 */
export interface Track {
  modelIds: string[];
  main: Line;
  leaders: Line;
  states: number;
}

export function trackOf(plans: readonly AttackPlan[]): Track {
  const hasPrecision = plans.some(({ groups }) => groups.some(({ precision }) => precision));
  const main: Line = { model: [], left: [], slain: [0] };
  const leaders: Line = { model: [], left: [], slain: [0] };
  const modelIds: string[] = [];
  for (const defender of plans[0]?.defenders ?? []) {
    const line = hasPrecision && defender.isLeader ? leaders : main;
    let { woundsLost } = defender;
    for (const id of defender.modelIds) {
      const slain = line.slain[line.left.length]!;
      for (let left = defender.wounds - woundsLost; left > 0; left--) {
        line.model.push(modelIds.length);
        line.left.push(left);
        line.slain.push(left === 1 ? slain + 1 : slain);
      }
      modelIds.push(id);
      woundsLost = 0;
    }
  }
  return { modelIds, main, leaders, states: main.slain.length * leaders.slain.length };
}

/** Who takes the next attack, in each state but the last. */
export interface Route {
  /** A place in the plan's defenders. */
  defender: number[];
  left: number[];
  /** How far the state moves for each wound lost. */
  stride: number[];
  /** The state that the last one leads back to, if it is not the end. */
  restart: number | null;
}

/** Units may see the same models in different groups, as when only one of them is denied a clear view. */
export function defenderOfEachModel({ modelIds }: Track, { defenders }: AttackPlan): number[] {
  if (defenders.length === 1) return modelIds.map(() => 0);
  const places = new Map(defenders.flatMap((defender, place) => defender.modelIds.map((id) => [id, place] as const)));
  return modelIds.map((id) => {
    const place = places.get(id);
    if (place === undefined) throw new Error('Plans that fire in order must be made against the same models.');
    return place;
  });
}

/** In the states below `aimsBelow`, Precision takes the attack to a leader if there is one. */
export function routeOf(track: Track, plan: AttackPlan, aimsBelow: number): Route {
  const { main, leaders } = track;
  const defenderOf = defenderOfEachModel(track, plan);
  const route: Route = { defender: [], left: [], stride: [], restart: null };
  const width = main.slain.length;
  for (let state = 0, onMain = 0, onLeaders = 0; state < track.states - 1; state++) {
    const hitsLeader = onMain === width - 1 || (state < aimsBelow && onLeaders < leaders.left.length);
    const line = hitsLeader ? leaders : main;
    const place = hitsLeader ? onLeaders : onMain;
    route.defender.push(defenderOf[line.model[place]!]!);
    route.left.push(line.left[place]!);
    route.stride.push(hitsLeader ? width : 1);
    if (++onMain === width) [onMain, onLeaders] = [0, onLeaders + 1];
  }
  return route;
}

function plain(chances: Float64Array): number[] {
  const list: number[] = [];
  // Rounding can carry a sum of chances a hair past 1.
  for (let index = 0; index < chances.length; index++) list.push(Math.min(1, chances[index]!));
  return list;
}

/** Turns the chance of each state into the answer. */
export function oddsOf({ main, leaders, modelIds }: Track, chances: Float64Array, margin: number = 0): Odds {
  const slain = zeros(modelIds.length + 1);
  const woundsLost = zeros(main.left.length + leaders.left.length + 1);
  for (let onLeaders = 0, state = 0; onLeaders < leaders.slain.length; onLeaders++) {
    for (let onMain = 0; onMain < main.slain.length; onMain++, state++) {
      slain[main.slain[onMain]! + leaders.slain[onLeaders]!]! += chances[state]!;
      woundsLost[onMain + onLeaders]! += chances[state]!;
    }
  }
  return {
    slain: plain(slain),
    woundsLost: plain(woundsLost),
    meanSlain: meanUpTo(slain),
    meanWoundsLost: meanUpTo(woundsLost),
    exact: margin === 0,
    margin,
  };
}
