import { wilson, type Rate } from '../../dice/interval';
import { groupBy, sum } from '../../lists';
import type { Side } from '../phases/pieces';
import type { LabGame } from './lab';
import type { UnitReturn } from './ledger';

export interface LabReport {
  played: number;
  /** By side. */
  wins: [Rate, Rate];
  draws: Rate;
  /** Of the games that had a winner. */
  firstTurnWins: Rate;
  meanPoints: [number, number];
  /** `destroyed` is the mean over the `games` in which the unit was fielded so. */
  units: (UnitReturn & { games: number })[];
  safeMoves: number;
}

/**
 * Counts the games up to the first that is missing, in their own order. A run that is cancelled therefore reads as a
 * shorter run would, and does not favour the games that end quickly.
 */
export function reportOf(finished: readonly LabGame[]): LabReport {
  const games = finished.toSorted((a, b) => a.number - b.number).filter(({ number }, place) => number === place);
  const wonBy = (side: Side | null): Rate => wilson(games.filter(({ winner }) => winner === side).length, games.length);
  const meanOf = (side: Side): number => sum(games, ({ points }) => points[side]) / Math.max(1, games.length);
  const decided = games.filter(({ winner }) => winner !== null);
  const accounts = groupBy(
    games.flatMap(({ returns }) => returns),
    ({ unitId, name }) => `${unitId} ${name}`,
  );
  return {
    played: games.length,
    wins: [wonBy(0), wonBy(1)],
    draws: wonBy(null),
    firstTurnWins: wilson(decided.filter(({ winner, firstSide }) => winner === firstSide).length, decided.length),
    meanPoints: [meanOf(0), meanOf(1)],
    units: accounts.map((alike) => ({
      ...alike[0],
      games: alike.length,
      destroyed: sum(alike, ({ destroyed }) => destroyed) / alike.length,
    })),
    safeMoves: sum(games, ({ safeMoves }) => safeMoves),
  };
}
