import type { Odds } from '#shared/tabletop/attack/odds/result';
import type { Catalogue, Game } from '#shared/tabletop/phases/game';
import type { Orders } from '#shared/tabletop/phases/orders';
import type { Side } from '#shared/tabletop/phases/pieces';
import { openBoard } from '#shared/tabletop/ruleset';
import { fireGridOf, type FireGrid } from '#shared/tabletop/tactics/fire-plan/grid';
import { pointsTaken, suggestFire, type Wishes } from '#shared/tabletop/tactics/fire-plan/suggest';
import { overkillOf, volleyInOrder, type FireVolley } from '#shared/tabletop/tactics/fire-plan/volley';

/** What a grid is made from. Two with the same `id` are the same. */
export interface Field {
  id: number;
  game: Game;
  catalogue: Catalogue;
  side: Side;
  shooterIds: string[];
  orders: Record<string, Orders>;
}

export interface Question {
  field: Field;
  wishes: Wishes;
}

export interface Pair {
  unitId: string;
  targetId: string;
}

export interface Cell extends Pair {
  odds: Odds;
  points: number;
}

export interface Volley extends Pick<FireVolley, 'odds' | 'freed' | 'isProven'> {
  targetId: string;
  points: number;
  steps: (Pair & { orders: Orders; finishedBy: number })[];
}

export interface Findings {
  grid: { fieldId: number; cells: Cell[] };
  plan: { volleys: Volley[]; spareIds: string[] };
  /** By target. */
  overkill: Record<string, ReturnType<typeof overkillOf>>;
}

function shown({ cells, finishedBy, odds, freed, isProven }: FireVolley): Volley {
  const { target } = cells[0]!;
  const steps = cells.map(({ unit, orders }, place) => ({
    unitId: unit.id,
    targetId: target.id,
    orders,
    finishedBy: finishedBy[place]!,
  }));
  const points = pointsTaken(target, odds.meanWoundsLost, finishedBy.at(-1) ?? 0);
  return { targetId: target.id, points, steps, odds, freed, isProven };
}

function cellsOf({ board, cells }: FireGrid): Cell[] {
  return cells.map((cell) => {
    const { targetId, odds, points } = shown(volleyInOrder(board, [cell]));
    return { unitId: cell.unit.id, targetId, odds, points };
  });
}

/** A pick or a priority leaves the grid as it was. */
let latest: { id: number; grid: FireGrid } | null = null;

export function* answer({ field, wishes }: Question): Generator<Partial<Findings>> {
  if (latest?.id !== field.id) {
    latest = { id: field.id, grid: fireGridOf(openBoard(field.game, field.catalogue), field.side, field) };
    yield { grid: { fieldId: field.id, cells: cellsOf(latest.grid) } };
  }
  const { volleys, spare } = suggestFire(latest.grid, wishes);
  yield { plan: { volleys: volleys.map(shown), spareIds: spare.map(({ id }) => id) } };
  yield { overkill: Object.fromEntries(volleys.map((volley) => [volley.cells[0]!.target.id, overkillOf(volley)])) };
}
