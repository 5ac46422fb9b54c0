import { apply } from '../phases/apply';
import type { Board } from '../phases/board';
import { boardWith } from '../phases/build-board';
import type { Catalogue, Game } from '../phases/game';
import type { Side } from '../phases/pieces';
import { openBoard } from '../ruleset';
import { PLAYERS, type PlayerName } from './players';
import { seat, type Play, type Seat } from './seat';

export interface Puzzle {
  /** Changes with the game, and whenever play has gone back in it. Nothing is remembered from one to the next. */
  sitting: string;
  game: Game;
  catalogue: Catalogue;
  side: Side;
  level: PlayerName;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `next`, made of the parts of `last` wherever they are equal. */
function reusing<T>(last: unknown, next: T): T {
  if (JSON.stringify(last) === JSON.stringify(next)) return last as T;
  if (!isRecord(last) || !isRecord(next)) return next;
  return Object.fromEntries(Object.entries(next).map(([key, part]) => [key, reusing(last[key], part)])) as T;
}

/** A person's standing answers are their own, so a hint goes on to what would be done once they were set. */
function hintFrom(seated: Seat, board: Board, side: Side): Play | null {
  const play = seated(board, side);
  if (play?.command.type !== 'set-standing') return play;
  return hintFrom(seated, boardWith(board, apply(board.game, { ...play.command, type: 'standing-set' })), side);
}

/**
 * Answers puzzles that arrive as copies, as they do in a worker. Boards and players remember things by identity, so
 * what has not changed since the last puzzle is made the very same again.
 */
export function thinker(): (puzzle: Puzzle) => Play | null {
  let known: { sitting: string; board: Board; seats: Map<string, Seat> } | null = null;
  return ({ sitting, game, catalogue, side, level }) => {
    if (known?.sitting === sitting) known.board = boardWith(known.board, reusing(known.board.game, game));
    else known = { sitting, board: openBoard(game, catalogue), seats: new Map() };
    const key = `${level} ${side}`;
    const fresh = (): Seat => seat(PLAYERS[level], { seed: `${key} ${game.turn}` });
    // A player counts on its last command having been played, and a hint need not have been.
    if (game.computers[side] === null) return hintFrom(fresh(), known.board, side);
    const seated = known.seats.get(key) ?? fresh();
    known.seats.set(key, seated);
    return seated(known.board, side);
  };
}
