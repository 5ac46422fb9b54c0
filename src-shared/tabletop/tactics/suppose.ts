// Boards and models that differ from the real ones in one supposed way, for the rules to be asked about.
import { outlineAt, pointOutline } from '../../geometry/outline';
import type { Spot } from '../../geometry/placement-layout';
import type { Vec } from '../../geometry/vector';
import { best } from '../../lists';
import { apply } from '../phases/apply';
import { livingOf, unitById, type Board, type BoardModel, type BoardUnit } from '../phases/board';
import { boardAfter, boardWith, modelOf } from '../phases/build-board';
import { sideToPlay } from '../phases/game';
import { manoeuvreOf } from '../phases/move-legality';
import { tryManoeuvre } from '../phases/moving/manoeuvre';
import type { Side } from '../phases/pieces';
import { unitsStanding } from '../phases/turns';
import { viewpointOf, type Viewpoint } from '../table/visibility';

export interface Subject {
  board: Board;
  unit: BoardUnit;
}

const boardsAhead = [new WeakMap<Board, Board>(), new WeakMap<Board, Board>()] as const;

/** The board in a side's Movement phase: this one if it is under way, or else the next. A sandbox is read as a game. */
export function inMovementOf(board: Board, side: Side): Board {
  const { game } = board;
  const isTheirTurn = game.turn > 0 && sideToPlay(game) === side;
  if (isTheirTurn && game.phase === 'movement') return board;
  const known = boardsAhead[side].get(board);
  if (known) return known;
  const next = game.turn + (sideToPlay({ ...game, turn: game.turn + 1 }) === side ? 1 : 2);
  const turn = isTheirTurn && game.phase === 'command' ? game.turn : next;
  const stationaryIds = unitsStanding(board, side).map(({ id }) => id);
  const started = apply(game, { type: 'phase-started', phase: 'movement', turn, side, stationaryIds });
  const ahead = boardWith(board, { ...started, mode: 'game', question: null, agenda: [] });
  boardsAhead[side].set(board, ahead);
  return ahead;
}

export function aboutToMove(board: Board, unit: BoardUnit): Subject {
  const ahead = inMovementOf(board, unit.side);
  return { board: ahead, unit: unitById(ahead, unit.id) ?? unit };
}

/** A unit as a move would leave it, but still where it stands. */
export function havingMoved({ board, unit }: Subject): Subject {
  const { travelled: _nothing, ...far } = tryManoeuvre(board, unit, manoeuvreOf(board, unit), []).event;
  const after = boardAfter(board, apply(board.game, far), [unit.id]);
  return { board: after, unit: unitById(after, unit.id) ?? unit };
}

export function withoutUnit(board: Board, { id, members }: BoardUnit): Board {
  const poses = { ...board.game.poses };
  for (const member of members) delete poses[member.id];
  return boardAfter(board, { ...board.game, poses }, [id]);
}

/** Out of reach of every aura and marker, and of any other unit that is supposed: two in one place would be engaged. */
const FAR_OFF = 1000;

/** A unit that has yet to arrive, given models so that attacks by it and on it can be planned. */
export function withModels(board: Board, unit: BoardUnit): Subject {
  if (unit.models.length > 0) return { board, unit };
  const place = 1 + board.units.findIndex(({ id }) => id === unit.id);
  const nowhere = { x: -FAR_OFF * place, y: -FAR_OFF, facing: 0 };
  const poses = Object.fromEntries(livingOf(board, unit).map(({ id }) => [id, nowhere]));
  const after = boardAfter(board, { ...board.game, poses: { ...board.game.poses, ...poses } }, [unit.id]);
  return { board: after, unit: unitById(after, unit.id) ?? unit };
}

/** The model that stands for a unit when a place is weighed: one of its commonest kind. */
export function typicalOf({ name, models }: BoardUnit): BoardModel {
  const model = best(models, ({ kind }) => kind.count);
  if (!model) throw new Error(`${name} has no models left`);
  return model;
}

export function modelAt({ ground }: Board, model: BoardModel, { x, y, z = 0 }: Spot): BoardModel {
  const outline = outlineAt(model.size, { x, y, facing: model.outline.facing });
  const view = viewpointOf(outline, model.sheet.keywords, ground.features, {
    z,
    stature: model.kind.stature,
    hasFired: model.view.hasFired,
  });
  return modelOf(model, view, model.woundsLost);
}

/** Wider than the depth to which outlines may overlap unnoticed, so that a speck can be in a ruin. */
const SPECK = 0.004;

/** A point as a target: the very edge of the base of an infantry model that is not Hidden (11-TER-5). */
export function speckAt({ ground }: Board, at: Vec, hasFired: boolean = true): Viewpoint {
  const outline = outlineAt({ shape: 'round', halfLength: SPECK, halfWidth: SPECK }, pointOutline(at));
  return viewpointOf(outline, ['Infantry'], ground.features, { hasFired });
}
