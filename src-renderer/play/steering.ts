import { pointOutline } from '#shared/geometry/outline';
import { centreOf, plus } from '#shared/geometry/vector';
import { keptFor } from '#shared/once-each';
import { refuse } from '#shared/result';
import { arrivalOf } from '#shared/tabletop/phases/arrivals';
import { livingOf, unitById, unitIdOf, type Board, type BoardUnit } from '#shared/tabletop/phases/board';
import { manoeuvreOf, whyCannotMove } from '#shared/tabletop/phases/move-legality';
import { whyNotSetUpHere } from '#shared/tabletop/phases/moving/set-up';
import type { Path, Poses } from '#shared/tabletop/phases/pieces';
import { formUp, whyUnfit } from '#shared/tabletop/phases/placing';
import { facingOf } from '#shared/tabletop/phases/solver/home';
import { moversOf, proposeMove, proposeSetUp } from '#shared/tabletop/phases/solver/propose';
import type { Formation } from '#shared/tabletop/tactics/formations';
import { formed, goesNowhere, settled } from './handling/forming';
import { isFreeSetUp, pathsInto, relocate, slidPaths, type Relocation } from './relocation';
import { isOurs } from './seating';
import { lacksLine, type Placing, type Slide } from './table-tool';

/** How a drag is read: bent by the solver until it is legal, taken as it is, or as the referee's change. */
export type DragMode = 'flow' | 'rigid' | 'referee';

const NO_PATHS: readonly Path[] = [];

const proposedPaths = keptFor(({ game: { question } }: Board): readonly Path[] => {
  if (question?.kind === 'move') return question.paths;
  return question?.kind === 'set-up' ? pathsInto(question.poses) : NO_PATHS;
});

/** What the open question proposes, if it is ours to accept or adjust. */
export function proposalOn(board: Board): readonly Path[] {
  const { question } = board.game;
  return question && isOurs(question.side) ? proposedPaths(board) : NO_PATHS;
}

const restingAt = new WeakMap<readonly Path[], { board: Board; held: Relocation }>();

/** Paths that stay the same while the pointer moves are judged once, and so the solver keeps its routes from them. */
export function atRest(board: Board, paths: readonly Path[]): Relocation {
  const known = restingAt.get(paths);
  const held = known?.board === board ? known.held : relocate(board, paths);
  restingAt.set(paths, { board, held });
  return held;
}

/** An adjusted model goes to its new place by its own best way, not by way of the proposed one. */
function rerouted(board: Board, paths: readonly Path[], { modelIds }: Slide): Path[] {
  const { question } = board.game;
  const unit = question?.kind === 'move' ? unitById(board, question.unitId) : undefined;
  const movers = unit ? moversOf(board, unit, manoeuvreOf(board, unit)) : [];
  return paths.map((path) => {
    const end = path.through.at(-1);
    if (!end || !modelIds.includes(path.modelId)) return path;
    const way = movers.find(({ model }) => model.id === path.modelId)?.wayTo({ ...end, z: path.z ?? 0 });
    return { ...path, through: (way?.through ?? [end]).map(({ x, y }) => ({ x, y })) };
  });
}

function joined(soFar: readonly Path[], onward: Path[]): Path[] {
  if (soFar.length === 0) return onward;
  const whole = onward.map((path) => {
    const before = soFar.find(({ modelId }) => modelId === path.modelId)?.through ?? [];
    return { ...path, through: [...before, ...path.through] };
  });
  return [...soFar.filter(({ modelId }) => !onward.some((path) => path.modelId === modelId)), ...whole];
}

function boardAt(board: Board, soFar: readonly Path[]): Board {
  return soFar.length > 0 ? atRest(board, soFar).after : board;
}

function flowed(board: Board, unit: BoardUnit, soFar: readonly Path[], slide: Slide): Relocation | null {
  const from = boardAt(board, soFar);
  const onward = proposeMove(from, unitById(from, unit.id) ?? unit, manoeuvreOf(board, unit), slide);
  if (!onward || onward.length === 0) return null;
  const held = relocate(board, joined(soFar, onward));
  return held.refused || goesNowhere(held) ? null : held;
}

/** The drag as it is, which is refused, when the solver has found no other way. */
function boxedIn(unit: BoardUnit, asDragged: Relocation): Relocation {
  if (!asDragged.refused) return asDragged;
  const { code, message } = asDragged.refused.refusal;
  return { ...asDragged, refused: refuse(code, `${unit.name} can get no further: ${message}`) };
}

function formedBy(
  board: Board,
  unit: BoardUnit,
  soFar: readonly Path[],
  slide: Slide,
  formation: Formation,
): Relocation {
  const from = boardAt(board, soFar);
  const middle = centreOf((unitById(from, unit.id) ?? unit).models.map(({ outline }) => outline));
  const place = { ...plus(middle, slide.by), turn: slide.turn, z: slide.z };
  return formed(board, unit, formation, place, from, (onward) => joined(soFar, onward));
}

/** Where a slide takes models from the end of the paths so far. */
export function steered(board: Board, soFar: readonly Path[], slide: Slide, mode: DragMode): Relocation {
  if (proposalOn(board).length > 0) return relocate(board, rerouted(board, slidPaths(board, soFar, slide), slide));
  const rigid = (): Relocation => relocate(board, slidPaths(board, soFar, slide), mode === 'referee');
  const unit = unitById(board, unitIdOf(slide.modelIds[0] ?? ''));
  if (unit && slide.formation) return formedBy(board, unit, soFar, slide, slide.formation);
  if (mode === 'flow' && isFreeSetUp(board)) return settled(board, rigid());
  if (mode !== 'flow' || !unit || !isOurs(unit.side) || whyCannotMove(board, unit)) return rigid();
  if (unit.models.every(({ id }) => slide.modelIds.includes(id)))
    return flowed(board, unit, soFar, slide) ?? boxedIn(unit, rigid());
  // Part of a unit may go ahead of the rest, which the solver would not let it.
  const asDragged = rigid();
  const isFine = !asDragged.refused || asDragged.refused.refusal.code === 'incoherent';
  return isFine ? asDragged : (flowed(board, unit, soFar, slide) ?? asDragged);
}

/** Refusals that are about the ground itself, so that no shuffling of the unit would help. */
const FORBIDDEN_GROUND = ['outside-zone', 'too-near', 'off-edge', 'enemy-zone'];

function formedUp(board: Board, unit: BoardUnit, { at, turn = 0, z }: Placing): Poses | null {
  const arrival = arrivalOf(board, unit);
  const [member] = livingOf(board, unit);
  if (!arrival.ok || !member) return null;
  const why = whyNotSetUpHere(board, unit, arrival.value, { ...member, outline: pointOutline(at), z: 0 });
  if (arrival.value.kind !== 'disembark' && FORBIDDEN_GROUND.includes(why?.refusal.code ?? '')) return null;
  return proposeSetUp(board, unit, arrival.value, { ...at, z, facing: facingOf(board.ground, unit.side) + turn });
}

/** A unit carried from the list, formed up around a point. */
export function carried(board: Board, placing: Placing, mode: DragMode): Relocation | null {
  const unit = unitById(board, placing.unitId);
  if (!unit || lacksLine(placing)) return null;
  const { at, turn = 0, z, formation } = placing;
  if (formation) return formed(board, unit, formation, { ...at, turn, z });
  const isFree = isFreeSetUp(board);
  const solved = isFree || mode !== 'flow' ? null : formedUp(board, unit, placing);
  const block = (): Path[] => {
    const all = pathsInto(formUp(unit, placing.at, board.ground));
    const paths = all.filter(({ modelId }) => isFree || !board.game.slain[modelId]);
    if (!placing.turn && !placing.z) return paths;
    const slide = { modelIds: paths.map(({ modelId }) => modelId), by: { x: 0, y: 0 }, turn: placing.turn ?? 0 };
    return slidPaths(board, paths, { ...slide, z: placing.z });
  };
  const asHeld = relocate(board, solved ? pathsInto(solved) : block(), mode === 'referee');
  const held = isFree && mode === 'flow' ? settled(board, asHeld) : asHeld;
  return { ...held, refused: whyUnfit(unit) ?? held.refused, origins: [], travel: null };
}
