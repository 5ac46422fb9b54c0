import type { Dice } from '../../dice/generator';
import { overlapOnTheWay, passesWithin, whollyWithin } from '../../geometry/gap';
import { outlineAt, type Outline } from '../../geometry/outline';
import { within } from '../../geometry/tolerance';
import { minus, pathLength, type Vec } from '../../geometry/vector';
import { sum, unique } from '../../lists';
import { ok, refuse, type Refused, type Result } from '../../result';
import { inches, inchesBeyond } from '../../text';
import { holding, statChange } from '../attack/with-effects';
import { hasKeyword, isMonsterOrVehicle } from '../rules/keywords';
import { climbOnTheWay, meetsTallWall } from '../table/footing';
import { apply } from './apply';
import {
  boardAfter,
  diceNameOf,
  enemiesOf,
  unitById,
  unitOnTable,
  type Board,
  type BoardModel,
  type BoardUnit,
} from './board';
import type { CommandOf, Path } from './commands';
import { effectsReaching, partyOf } from './effects';
import type { EventOf, GameEvent } from './events';
import { outcomeOf, type Trial } from './placing';
import { whyCannotStand, whyIncoherent } from './standing';
import { whyNotTheirPhase } from './turns';

/** MOVE-3, MOVE-5, MOD-2: how far each model of a unit may go. */
export function allowancesOf(board: Board, unit: BoardUnit): (model: BoardModel) => number {
  const reaching = effectsReaching(board, unit);
  const own = partyOf(board, unit);
  return (model) => {
    if (!model.stats.move) return 0;
    return (
      Math.max(1, model.stats.move + statChange(holding(reaching(model), { own }), 'move')) + unit.status.advanceRoll
    );
  };
}

/** MOVE-1: a unit makes one choice, and may go on with its move only until another unit starts one. */
export function whyCannotChoose(board: Board, unit: BoardUnit): Refused | null {
  const refused = whyNotTheirPhase(board, unit, 'movement');
  if (refused || unit.status.movement === 'undecided') return refused;
  const did = { stayed: 'remained stationary', moved: 'moved', advanced: 'Advanced' }[unit.status.movement];
  return refuse('already-moved', `${unit.name} has already ${did} this turn`);
}

export function whyCannotMove(board: Board, unit: BoardUnit): Refused | null {
  return board.game.moving?.unitId === unit.id ? null : whyCannotChoose(board, unit);
}

/** MOVE-8 */
function pivotCost({ size, sheet }: BoardModel): number {
  if (size.shape === 'round' || hasKeyword(sheet.keywords, 'Aircraft')) return 0;
  return isMonsterOrVehicle(sheet.keywords) ? 2 : 1;
}

interface Cost {
  spent: number;
  turning: number;
  climbing: number;
}

function whyTooFar(unit: BoardUnit, model: BoardModel, allowance: number, { spent, ...extras }: Cost): Refused | null {
  if (within(spent, allowance)) return null;
  if (allowance === 0) return refuse('too-far', `${model.kind.name} cannot move`);
  const parts = Object.entries(extras).flatMap(([what, cost]) => (cost > 0 ? [`${inches(cost)} for ${what}`] : []));
  const counting = parts.length > 0 ? `, with ${parts.join(' and ')},` : '';
  const kind = unit.status.movement === 'advanced' ? 'Advance' : 'Move';
  return refuse(
    'too-far',
    `${inchesBeyond(spent, allowance)}${counting} is more than its ${inches(allowance)} ${kind}`,
  );
}

/** MOVE-2, MOVE-3, MOVE-11, TER-RUIN-1, for one straight stretch of a path. */
function whyBlocked(board: Board, unit: BoardUnit, model: BoardModel, outline: Outline, to: Vec): Refused | null {
  const { keywords } = model.sheet;
  const { name } = model.kind;
  const by = minus(to, outline);
  if (!whollyWithin({ ...outline, x: to.x, y: to.y }, board.ground.edge))
    return refuse('off-table', `${name} would be off the table`);
  // Walls are taken to be low enough for a flyer to clear at no cost.
  if (hasKeyword(keywords, 'Fly')) return null;
  if (!hasKeyword(keywords, 'Infantry', 'Beast', 'Beasts', 'Primarch') && meetsTallWall(board.ground, outline, by)) {
    return refuse('wall', `${name} cannot go through walls: take it round in several drags`);
  }
  const range = board.edition.engagementRange;
  const enemy = enemiesOf(board, unit).find(
    ({ models, extent }) =>
      passesWithin(outline, by, extent, range) &&
      models.some((other) => !other.view.isAircraft && passesWithin(outline, by, other.outline, range)),
  );
  if (enemy) return refuse('engagement-range', `${name} would come within ${inches(range)} of ${enemy.name}`);
  if (!isMonsterOrVehicle(keywords)) return null;
  const bulky = board.units.find(
    (other) =>
      other.id !== unit.id &&
      isMonsterOrVehicle(other.keywords) &&
      other.models.some((each) => overlapOnTheWay(outline, by, each.outline)),
  );
  return bulky ? refuse('blocked', `${name} cannot pass through ${bulky.name}`) : null;
}

export function tryMoving(board: Board, unit: BoardUnit, paths: readonly Path[]): Trial & { event: EventOf<'moved'> } {
  const soFar = board.game.moving?.unitId === unit.id ? board.game.moving : null;
  const event: EventOf<'moved'> = {
    type: 'moved',
    unitId: unit.id,
    name: unit.name,
    poses: {},
    spent: { ...soFar?.spent },
    pivoted: [...(soFar?.pivoted ?? [])],
  };
  const allowanceOf = allowancesOf(board, unit);
  let refused = whyCannotMove(board, unit);
  for (const path of paths) {
    const model = unit.models.find(({ id }) => id === path.modelId);
    const end = path.through.at(-1);
    if (!model || !end || model.id in event.poses) {
      refused ??= refuse('no-such-model', `Each path must belong to a different living model of ${unit.name}`);
      continue;
    }
    const turns = (path.facing - model.outline.facing) % 360 !== 0;
    const turning = turns && !event.pivoted.includes(model.id) ? pivotCost(model) : 0;
    const points = [model.outline, ...path.through];
    const stretches = path.through.map((to, index) => {
      const { x, y } = points[index] ?? to;
      return { outline: outlineAt(model.size, { x, y, facing: path.facing }), to };
    });
    const flies = hasKeyword(model.sheet.keywords, 'Fly');
    const climbing = flies ? 0 : sum(stretches, ({ outline, to }) => climbOnTheWay(board.ground, outline, to));
    const spent = (event.spent[model.id] ?? 0) + pathLength(points) + turning + climbing;
    event.poses[model.id] = { x: end.x, y: end.y, facing: path.facing };
    event.spent[model.id] = spent;
    if (turns) event.pivoted = unique([...event.pivoted, model.id]);
    refused ??= whyTooFar(unit, model, allowanceOf(model), { spent, turning, climbing });
    for (const { outline, to } of stretches) refused ??= whyBlocked(board, unit, model, outline, to);
  }
  const after = boardAfter(board, apply(board.game, event), [unit.id]);
  const moved = unitById(after, unit.id) ?? unit;
  refused ??= whyCannotStand(after, moved, Object.keys(event.poses)) ?? whyIncoherent(after, moved);
  return { event, after, refused };
}

export function decideMove(board: Board, { unitId, paths }: CommandOf<'move'>): Result<GameEvent[]> {
  const unit = unitOnTable(board, unitId);
  return unit.ok ? outcomeOf(tryMoving(board, unit.value, paths)) : unit;
}

export function decideChoice(
  board: Board,
  { type, unitId }: CommandOf<'remain-stationary' | 'advance'>,
  dice: Dice,
): Result<GameEvent[]> {
  const unit = unitOnTable(board, unitId);
  if (!unit.ok) return unit;
  const refused = whyCannotChoose(board, unit.value);
  if (refused) return refused;
  const { name } = unit.value;
  if (type === 'remain-stationary') return ok([{ type: 'stayed', unitId, name }]);
  const [roll = 1] = dice(`turn ${board.game.turn} advance ${diceNameOf(board, unitId)}`, 1, 6);
  return ok([{ type: 'advanced', unitId, name, roll }]);
}
