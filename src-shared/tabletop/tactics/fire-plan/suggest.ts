import { best, groupBy, sum } from '../../../lists';
import type { BoardUnit } from '../../phases/board';
import { remembered } from '../../phases/solver/vicinity';
import { pointsOf, type FireCell, type FireGrid } from './grid';
import { chanceDead, siegeOf, type Chances, type Siege } from './siege';
import { bestVolley, type FireVolley } from './volley';

/** The target of each unit, by id. */
export type Picks = Readonly<Record<string, string>>;

export interface Wishes {
  /** By target, what its points are multiplied by. 1 if left out, and 0 is never fired at. */
  priorities?: Readonly<Record<string, number>>;
  /** Kept as they are. A null holds the unit's fire. */
  pinned?: Readonly<Record<string, string | null>>;
}

export interface FirePlan {
  /** The most valuable first, while there are still units to draw on if the dice fail it. */
  volleys: FireVolley[];
  /** Units with a target that are given none. Planned again after the dice, they may get one. */
  spare: BoardUnit[];
}

/** No more fire is added to a target that is this likely to be destroyed. */
export const SURE_ENOUGH = 0.95;
/** The share of a unit's worth that comes only with its last wound: until then it still shoots and scores. */
const FOR_FINISHING = 0.35;
const ROUNDING = 1e-6;
const SHARING_WORK = 60_000_000;
const ORDERING_WORK = 30_000_000;
const MOST_PASSES = 4;

/** The points that fire with these results is expected to take off a unit. */
export function pointsTaken(target: BoardUnit, meanWoundsLost: number, chanceToFinish: number): number {
  const share = meanWoundsLost / sum(target.members, ({ stats }) => stats.wounds);
  return pointsOf(target) * ((1 - FOR_FINISHING) * share + FOR_FINISHING * chanceToFinish);
}

/** Weighs any set of cells on one target, in the order given. */
class Scales {
  work = 0;
  private readonly sieges: Map<BoardUnit, Siege>;
  private readonly places: Map<FireCell, number>;
  private readonly known = new Map<string, { chances: Chances; worth: number }>();
  private readonly priorities: NonNullable<Wishes['priorities']>;

  constructor({ board, cells }: FireGrid, { priorities = {} }: Wishes) {
    const columns = groupBy(cells, ({ target }) => target.id);
    this.sieges = new Map(columns.map((column) => [column[0].target, siegeOf(board, column)]));
    this.places = new Map(cells.map((cell, place) => [cell, place]));
    this.priorities = priorities;
  }

  private weigh(cells: readonly FireCell[]): { chances: Chances; worth: number } | undefined {
    const last = cells.at(-1);
    if (!last) return undefined;
    return remembered(this.known, cells.map((cell) => this.places.get(cell)).join(), () => {
      const siege = this.sieges.get(last.target)!;
      const chances = siege.after(this.weigh(cells.slice(0, -1))?.chances ?? siege.untouched, last);
      this.work += siege.workOf(last);
      const points = pointsTaken(last.target, siege.oddsOf(chances).meanWoundsLost, chanceDead(chances));
      return { chances, worth: points * (this.priorities[last.target.id] ?? 1) };
    });
  }

  worthOf(cells: readonly FireCell[]): number {
    return this.weigh(cells)?.worth ?? 0;
  }

  isSure(cells: readonly FireCell[]): boolean {
    const weighed = this.weigh(cells);
    return weighed !== undefined && chanceDead(weighed.chances) >= SURE_ENOUGH;
  }
}

function shareOut(grid: FireGrid, wishes: Wishes): FireCell[] {
  const { priorities = {}, pinned = {} } = wishes;
  const scales = new Scales(grid, wishes);
  let chosen = grid.cells.filter(({ unit, target }) => pinned[unit.id] === target.id);
  const rows = groupBy(
    grid.cells.filter(
      ({ unit, target }) =>
        pinned[unit.id] !== null && priorities[target.id] !== 0 && !chosen.some((cell) => cell.unit === unit),
    ),
    ({ unit }) => unit.id,
  );
  const at = (target: BoardUnit, among: readonly FireCell[]): FireCell[] =>
    among.filter((cell) => cell.target === target);
  const gainOf = (cell: FireCell, among: readonly FireCell[]): number => {
    const others = at(cell.target, among);
    return scales.isSure(others) ? 0 : scales.worthOf([...others, cell]) - scales.worthOf(others);
  };
  const heldBy = (row: readonly FireCell[]): FireCell | undefined => row.find((cell) => chosen.includes(cell));
  const without = (...gone: (FireCell | undefined)[]): FireCell[] => chosen.filter((cell) => !gone.includes(cell));

  const fill = (): void => {
    for (;;) {
      const next = best(rows.filter((row) => !heldBy(row)).flat(), (cell) => gainOf(cell, chosen));
      if (!next || gainOf(next, chosen) <= ROUNDING) return;
      chosen.push(next);
    }
  };
  const retarget = (row: readonly FireCell[]): boolean => {
    const held = heldBy(row);
    const rest = without(held);
    const next = best(row, (cell) => gainOf(cell, rest))!;
    const [now, then] = [held ? gainOf(held, rest) : 0, gainOf(next, rest)];
    if (then > now + ROUNDING) chosen = [...rest, next];
    else if (held && now <= ROUNDING) chosen = rest;
    else return false;
    return true;
  };
  /** One unit takes over the target of another, which goes wherever it then does most. */
  const relieve = (relief: readonly FireCell[], row: readonly FireCell[]): boolean => {
    const [held, dropped] = [heldBy(row), heldBy(relief)];
    const taken = relief.find(({ target }) => target === held?.target);
    if (!held || !taken || taken === dropped) return false;
    const rest = without(held, dropped);
    const relieved = [...rest, taken];
    const next = best(
      row.filter((cell) => cell !== held),
      (cell) => gainOf(cell, relieved),
    );
    if (!next) return false;
    const now = gainOf(held, rest) + (dropped ? gainOf(dropped, rest) : 0);
    const [first, second] = [gainOf(taken, rest), gainOf(next, relieved)];
    if (Math.min(first, second, first + second - now) <= ROUNDING) return false;
    chosen = [...relieved, next];
    return true;
  };

  fill();
  const limit = scales.work + SHARING_WORK;
  for (let pass = 0, hasChanged = true; hasChanged && pass < MOST_PASSES; pass++) {
    hasChanged = false;
    for (const row of rows) {
      if (scales.work < limit && retarget(row)) hasChanged = true;
      for (const other of rows) if (scales.work < limit && relieve(other, row)) hasChanged = true;
    }
  }
  fill();
  return chosen;
}

/** Shares the grid's fire out for the most points, one target to a unit. The same grid always gives the same picks. */
export function suggestPicks(grid: FireGrid, wishes: Wishes = {}): Picks {
  return Object.fromEntries(shareOut(grid, wishes).map(({ unit, target }) => [unit.id, target.id]));
}

/** Puts picks in their best order. Those that cannot be fired are left out. */
function firePlanOf(grid: FireGrid, picks: Picks, { priorities = {} }: Wishes = {}): FirePlan {
  const chosen = grid.cells.filter(({ unit, target }) => picks[unit.id] === target.id);
  const urgencyOf = ({ cells, odds, finishedBy }: FireVolley): number => {
    const { target } = cells[0]!;
    return (priorities[target.id] ?? 1) * pointsTaken(target, odds.meanWoundsLost, finishedBy.at(-1) ?? 0);
  };
  const volleys = groupBy(chosen, ({ target }) => target.id)
    .map((cells) => bestVolley(grid.board, cells, (ORDERING_WORK * cells.length) / chosen.length))
    .toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  const isIn = (cells: readonly FireCell[], unit: BoardUnit): boolean => cells.some((cell) => cell.unit === unit);
  return { volleys, spare: grid.shooters.filter((unit) => isIn(grid.cells, unit) && !isIn(chosen, unit)) };
}

/** Fire `volleys[0].cells[0]`, then plan again from the board that the dice left. */
export function suggestFire(grid: FireGrid, wishes: Wishes = {}): FirePlan {
  return firePlanOf(grid, suggestPicks(grid, wishes), wishes);
}
