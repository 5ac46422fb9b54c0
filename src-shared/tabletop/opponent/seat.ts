import { authorityOver, sideToAct } from '../phases/authority';
import type { Board } from '../phases/board';
import { boardWith } from '../phases/build-board';
import { commandSchema, type Command } from '../phases/commands';
import { whyRefused } from '../phases/decide';
import { defaultAnswer } from '../phases/defaults';
import { sideOf, type Side } from '../phases/pieces';
import { usualFormations } from '../phases/setup/formations';
import { chanceFrom } from './chance';
import type { Decision, PlayerMaker } from './player';

/** For one side in one phase. Taking each casualty of a large army by hand comes to a few hundred commands. */
export const ALLOWANCE = { commands: 2000, work: 100_000 };

/** Why a player's own decision was not used. */
export interface Lapse {
  cause: 'threw' | 'refused' | 'too-long';
  detail: string;
}

export interface Play extends Decision {
  side: Side;
  /** If set, the command is a safe one in place of the player's, and the reason says so. */
  lapse: Lapse | null;
}

/** Gives a command that the rules accept, or null if the game waits for nobody. `side` is by default the side to act. */
export type Seat = (board: Board, side?: Side) => Play | null;

export interface Seating {
  /** For the player's own chance. Never the game's dice key. */
  seed: string;
  hasConsent?: boolean;
  allowance?: typeof ALLOWANCE;
}

/** Always accepted, and always a step towards the end of the game. */
export function safeCommand(board: Board, side: Side): Command {
  if (board.game.question?.kind === 'formations')
    return { type: 'formations', side, formations: usualFormations(board, side) };
  return defaultAnswer(board) ?? { type: 'next-phase' };
}

/** MIS-1: the side that declares its formations second does not see the first's. */
function viewOf(board: Board, side: Side): Board {
  const { game } = board;
  if (game.question?.kind !== 'formations') return board;
  const own = <T>(record: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(record).filter(([id]) => sideOf(id) === side));
  const hoveringIds = game.hoveringIds.filter((id) => sideOf(id) === side);
  const known = { leaders: own(game.leaders), units: own(game.units), slain: own(game.slain), hoveringIds };
  return boardWith(board, { ...game, ...known });
}

function whyNotTaken(board: Board, side: Side, command: Command, hasConsent: boolean): string | null {
  const [issue] = commandSchema.safeParse(command).error?.issues ?? [];
  if (issue) return `${issue.path.join('.')}: ${issue.message}`;
  const authority = authorityOver(board.game, command);
  const isTheirs = authority === side || authority === 'either' || (hasConsent && command.type === 'quick-start');
  return isTheirs ? (whyRefused(board, command)?.refusal.message ?? null) : 'That is not for this side to do';
}

const APOLOGIES: Record<Lapse['cause'], string> = {
  threw: 'The computer failed',
  refused: 'The computer’s choice was refused',
  'too-long': 'The computer thought for too long',
};

export function safePlay(board: Board, side: Side, lapse: Lapse): Play {
  const reason = `${APOLOGIES[lapse.cause]}, so it makes a safe move (${lapse.detail})`;
  return { command: safeCommand(board, side), reason, side, lapse };
}

const OUT_OF_WORK = new Error('The allowance of work for this phase is used up');

/** Seats a player so that nothing it does can stop a game. One that fails starts afresh at the next decision. */
export function seat(makePlayer: PlayerMaker, { seed, hasConsent = false, allowance = ALLOWANCE }: Seating): Seat {
  const chance = chanceFrom(`player ${seed}`);
  let player = makePlayer();
  let used = { phase: '', commands: 0, work: 0 };

  function spend(work: number): void {
    used.work += work;
    if (used.work > allowance.work) throw OUT_OF_WORK;
  }

  function attempt(board: Board, side: Side): Decision | Lapse {
    if (++used.commands > allowance.commands)
      return { cause: 'too-long', detail: `More than ${allowance.commands} commands in one phase` };
    try {
      spend(0);
      const decision = player({ board: viewOf(board, side), side, chance, hasConsent, spend });
      const why = whyNotTaken(board, side, decision.command, hasConsent);
      return why === null ? decision : { cause: 'refused', detail: `${decision.command.type}: ${why}` };
    } catch (error) {
      const detail = error instanceof Error ? error.message : String(error);
      return { cause: error === OUT_OF_WORK ? 'too-long' : 'threw', detail };
    }
  }

  return (board, side = sideToAct(board.game) ?? undefined) => {
    if (side === undefined || sideToAct(board.game) === null) return null;
    const phase = `${board.game.turn} ${board.game.phase}`;
    if (used.phase !== phase) used = { phase, commands: 0, work: 0 };
    const outcome = attempt(board, side);
    if ('command' in outcome) return { ...outcome, side, lapse: null };
    player = makePlayer();
    return safePlay(board, side, outcome);
  };
}
