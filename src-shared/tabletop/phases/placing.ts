import { block, outwardFrom } from '../../geometry/formation';
import type { Vec } from '../../geometry/vector';
import { unique } from '../../lists';
import { ok, refuse, type Refused, type Result } from '../../result';
import { apply } from './apply';
import { boardAfter, unitById, unitIdOf, type Board, type BoardUnit } from './board';
import type { CommandOf } from './commands';
import type { GameEvent } from './events';
import type { Game, Side } from './game';
import { whyCannotStand, whyIncoherent } from './standing';

export type Poses = Game['poses'];

/** What a change would lead to, whether or not it is allowed: a drag draws `after` and shows `refused`. */
export interface Trial {
  event: GameEvent;
  after: Board;
  refused: Refused | null;
}

export function outcomeOf({ event, refused }: Trial): Result<GameEvent[]> {
  return refused ?? ok([event]);
}

export function whyNoSetUp({ game }: Board): Refused | null {
  return game.phase === 'setup' ? null : refuse('wrong-phase', 'The game has begun: units can no longer be set up');
}

export function whyUnfit(unit: BoardUnit): Refused | null {
  if (unit.members.length > 0) return null;
  return refuse('no-stats', `${unit.name} has no stat line yet: give it one under Rosters`);
}

function whyNotPlaced(after: Board, unitIds: readonly string[], modelIds: readonly string[]): Refused | null {
  const units = after.units.filter((unit) => unitIds.includes(unit.id));
  const known = new Set(units.flatMap((unit) => unit.members.map((member) => member.id)));
  const refusals = [
    ...units.map(whyUnfit),
    modelIds.length > 0 && modelIds.every((id) => known.has(id))
      ? null
      : refuse('no-such-model', 'That model is not in this game'),
    ...units.map((unit) => whyCannotStand(after, unit, modelIds)),
    ...units.map((unit) =>
      after.game.mode === 'game' && unit.models.length + unit.slainCount < unit.members.length
        ? refuse('part-of-unit', `${unit.name} is set up all at once`)
        : whyIncoherent(after, unit),
    ),
  ];
  return refusals.find((refused) => refused !== null) ?? null;
}

export function tryPlacing(board: Board, poses: Poses): Trial {
  const event: GameEvent = { type: 'placed', poses };
  const modelIds = Object.keys(poses);
  const unitIds = unique(modelIds.map(unitIdOf));
  const after = boardAfter(board, apply(board.game, event), unitIds);
  return { event, after, refused: whyNoSetUp(board) ?? whyNotPlaced(after, unitIds, modelIds) };
}

export function decideWithdraw(board: Board, { unitIds }: CommandOf<'withdraw'>): Result<GameEvent[]> {
  if (!unitIds.every((id) => unitById(board, id))) return refuse('no-such-unit', 'That unit is not in this game');
  return whyNoSetUp(board) ?? ok([{ type: 'withdrawn', unitIds }]);
}

/** The first side starts along the bottom edge and the second along the top, each facing the other. */
function facingOf(side: Side): number {
  return side === 0 ? -90 : 90;
}

/** The whole unit in a block around a point. */
export function formUp(unit: BoardUnit, at: Vec): Poses {
  const poses = block(
    unit.members.map((member) => member.size),
    { x: at.x, y: at.y, facing: facingOf(unit.side) },
  );
  return Object.fromEntries(unit.members.flatMap((member, index) => (poses[index] ? [[member.id, poses[index]]] : [])));
}

/** Places for units near their own table edge, spread along it. A unit for which there is no room is left out. */
export function lineUp(board: Board, units: readonly BoardUnit[]): Poses {
  const { width, height } = board.table;
  const found: Poses = {};
  // Judged as in a game, so that a line-up made in a sandbox can start one.
  let current: Board = { ...board, game: { ...board.game, mode: 'game' } };
  for (const unit of units.filter(({ members }) => members.length > 0)) {
    const army = board.units.filter(({ side }) => side === unit.side);
    const x = (width * (army.findIndex(({ id }) => id === unit.id) + 1)) / (army.length + 1);
    for (const spot of outwardFrom({ x, y: unit.side === 0 ? height - 7 : 7 }, Math.max(width, height))) {
      if (spot.x < 0 || spot.x > width || spot.y < 0 || spot.y > height) continue;
      const poses = formUp(unit, spot);
      const trial = tryPlacing(current, poses);
      if (trial.refused) continue;
      Object.assign(found, poses);
      current = trial.after;
      break;
    }
  }
  return found;
}
