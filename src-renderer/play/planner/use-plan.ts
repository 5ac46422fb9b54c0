import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import { unitById, type Board } from '#shared/tabletop/phases/board';
import type { RulesCommand } from '#shared/tabletop/phases/commands';
import type { GameEvent } from '#shared/tabletop/phases/events';
import { sideToPlay } from '#shared/tabletop/phases/game';
import type { Side } from '#shared/tabletop/phases/pieces';
import { whyCannotShoot } from '#shared/tabletop/phases/shooting';
import { whyNotNow } from '#shared/tabletop/phases/waiting';
import { copiesFor } from '#shared/tabletop/start';
import { useWorker, type Work } from '../../app/use-worker';
import { isOurs, isPassedByGoingOn, useOurSides } from '../seating';
import { attack } from '../table-commands';
import { currentBoard } from '../table-game';
import { useTableUi } from '../table-ui';
import type { Field, Findings, Question } from './answer';
import { pointAt, usePlanner } from './planner-ui';

const newWorker = (): Worker => new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' });

/** Long enough to read what the last unit did. */
const PAUSE_MS = 900;

let fieldsMade = 0;

function usePlannedSide({ game }: Board): Side {
  const [only, other] = useOurSides();
  const chosen = usePlanner(({ side }) => side);
  if (only !== undefined && other === undefined) return only;
  return game.mode === 'sandbox' ? chosen : sideToPlay(game);
}

/** Out of the Shooting phase they are still shown, so that a move can be judged by the plan that it allows. */
function shooterIdsOf(board: Board, side: Side, since: readonly GameEvent[]): string[] {
  const hasFired = (unitId: string): boolean =>
    board.game.mode === 'sandbox' &&
    since.some((event) => event.type === 'attack-declared' && event.kind !== 'fight' && event.unitId === unitId);
  return board.units
    .filter((unit) => unit.side === side && whyCannotShoot(board, unit)?.refusal.code !== 'already-shot')
    .flatMap(({ id }) => (hasFired(id) ? [] : id));
}

export interface Planning extends Work<Findings> {
  side: Side;
  isGridFresh: boolean;
}

export function usePlan(board: Board, events: readonly GameEvent[]): Planning {
  const side = usePlannedSide(board);
  const orders = useTableUi((ui) => ui.orders);
  const begunAt = usePlanner((ui) => ui.begunAt);
  const pinned = usePlanner((ui) => ui.pinned);
  const priorities = usePlanner((ui) => ui.priorities);
  const isSuggesting = usePlanner((ui) => ui.isSuggesting);
  const field = useMemo((): Field => {
    const { game, catalogue } = board;
    const shooterIds = shooterIdsOf(board, side, events.slice(begunAt));
    return { id: ++fieldsMade, game, catalogue: copiesFor(game, catalogue), side, shooterIds, orders };
  }, [board, side, events, begunAt, orders]);
  const question = useMemo((): Question => {
    const held = isSuggesting ? {} : Object.fromEntries(field.shooterIds.map((id) => [id, null]));
    return { field, wishes: { priorities, pinned: { ...held, ...pinned } } };
  }, [field, priorities, pinned, isSuggesting]);
  const work = useWorker<Findings>(newWorker, question);

  // What was pointed at may have left the grid, and then the pointer never leaves it.
  useEffect(() => () => pointAt({}), [field]);
  const plan = work.isFresh('plan') ? work.found.plan : undefined;
  useEffect(() => {
    usePlanner.setState({ lines: plan?.volleys.flatMap(({ steps }) => steps) ?? [] });
    return () => usePlanner.setState({ lines: [] });
  }, [plan]);
  return { ...work, side, isGridFresh: work.found.grid?.fieldId === field.id };
}

export interface Trigger {
  /** Why the next step cannot be fired, where a reason helps. */
  hindrance: string | null;
  isReady: boolean;
  fire(): void;
}

function whyNotFire(board: Board, command: Extract<RulesCommand, { type: 'shoot' }>): string | null {
  const unit = unitById(board, command.unitId);
  if (!unit) return null;
  if (!isOurs(unit.side)) return `${SIDE_NAMES[unit.side]} commands these units`;
  const waiting = isPassedByGoingOn(board.game) ? null : whyNotNow(board, command);
  return (whyCannotShoot(board, unit) ?? waiting)?.refusal.message ?? null;
}

/** Fires the first step of a plan that is up to date, and while the player wishes it each one after. */
export function useTrigger(board: Board, { found, isFresh, failure }: Planning): Trigger {
  const isFiring = usePlanner((ui) => ui.isFiring);
  const [isSending, setIsSending] = useState(false);
  const step = isFresh('plan') ? found.plan?.volleys[0]?.steps[0] : undefined;
  const command = step && { type: 'shoot' as const, unitId: step.unitId, targetId: step.targetId, orders: step.orders };
  const hindrance = command ? whyNotFire(board, command) : null;
  const isReady = command !== undefined && hindrance === null && !isSending;

  async function fire(): Promise<void> {
    if (!isReady || currentBoard() !== board) return;
    setIsSending(true);
    await attack(command);
    setIsSending(false);
    if (currentBoard() === board) usePlanner.setState({ isFiring: false });
  }

  const onDue = useEffectEvent(() => void fire());
  useEffect(() => {
    if (!isFiring || !isReady) return undefined;
    const timer = setTimeout(() => onDue(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isFiring, isReady, board]);
  const isOver = failure !== null || (isFresh('plan') && !step && !board.game.question);
  useEffect(() => {
    if (isOver) usePlanner.setState({ isFiring: false });
  }, [isOver]);
  return { hindrance, isReady, fire: () => void fire() };
}
