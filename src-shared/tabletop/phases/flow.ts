import type { Dice } from '../../dice/generator';
import { refuse, type Refused } from '../../result';
import type { Question, QuestionOf, Task } from './agenda';
import { apply } from './apply';
import { diceNameOf, type Board } from './board';
import { boardWith } from './build-board';
import type { GameEvent } from './events';
import type { Game, UnitStatus } from './game';

/** One command being carried out: the events so far, the board that they lead to, and what is left to do. */
export interface Flow {
  readonly board: Board;
  readonly events: readonly GameEvent[];
  readonly dice: Dice;
  agenda: Task[];
  emit(...events: GameEvent[]): void;
  /** Puts tasks before all others, in the order given. */
  next(...tasks: Task[]): void;
}

export function startFlow(start: Board, dice: Dice): Flow {
  const events: GameEvent[] = [];
  let board = start;
  let { game } = start;
  return {
    // Worked out when asked for, as events often come in runs.
    get board() {
      if (board.game !== game) board = boardWith(board, game);
      return board;
    },
    events,
    dice,
    agenda: [...game.agenda],
    emit(...emitted) {
      events.push(...emitted);
      game = emitted.reduce(apply, game);
    },
    next(...tasks) {
      this.agenda.unshift(...tasks);
    },
  };
}

export function setStatus(flow: Flow, unitId: string, change: Partial<UnitStatus>): void {
  flow.emit({ type: 'status-set', unitId, change });
}

/** The start of the purpose of each roll in a game. */
export function turnName({ turn, waivers }: Game): string {
  return waivers === 0 ? `turn ${turn}` : `turn ${turn}.${waivers}`;
}

/** In a game dice belong to a unit's turn, so doing things in another order changes no face. */
export function rollFor(
  flow: Flow,
  unitId: string,
  purpose: string,
  count: number,
  about: string,
  sides: number = 6,
): number[] {
  const { game } = flow.board;
  const occasion = game.mode === 'sandbox' ? `shot ${game.attacksMade}` : turnName(game);
  return count === 0 ? [] : flow.dice(`${occasion} ${purpose} ${diceNameOf(flow.board, unitId)}`, count, sides, about);
}

export function asked<Kind extends Question['kind']>({ game }: Board, kind: Kind): QuestionOf<Kind> | null {
  return game.question?.kind === kind ? (game.question as QuestionOf<Kind>) : null;
}

/** Takes the task that asked the open question off the agenda. */
export function answered(flow: Flow): void {
  flow.agenda.shift();
}

export const NOT_ASKED = refuse('not-asked', 'The game is not asking for that now');

/** A refusal that the referee may waive. */
export function unlessWaived(board: Board, refused: Refused | null): Refused | null {
  return board.isWaived ? null : refused;
}
