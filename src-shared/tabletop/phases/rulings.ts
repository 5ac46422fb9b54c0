import { unique } from '../../lists';
import { refuse, type Refused } from '../../result';
import { apply } from './apply';
import { leaveForReserves } from './arrivals';
import { livingOf, passengersIn, unitById, unitIdOf, type Board, type BoardUnit } from './board';
import { boardWith } from './build-board';
import { testShock } from './command-phase';
import type { CommandOf } from './commands';
import type { GameEvent } from './events';
import { setStatus, type Flow } from './flow';
import type { Poses } from './pieces';
import { decideSetWounds, whyNotFormed } from './referee';
import { firstRefusal, whyNoRoom } from './standing';

/** The source of a referee's mortal wounds. */
export const BY_HAND = 'By hand';

/** The referee's changes: how players apply any rule that the engine does not. Each leaves a line in the log. */
function note(flow: Flow, { side, name }: BoardUnit, text: string): void {
  flow.emit({ type: 'refereed', side, text: `${name} ${text}` });
}

/** A model that is slain by hand sets off no rule, but its passengers still get out. */
export function setWounds(flow: Flow, board: Board, command: CommandOf<'set-wounds'>): Refused | null {
  const events = decideSetWounds(board, command);
  if (!events.ok) return events;
  flow.emit(...events.value);
  const falls = command.left === 0 && !board.game.slain[command.modelId];
  if (falls && board.game.phase !== 'over') flow.next({ do: 'aftermath', modelIds: [unitIdOf(command.modelId)] });
  return null;
}

/** Any model to anywhere that it fits. A unit that is off the table comes onto it whole. */
export function tryRepositioning(
  board: Board,
  poses: Poses,
): { events: GameEvent[]; after: Board; refused: Refused | null } {
  const unchanged = { events: [], after: board };
  const ids = Object.keys(poses);
  const units = unique(ids.map(unitIdOf)).flatMap((id) => unitById(board, id) ?? []);
  const living = units.flatMap((unit) => livingOf(board, unit)).map(({ id }) => id);
  if (ids.length === 0 || !ids.every((id) => living.includes(id)))
    return { ...unchanged, refused: refuse('no-such-model', 'That model is not in this game') };
  const early = firstRefusal(units, (unit) => whyNotFormed(board, unit));
  if (early) return { ...unchanged, refused: early };
  const partial = units.find(
    (unit) => unit.models.length === 0 && !livingOf(board, unit).every(({ id }) => id in poses),
  );
  if (partial) return { ...unchanged, refused: refuse('part-of-unit', `${partial.name} is set up all at once`) };
  const events = units.map(({ id: unitId, name }): GameEvent => {
    const own = Object.entries(poses).filter(([id]) => unitIdOf(id) === unitId);
    return { type: 'set-up', unitId, name, poses: Object.fromEntries(own), as: 'referee' };
  });
  const after = boardWith(board, events.reduce(apply, board.game));
  const placed = after.units.flatMap(({ models }) => models.filter(({ id }) => id in poses));
  return { events, after, refused: firstRefusal(placed, (model) => whyNoRoom(after, model)) };
}

export function reposition(flow: Flow, board: Board, poses: Poses): Refused | null {
  const { events, refused } = tryRepositioning(board, poses);
  if (!refused) flow.emit(...events);
  return refused;
}

export function ruleOnUnit(
  flow: Flow,
  unit: BoardUnit,
  command: CommandOf<'set-shock' | 'test-shock' | 'to-reserves' | 'mortal-wounds'>,
): Refused | null {
  const unitId = unit.id;
  switch (command.type) {
    case 'set-shock':
      note(flow, unit, command.isShocked ? 'is Battle-shocked' : 'is no longer Battle-shocked');
      setStatus(flow, unitId, { isShocked: command.isShocked });
      return null;
    case 'test-shock':
      note(flow, unit, 'takes a Battle-shock test');
      testShock(flow, { unitId }, ` forced ${flow.board.game.phase} ${flow.board.game.attacksMade}`);
      return null;
    case 'to-reserves':
      if (!flow.board.game.mission) return refuse('no-mission', 'Only a game with a mission has Reserves');
      note(
        flow,
        unit,
        passengersIn(flow.board, unit).length > 0
          ? 'is taken off the table, with its passengers'
          : 'is taken off the table',
      );
      leaveForReserves(flow, unit);
      // RES-3, RES-4: a redeployment is bound by the rounds in which Reserves arrive.
      if (flow.board.game.phase === 'setup') setStatus(flow, unitId, { reserve: 'strategic' });
      return null;
    case 'mortal-wounds':
      flow.next({ do: 'mortal-wounds', unitId, source: BY_HAND, count: command.count });
      return null;
  }
}

export function secure(flow: Flow, { ground }: Board, { marker, side }: CommandOf<'secure'>): Refused | null {
  if (marker >= ground.objectives.length) return refuse('no-such-marker', 'This table has no such marker');
  flow.emit({ type: 'secured', marker, side });
  return null;
}
