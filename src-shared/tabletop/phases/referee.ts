import { ok, refuse, type Refused, type Result } from '../../result';
import { apply } from './apply';
import { livingOf, unitById, unitIdOf, type Board, type BoardUnit } from './board';
import { boardAfter } from './build-board';
import type { CommandOf } from './commands';
import type { GameEvent } from './events';
import type { Game } from './game';
import { proposeReturn } from './solver/propose';

/** The events, followed by new places for those of the slain who cannot return to where they fell. */
function revived(board: Board, events: GameEvent[], unitIds: readonly string[]): Result<GameEvent[]> {
  const healed = boardAfter(board, events.reduce(apply, board.game), unitIds);
  const returning = healed.units.flatMap(({ models }) => models.filter(({ id }) => board.game.slain[id]));
  const poses: Game['poses'] = {};
  let current = board;
  for (const model of returning) {
    const comrades = unitById(current, model.unitId)?.models ?? [];
    const whole = unitById(healed, model.unitId);
    if (!whole) continue;
    const pose = proposeReturn(current, whole, model, comrades);
    if (!pose) return refuse('no-room', `There is no room for ${model.kind.name} to return`);
    const { x, y } = model.outline;
    if (pose.x !== x || pose.y !== y || (pose.z ?? 0) !== model.z) poses[model.id] = pose;
    const { [model.id]: _returned, ...slain } = current.game.slain;
    current = boardAfter(current, { ...current.game, slain, poses: { ...current.game.poses, ...poses } }, [
      model.unitId,
    ]);
  }
  return ok(Object.keys(poses).length > 0 ? [...events, { type: 'placed', poses }] : events);
}

/** Until leaders and passengers are declared, it is not known what the units off the table are. */
export function whyNotFormed({ game }: Board, unit: BoardUnit): Refused | null {
  return unit.models.length === 0 && game.agenda.some((task) => task.do === 'formations')
    ? refuse('waiting', 'First declare leaders, passengers and Reserves')
    : null;
}

/** A model that has no place of its own joins its unit: on the table, aboard a transport, or else in Reserves. */
function rejoining(board: Board, unit: BoardUnit, modelId: string): GameEvent[] {
  const { poses, slain } = board.game;
  if (poses[modelId] || !slain[modelId]) return [];
  const beside = [...unit.models, ...unit.members].map(({ id }) => poses[id]).find((pose) => pose !== undefined);
  if (beside) return [{ type: 'placed', poses: { [modelId]: beside } }];
  const carrier = unitById(board, unit.status.aboard);
  const isHoused = livingOf(board, unit).length > 0 || (carrier && livingOf(board, carrier).length > 0);
  return isHoused ? [] : [{ type: 'left-table', unitId: unit.id, name: unit.name, transport: null }];
}

/** Open in a game too: it is how a player applies a rule that is only a reminder. */
export function decideSetWounds(board: Board, { modelId, left }: CommandOf<'set-wounds'>): Result<GameEvent[]> {
  const unitId = unitIdOf(modelId);
  const unit = unitById(board, unitId);
  const member = unit?.members.find(({ id }) => id === modelId);
  if (!unit || !member || !(board.game.poses[modelId] || board.game.mission))
    return refuse('no-such-model', 'That model is not on the table');
  const early = whyNotFormed(board, unit);
  if (early) return early;
  const { name } = member.kind;
  const { wounds } = member.stats;
  if (left > wounds) return refuse('too-many-wounds', `${name} has at most ${wounds} wounds`, 'left');
  const set: GameEvent = { type: 'wounds-set', modelId, name, lost: wounds - left, left };
  return revived(board, [set, ...(left > 0 ? rejoining(board, unit, modelId) : [])], [unitId]);
}

type SandboxCommand = CommandOf<'choose-army' | 'choose-table' | 'set-cover' | 'mark' | 'restore'>;

export function decideInSandbox(board: Board, command: SandboxCommand): Result<GameEvent[]> {
  if (board.game.mode !== 'sandbox') return refuse('not-sandbox', 'That can only be done in a sandbox');
  const missing = (what: string): Result<never> => refuse(`no-such-${what}`, `That ${what} no longer exists`);
  switch (command.type) {
    case 'choose-army': {
      const { side, rosterId } = command;
      if (!board.catalogue.rosters.some(({ id }) => id === rosterId)) return missing('roster');
      return ok([{ type: 'army-chosen', side, rosterId }]);
    }
    case 'choose-table': {
      const { tableId } = command;
      if (!board.catalogue.tables.some(({ id }) => id === tableId)) return missing('table');
      return ok([{ type: 'table-chosen', tableId }]);
    }
    case 'set-cover':
      return ok([{ type: 'cover-set', cover: command.cover }]);
    case 'mark': {
      const unit = unitById(board, command.unitId);
      return unit ? ok([{ type: 'marked', unitId: unit.id, name: unit.name, as: command.as }]) : missing('unit');
    }
    case 'restore': {
      const units = board.units.filter(({ id }) => command.unitIds.includes(id));
      if (units.length === 0) return missing('unit');
      return revived(
        board,
        units.map(({ id, name }) => ({ type: 'restored', unitId: id, name })),
        command.unitIds,
      );
    }
  }
}
