import { whollyWithin } from '../../../geometry/gap';
import { movedTo } from '../../../geometry/outline';
import { within } from '../../../geometry/tolerance';
import { distance, minus } from '../../../geometry/vector';
import { unique } from '../../../lists';
import { refuse, type Refused } from '../../../result';
import { inches, inchesBeyond } from '../../../text';
import type { Manoeuvre, MoveKind } from '../agenda';
import { apply } from '../apply';
import { unitById, type Board, type BoardModel, type BoardUnit } from '../board';
import { boardAfter } from '../build-board';
import { isAircraft } from '../contact';
import type { EventOf } from '../events';
import type { Path } from '../pieces';
import { firstRefusal, whyIncoherent, whyNoRoom, whyNotHere } from '../standing';
import { allowancesFor, costOf, stretchesOf, type Cost } from './cost';
import { whyGoalMissed, whyNotAFlight } from './goals';
import { barriersFor, meets } from './obstacles';

export const MOVE_NAMES: Record<MoveKind, string> = {
  normal: 'Move',
  advance: 'Advance',
  'fall-back': 'Fall Back',
  scout: 'Scout move',
  charge: 'charge',
  'pile-in': 'pile-in',
  consolidate: 'consolidation',
  surge: 'surge',
};

/** Surges and the moves of the Charge and Fight phases are made in one go, and may end among enemies. */
export function isCombatMove({ kind }: Manoeuvre): boolean {
  return kind === 'charge' || kind === 'pile-in' || kind === 'consolidate' || kind === 'surge';
}

export function mayEngageIn(manoeuvre: Manoeuvre): (enemy: BoardUnit) => boolean {
  return ({ id }) => isCombatMove(manoeuvre) && (manoeuvre.targetIds?.includes(id) ?? true);
}

function whyTooFar({ kind }: BoardModel, move: MoveKind, allowance: number, spent: number, cost: Cost): Refused | null {
  if (within(spent, allowance)) return null;
  if (allowance === 0) return refuse('too-far', `${kind.name} cannot move`);
  const parts = (['turning', 'climbing'] as const)
    .filter((what) => cost[what] > 0)
    .map((what) => `${inches(cost[what])} for ${what}`);
  const counting = parts.length > 0 ? `, with ${parts.join(' and ')},` : '';
  const excess = `${inchesBeyond(spent, allowance)}${counting} is more than its ${inches(allowance)} ${MOVE_NAMES[move]}`;
  return cost.isOverWall
    ? refuse('wall', `${kind.name} cannot go through walls, and ${excess}`)
    : refuse('too-far', excess);
}

/** Why one model may not take a path, whatever its length and whoever stands at its end. */
export function whyBlocked(
  board: Board,
  unit: BoardUnit,
  model: BoardModel,
  manoeuvre: Manoeuvre,
  path: Path,
): Refused | null {
  const { name } = model.kind;
  const barriers = barriersFor(board, unit, model, manoeuvre);
  return firstRefusal(stretchesOf(model, path), ({ outline, to }) => {
    if (!whollyWithin(movedTo(outline, to.x, to.y), board.ground.edge))
      return refuse('off-table', `${name} would be off the table`);
    const barrier = barriers.find((each) => meets(each, outline, minus(to, outline), [model.z, path.z ?? 0]));
    if (!barrier) return null;
    return barrier.margin === 0
      ? refuse('blocked', `${name} cannot pass through ${barrier.unit.name}`)
      : refuse('engagement-range', `${name} would come within ${inches(barrier.margin)} of ${barrier.unit.name}`);
  });
}

export interface MoveTrial {
  event: EventOf<'moved'>;
  after: Board;
  refused: Refused | null;
}

// In a drag the screen asks about the very paths that the solver has just had judged.
const trials = new WeakMap<readonly Path[], { board: Board; unit: BoardUnit; key: string; trial: MoveTrial }>();

/** The judge of every move. It does not ask whether it is the unit's turn to make one. */
export function tryManoeuvre(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre, paths: readonly Path[]): MoveTrial {
  const key = `${manoeuvre.kind} ${manoeuvre.distance} ${manoeuvre.targetIds} ${paths.length}`;
  const known = trials.get(paths);
  if (known?.board === board && known.unit === unit && known.key === key) return known.trial;
  const trial = tryAfresh(board, unit, manoeuvre, paths);
  trials.set(paths, { board, unit, key, trial });
  return trial;
}

/** What the models have spent, and which have turned, in the earlier parts of this move. */
export function progressOf(
  { game: { moving } }: Board,
  unit: BoardUnit,
  manoeuvre: Manoeuvre,
): Pick<EventOf<'moved'>, 'spent' | 'pivoted'> {
  const soFar = moving?.unitId === unit.id && !isCombatMove(manoeuvre) ? moving : null;
  return { spent: { ...soFar?.spent }, pivoted: [...(soFar?.pivoted ?? [])] };
}

function tryAfresh(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre, paths: readonly Path[]): MoveTrial {
  const { kind } = manoeuvre;
  const event: EventOf<'moved'> = {
    type: 'moved',
    unitId: unit.id,
    name: unit.name,
    poses: {},
    ...progressOf(board, unit, manoeuvre),
    ...(kind !== 'normal' && kind !== 'advance' && { kind }),
  };
  const allowanceOf = allowancesFor(board, unit, manoeuvre);
  const isFlight = isAircraft(unit) && board.game.mission !== null;
  let malformed: Refused | null = null;
  let refused = isFlight && paths.length === 0 ? refuse('aircraft', `${unit.name} must fly on`) : null;
  for (const path of paths) {
    const model = unit.models.find(({ id }) => id === path.modelId);
    const end = path.through.at(-1);
    if (!model || !end || model.id in event.poses) {
      malformed ??= refuse('no-such-model', `Each path must belong to a different living model of ${unit.name}`);
      continue;
    }
    const cost = costOf(board, model, path, event.pivoted.includes(model.id));
    const spent = (event.spent[model.id] ?? 0) + cost.total;
    event.poses[model.id] = { x: end.x, y: end.y, facing: path.facing, ...(path.z ? { z: path.z } : {}) };
    event.spent[model.id] = spent;
    if ((path.facing - model.outline.facing) % 360 !== 0) event.pivoted = unique([...event.pivoted, model.id]);
    refused ??=
      (isFlight ? whyNotAFlight(model, path) : null) ??
      whyTooFar(model, kind, allowanceOf(model), spent, cost) ??
      whyBlocked(board, unit, model, manoeuvre, path);
  }

  if (board.edition.attack.heavyMove > 0) event.travelled = Math.max(0, ...Object.values(event.spent));
  const after = boardAfter(board, apply(board.game, event), [unit.id]);
  const moved = unitById(after, unit.id) ?? unit;
  const placed = moved.models.filter(({ id }) => id in event.poses);
  if (malformed || board.isWaived)
    return { event, after, refused: malformed ?? firstRefusal(placed, (model) => whyNoRoom(after, model)) };

  const steps = unit.models.flatMap((from, place) => {
    const to = moved.models[place] ?? from;
    return distance(from.outline, to.outline) > 0 || from.z !== to.z || from.outline.facing !== to.outline.facing
      ? { from, to }
      : [];
  });
  const staysPut = steps.length === 0 && (kind === 'pile-in' || kind === 'consolidate' || kind === 'surge');
  // ENG-2 binds the models that stay behind as well.
  const judged = isCombatMove(manoeuvre) ? placed : moved.models;
  const mayEngage = mayEngageIn(manoeuvre);
  refused ??=
    firstRefusal(judged, (model) => {
      const why = whyNotHere(after, moved, model, mayEngage);
      return placed.includes(model) || why?.refusal.code === 'engagement-range' ? why : null;
    }) ??
    whyGoalMissed(after, { before: unit, unit: moved }, manoeuvre, steps) ??
    (staysPut ? null : whyIncoherent(after, moved));
  return { event, after, refused };
}
