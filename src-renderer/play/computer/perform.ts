import { pathLength } from '#shared/geometry/vector';
import { clamp, sum } from '#shared/lists';
import { ok } from '#shared/result';
import { MAX_REASON_LENGTH } from '#shared/session/reason';
import type { Play } from '#shared/tabletop/opponent/seat';
import { isRoutine } from '#shared/tabletop/opponent/turn-taking';
import type { Board } from '#shared/tabletop/phases/board';
import type { Command } from '#shared/tabletop/phases/commands';
import type { GameEvent } from '#shared/tabletop/phases/events';
import type { Game } from '#shared/tabletop/phases/game';
import { clipped } from '#shared/text';
import { OVERTAKEN } from '../../app/game-client';
import { reported } from '../../app/notices';
import { prefersStillness } from '../../ui/motion';
import { tableGames } from '../table-game';
import { useTableUi } from '../table-ui';
import { SPEEDS, useComputerUi, type Shown } from './computer-ui';
import { routesOf } from './routes';

/** At normal speed. An attack is pointed out before it is rolled. */
const GLIDE_MS = { least: 300, perInch: 90, most: 1200 };
const AIM_MS = 700;
const ON_SHOW_MS: Partial<Record<GameEvent['type'], number>> = {
  'attack-rolled': 1800,
  rolled: 1200,
  'stratagem-used': 900,
  scored: 1200,
  advanced: 800,
  stayed: 900,
  'set-up': 800,
  'left-table': 800,
  moved: 600,
};
const MOST_ON_SHOW_MS = 3500;

/** Not `stale`, on which the client would load the game again. */

const currentGame = (): Game | undefined => tableGames.useGames.getState().open?.state;

export function paceOf({ speed, isSkipping }: { speed: string; isSkipping: boolean }): number {
  return isSkipping ? 0 : (SPEEDS.find(({ id }) => id === speed)?.pace ?? 1);
}

let latest = { at: 0, onShowMs: 0 };

// Whoever gave the command: the player's own last shot is worth seeing too.
tableGames.useGames.subscribe(({ open }, { open: before }) => {
  if (!open || open.id !== before?.id || open.events === before.events) return;
  const onShowMs = sum(open.events.slice(before.events.length), ({ type }) => ON_SHOW_MS[type] ?? 0);
  if (onShowMs > 0) latest = { at: performance.now(), onShowMs: Math.min(MOST_ON_SHOW_MS, onShowMs) };
});

/** How much longer what happened last is left on show. */
export function restLeft(pace: number): number {
  return Math.max(0, latest.at + pace * latest.onShowMs - performance.now());
}

function leadInOf(board: Board, command: Command): number {
  if (command.type !== 'move') return 'targetId' in command || 'targetIds' in command ? AIM_MS : 0;
  const furthest = Math.max(0, ...routesOf(board, command).map(({ points }) => pathLength(points)));
  return clamp(furthest * GLIDE_MS.perInch, GLIDE_MS.least, GLIDE_MS.most);
}

async function store(game: Game, play: Play, shown: Shown | null): Promise<void> {
  // Charge moves, pile-ins and consolidations are the solver's, and all have the same reason.
  const isTold = shown !== null && (play.lapse !== null || game.question?.kind !== 'move');
  const text = isTold ? clipped(play.reason, MAX_REASON_LENGTH) : '';
  const played = await tableGames.play(() => (currentGame() === game ? ok(play.command) : OVERTAKEN), {
    skipsTray: true,
    reason: { side: play.side, text },
  });
  if (played.ok) {
    const after = currentGame() ?? null;
    // What it did last stays drawn through the routine that follows, but not into another phase.
    useComputerUi.setState(({ shown: last }) => ({
      shown: last && (shown || (last.after === game && after?.phase === game.phase)) ? { ...last, after } : last,
    }));
    if (shown && played.value.some(({ type }) => type === 'attack-rolled')) useTableUi.setState({ page: 'log' });
    return;
  }
  useComputerUi.setState({ shown: null });
  // Stale means that another window played it first.
  if (played === OVERTAKEN || played.refusal.code === 'stale') return;
  useComputerUi.setState({ isPaused: true, isStepping: false, isSkipping: false });
  reported(played);
}

let underWay: Game | null = null;

/** Shows a decision, and then gives it to the game. Once begun it is finished, unless the game has moved on. */
export async function perform(board: Board, play: Play): Promise<void> {
  const { game } = board;
  if (underWay === game) return;
  underWay = game;
  const leadIn = isRoutine(play) ? 0 : paceOf(useComputerUi.getState()) * leadInOf(board, play.command);
  const shown = isRoutine(play) ? null : { ...play, board, glideMs: prefersStillness() ? 0 : leadIn, after: null };
  if (shown) useComputerUi.setState({ shown, isStepping: false });
  if (leadIn > 0) await new Promise((resolve) => setTimeout(resolve, leadIn));
  await store(game, play, shown);
  if (underWay === game) underWay = null;
}
