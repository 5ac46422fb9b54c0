import { best, sum } from '../../../lists';
import { picksOf, type AttackGroup, type AttackPlan } from '../plan';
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
  /** How far the state moves for each wound lost on this line. */
  stride: number;
}

/**
 * Every state that the target can be in. A state is the number of wounds lost along the order of allocation.
 * Precision takes leaders out of turn, so with it they get a line of their own and a state is a place on each line.
 * Damage only ever raises the number of the state, and the last state is the unit destroyed.
 */
export interface Track {
  modelIds: string[];
  /** The first is for all who are hit only in their turn. */
  lines: [Line, ...Line[]];
  states: number;
}

function emptyLine(): Line {
  return { model: [], left: [], slain: [0], stride: 1 };
}

export function trackOf(plans: readonly AttackPlan[]): Track {
  const aims = plans.flatMap((plan) =>
    plan.groups.filter(({ precision }) => precision).map((each) => picksOf(plan, each)),
  );
  const lines: Track['lines'] = [emptyLine()];
  const modelIds: string[] = [];
  // A leader stands behind another unless some attack would pick it out while that one lives.
  const leadersLine = (id: string): Line => {
    const isAhead = ({ model }: Line): boolean =>
      aims.every((ids) => !ids.includes(id) || ids.slice(0, ids.indexOf(id)).includes(modelIds[model.at(-1)!]!));
    return lines.slice(1).find(isAhead) ?? lines[lines.push(emptyLine()) - 1]!;
  };
  for (const defender of plans[0]?.defenders ?? []) {
    let { woundsLost } = defender;
    for (const id of defender.modelIds) {
      const line = aims.length > 0 && defender.isLeader ? leadersLine(id) : lines[0];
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
  let states = 1;
  for (const line of lines) {
    line.stride = states;
    states *= line.slain.length;
  }
  return { modelIds, lines, states };
}

/** The wounds that a line has lost in a state. */
export function placeOn({ slain, stride }: Line, state: number): number {
  return Math.floor(state / stride) % slain.length;
}

export function slainOn(line: Line, state: number): number {
  return line.slain[placeOn(line, state)]!;
}

export function woundsOf({ lines }: Track): number {
  return sum(lines, ({ left }) => left.length);
}

/** The places in `Track.modelIds` of those whom a group picks out, in order. */
export function aimOf({ modelIds }: Track, plan: AttackPlan, group: AttackGroup): number[] {
  return picksOf(plan, group).map((id) => modelIds.indexOf(id));
}

/** The line of the first of `aim` that lives in a state. */
export function lineAimedAt({ lines }: Track, aim: readonly number[], state: number): Line | undefined {
  for (const model of aim) for (const line of lines) if (line.model[placeOn(line, state)] === model) return line;
  return undefined;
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

/** Precision takes the attack to the first of `aim` that lives. */
export function routeOf(track: Track, plan: AttackPlan, aim: readonly number[] = []): Route {
  const [main, ...leaders] = track.lines;
  const defenderOf = defenderOfEachModel(track, plan);
  // ATK-6, 11-ATK-3: of the leaders that are left, the wounded go first.
  const priority = (line: Line, state: number): number => {
    const place = placeOn(line, state);
    const model = line.model[place];
    if (model === undefined) return -Infinity;
    return (line.left[place]! < plan.defenders[defenderOf[model]!]!.wounds ? defenderOf.length : 0) - model;
  };
  const route: Route = { defender: [], left: [], stride: [], restart: null };
  for (let state = 0; state < track.states - 1; state++) {
    const line =
      lineAimedAt(track, aim, state) ??
      (placeOn(main, state) < main.left.length ? main : best(leaders, (each) => priority(each, state))!);
    const place = placeOn(line, state);
    route.defender.push(defenderOf[line.model[place]!]!);
    route.left.push(line.left[place]!);
    route.stride.push(line.stride);
  }
  return route;
}

/** `routeOf`, worked out once for each aim. */
export function routesOf(track: Track, plan: AttackPlan): (aim: readonly number[]) => Route {
  const known: Record<string, Route> = {};
  return (aim) => (known[aim.join()] ??= routeOf(track, plan, aim));
}

function plain(chances: Float64Array): number[] {
  const list: number[] = [];
  // Rounding can carry a sum of chances a hair past 1.
  for (let index = 0; index < chances.length; index++) list.push(Math.min(1, chances[index]!));
  return list;
}

/** Turns the chance of each state into the answer. */
export function oddsOf(track: Track, chances: Float64Array, margin: number = 0): Odds {
  const slain = zeros(track.modelIds.length + 1);
  const woundsLost = zeros(woundsOf(track) + 1);
  for (let state = 0; state < track.states; state++) {
    let dead = 0;
    let lost = 0;
    for (const line of track.lines) {
      const place = placeOn(line, state);
      dead += line.slain[place]!;
      lost += place;
    }
    slain[dead]! += chances[state]!;
    woundsLost[lost]! += chances[state]!;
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
