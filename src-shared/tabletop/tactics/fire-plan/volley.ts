import { sum } from '../../../lists';
import { forecastInOrder } from '../../attack/odds/forecast';
import type { Odds } from '../../attack/odds/result';
import type { Board } from '../../phases/board';
import { remembered } from '../../phases/solver/vicinity';
import type { FireCell } from './grid';
import { chanceDead, siegeOf, type Chances, type Siege } from './siege';

/** Several units firing at one target, in order. */
export interface FireVolley {
  cells: FireCell[];
  /** For each of `cells`, the chance that the target is destroyed once it has fired. */
  finishedBy: number[];
  odds: Odds;
  /** The mean number of units that find the target already destroyed. */
  freed: number;
  /** Whether every order was tried. */
  isProven: boolean;
}

/** Figures closer than this differ by rounding alone. */
const ROUNDING = 1e-9;

/** The likelier kill, then more wounds, then the one that leaves more units free to fire elsewhere. */
function isBetterVolley(a: FireVolley, b: FireVolley): boolean {
  const merits = ({ finishedBy, odds, freed }: FireVolley): number[] => [
    finishedBy.at(-1) ?? 0,
    odds.meanWoundsLost,
    freed,
  ];
  const theirs = merits(b);
  const lead = merits(a)
    .map((merit, place) => merit - theirs[place]!)
    .find((gap) => Math.abs(gap) > ROUNDING);
  return (lead ?? 0) > 0;
}

/** Weighs orders of the same cells. Those that begin alike share their work. */
function weigherOf(board: Board, all: readonly FireCell[]): { weigh(order: FireCell[]): FireVolley; work(): number } {
  const sieges = new Map<string, Siege>();
  const known = new Map<string, Chances>();
  const allocations = new Map(
    all.map((cell) => [cell, cell.shot.plan.defenders.map(({ modelIds }) => modelIds).join()]),
  );
  let work = 0;
  return {
    work: () => work,
    weigh(cells) {
      const siege = remembered(sieges, allocations.get(cells[0]!)!, () => siegeOf(board, cells));
      let chances = siege.untouched;
      let key = '';
      const finishedBy = cells.map((cell) => {
        key += `${all.indexOf(cell)} `;
        chances = remembered(known, key, () => {
          work += siege.workOf(cell);
          return siege.after(chances, cell);
        });
        return chanceDead(chances);
      });
      const odds = { ...siege.oddsOf(chances), exact: cells.every(siege.isExact) };
      return { cells, finishedBy, odds, freed: sum(finishedBy.slice(0, -1), (chance) => chance), isProven: false };
    },
  };
}

/** The odds of firing in just this order. `cells` share a target, and there is at least one. */
export function volleyInOrder(board: Board, cells: readonly FireCell[]): FireVolley {
  return weigherOf(board, cells).weigh([...cells]);
}

function ordersOf(cells: readonly FireCell[]): FireCell[][] {
  if (cells.length <= 1) return [[...cells]];
  return cells.flatMap((first, place) => ordersOf(cells.toSpliced(place, 1)).map((rest) => [first, ...rest]));
}

const MOST_TRIED_IN_FULL = 6;
/** For each number of units, the steps that trying every order takes. */
const STEPS_IN_FULL = [0, 1, 4, 15, 64, 325, 1956];
const ORDERING_WORK = 100_000_000;

/** Tries every order if `maxWork` allows, and otherwise moves one unit at a time for as long as that helps. */
export function bestVolley(board: Board, cells: readonly FireCell[], maxWork: number = ORDERING_WORK): FireVolley {
  const { weigh, work } = weigherOf(board, cells);
  let winner = weigh([...cells]);
  const improves = (order: FireCell[]): boolean => {
    const volley = weigh(order);
    if (isBetterVolley(volley, winner)) winner = volley;
    return winner === volley;
  };
  const count = cells.length;
  if (count <= 3 || (count <= MOST_TRIED_IN_FULL && (work() / count) * STEPS_IN_FULL[count]! <= maxWork)) {
    ordersOf(cells).forEach(improves);
    return { ...winner, isProven: true };
  }
  for (let hasImproved = true; hasImproved;) {
    hasImproved = false;
    for (let from = 1; from < count; from++) {
      for (let to = 0; to < from && work() < maxWork; to++) {
        const order = winner.cells;
        if (improves(order.toSpliced(from, 1).toSpliced(to, 0, order[from]!))) hasImproved = true;
      }
    }
  }
  return winner;
}

/** The mean damage lost on models with fewer wounds left. Only roughly, where earlier losses change later shots. */
export function overkillOf({ cells, odds }: FireVolley): { damage: number; exact: boolean } {
  const { meanWasted, meanWoundsLost, isDamageSampled } = forecastInOrder(cells.map(({ shot }) => shot.plan));
  const isSameFire = Math.abs(meanWoundsLost - odds.meanWoundsLost) < ROUNDING;
  return { damage: meanWasted, exact: odds.exact && isSameFire && !isDamageSampled };
}
