import type { Blow } from './blow';
import { zeros } from './chances';
import { followByGuessing } from './follow-by-guessing';
import { followInHalves } from './follow-in-halves';
import { emptySpread, landOrdinary, landPile, type Pass } from './land';
import type { Schedule } from './schedule';
import { routeOf, type Route, type Track } from './track';

/** Told, for each kind of blow of each group, how many are expected to land in each state. */
export type Watcher = (schedule: Schedule, group: number, blow: Blow, route: Route, landed: Float64Array) => void;

/** On the way the table has one row of states for each combination of piles, the oldest pile varying fastest. */
function followPiles(start: Float64Array, track: Track, schedule: Schedule, watch?: Watcher): Float64Array {
  const { plan, stages } = schedule;
  const spread = emptySpread(track.states);
  const routes: Route[] = [];
  const passFor = (group: number): Pass => {
    const { precision } = plan.groups[group]!;
    const route = (routes[precision ? 1 : 0] ??= routeOf(track, plan, precision));
    return { spread, route, landed: watch ? zeros(track.states) : null };
  };
  let table = start;
  for (const stage of stages) {
    const { group } = stage;
    const pass = passFor(group);
    table = landOrdinary(table, stage, pass);
    if (pass.landed) watch?.(schedule, group, stage.source.ordinary, pass.route, pass.landed);
    for (const pile of stage.landing) {
      const pilePass = passFor(pile.group);
      table = landPile(table, pile, pilePass);
      if (pilePass.landed) watch?.(schedule, pile.group, pile.blow, pilePass.route, pilePass.landed);
    }
  }
  return table;
}

/** The chance of each state once every unit has attacked. Only schedules that keep order can be watched. */
export function follow(track: Track, schedules: readonly Schedule[], watch?: Watcher): Float64Array {
  let chances = zeros(track.states);
  chances[0] = 1;
  for (const schedule of schedules) {
    if (schedule.method === 'piles') chances = followPiles(chances, track, schedule, watch);
    else if (schedule.method === 'guessing') chances = followByGuessing(chances, schedule);
    else chances = followInHalves(chances, track, schedule);
  }
  return chances;
}
