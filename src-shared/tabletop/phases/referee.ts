import { ok, refuse, type Result } from '../../result';
import { apply } from './apply';
import { boardAfter, unitById, unitIdOf, type Board } from './board';
import type { CommandOf } from './commands';
import type { GameEvent } from './events';
import { whyCannotStand } from './standing';

/** Slain models come back where they fell, which must still be free. */
function revived(board: Board, events: GameEvent[], unitIds: readonly string[]): Result<GameEvent[]> {
  const after = boardAfter(board, events.reduce(apply, board.game), unitIds);
  const returning = Object.keys(board.game.slain);
  const refusals = after.units.map((unit) =>
    unitIds.includes(unit.id) ? whyCannotStand(after, unit, returning) : null,
  );
  return refusals.find((refused) => refused !== null) ?? ok(events);
}

/** Open in a game too: it is how a player applies a rule that is only a reminder. */
export function decideSetWounds(board: Board, { modelId, left }: CommandOf<'set-wounds'>): Result<GameEvent[]> {
  const unitId = unitIdOf(modelId);
  const member = unitById(board, unitId)?.members.find(({ id }) => id === modelId);
  if (!member || !board.game.poses[modelId]) return refuse('no-such-model', 'That model is not on the table');
  const { name } = member.kind;
  const { wounds } = member.stats;
  if (left > wounds) return refuse('too-many-wounds', `${name} has at most ${wounds} wounds`, 'left');
  return revived(board, [{ type: 'wounds-set', modelId, name, lost: wounds - left, left }], [unitId]);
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
