import type { Shape } from '../../../geometry/placement-shapes';
import { atAngle, direction, minus, plus, scaled, type Vec } from '../../../geometry/vector';
import { best } from '../../../lists';
import { arrivalOf } from '../../phases/arrivals';
import { unitById, unitsOf, type BoardUnit } from '../../phases/board';
import type { Command } from '../../phases/commands';
import { isAircraft } from '../../phases/contact';
import { allowancesOf, isPinned, manoeuvreOf, whyCannotChoose } from '../../phases/move-legality';
import { proposeFormation, proposeMove, proposeSetUp, proposeSetUpIn, type Wish } from '../../phases/solver/propose';
import { whyCannotEmbark } from '../../phases/transports';
import { unitsStanding } from '../../phases/turns';
import { middleOf, nearestEnemy, unitAdvancing } from '../bearings';
import type { Prompt } from '../player';
import type { Idea } from './ideas';

/** Without a pull towards the enemy, armies would wander and never meet. */
const TOWARDS_THE_ENEMY = 0.7;

export function anyPoint({ board: { table }, chance }: Prompt): Vec {
  return { x: chance.between(0, table.width), y: chance.between(0, table.height) };
}

function anyFacing({ chance }: Prompt): number {
  return Math.floor(chance.between(0, 360));
}

function anyShape(prompt: Prompt, at: Vec): Shape {
  return { type: prompt.chance.pick(['block', 'line', 'screen'] as const) ?? 'block', at, facing: anyFacing(prompt) };
}

/** The middle of a floor of the nearest ruin that has one. */
function anyFloorNear({ board, chance }: Prompt, at: Vec): { x: number; y: number; z: number } | undefined {
  const floors = board.ground.features.flatMap((feature) => feature.floors);
  const spots = chance
    .shuffled(floors)
    .flatMap(({ region: { parts }, height: z }) => parts.map(({ x, y }) => ({ x, y, z })));
  return best(spots, ({ x, y }) => -Math.hypot(x - at.x, y - at.y));
}

function anyWish(prompt: Prompt, unit: BoardUnit): Wish {
  const { board, chance } = prompt;
  const floor = chance.happens(0.15) ? anyFloorNear(prompt, unit.extent) : undefined;
  if (floor) return { by: minus(floor, unit.extent), z: floor.z };
  const enemy = nearestEnemy(board, unit)?.extent ?? middleOf(board);
  const ahead = scaled(direction(minus(enemy, unit.extent)), isPinned(board, unit) ? -1 : 1);
  const astray = atAngle(chance.between(0, 2 * Math.PI));
  const heading = chance.happens(TOWARDS_THE_ENEMY) ? direction(plus(ahead, scaled(astray, 0.3))) : astray;
  const pace = Math.min(board.table.width / 2, ...unit.models.map(allowancesOf(board, unit)));
  const some = chance.happens(0.05) ? unit.models.filter(() => chance.happens(0.5)) : [];
  return {
    by: scaled(heading, pace * Math.min(1, chance.between(0.1, 2))),
    ...(chance.happens(0.25) && { turn: anyFacing(prompt) - 180 }),
    ...(chance.happens(0.3) && { z: 0 }),
    ...(some.length > 0 && { modelIds: some.map(({ id }) => id) }),
  };
}

export function anyMove(prompt: Prompt, unit: BoardUnit): Command | null {
  const { board, chance } = prompt;
  const manoeuvre = manoeuvreOf(board, unit);
  const wish = anyWish(prompt, unit);
  prompt.spend(1);
  const paths = chance.happens(0.1)
    ? proposeFormation(board, unit, manoeuvre, anyShape(prompt, plus(unit.extent, wish.by)))
    : proposeMove(board, unit, manoeuvre, wish);
  return paths && { type: 'move', unitId: unit.id, paths };
}

export function anySetUp(prompt: Prompt, unit: BoardUnit): Command | null {
  const { board, chance } = prompt;
  const arrival = arrivalOf(board, unit);
  if (!arrival.ok) return null;
  const at = anyPoint(prompt);
  const near = (chance.happens(0.15) ? anyFloorNear(prompt, at) : undefined) ?? at;
  prompt.spend(1);
  const poses = chance.happens(0.2)
    ? proposeSetUpIn(board, unit, arrival.value, anyShape(prompt, at))
    : proposeSetUp(board, unit, arrival.value, { ...near, ...(chance.happens(0.3) && { facing: anyFacing(prompt) }) });
  return poses && { type: 'set-up', unitId: unit.id, poses };
}

function embarkations({ board, side }: Prompt, unit: BoardUnit): Idea[] {
  return unitsStanding(board, side)
    .filter((carrier) => carrier.sheets[0].transport && !whyCannotEmbark(board, unit, carrier))
    .map(({ id }) => [4, () => ({ type: 'embark', unitId: unit.id, transportId: id })]);
}

function choicesOf(prompt: Prompt, unit: BoardUnit): Idea[] {
  const { id: unitId } = unit;
  const isEngaged = isPinned(prompt.board, unit);
  return [
    [isEngaged ? 3 : 7, () => anyMove(prompt, unit)],
    [isEngaged ? 7 : 1, () => ({ type: 'remain-stationary', unitId })],
    [isEngaged ? 0 : 2, () => ({ type: 'advance', unitId })],
    [isAircraft(unit) ? 2 : 0, () => ({ type: 'fly-off', unitId })],
    ...embarkations(prompt, unit),
  ];
}

/** An arrival from Reserves ends the other units' moves, so it seldom comes before them. */
export function movementIdeas(prompt: Prompt): Idea[] {
  const { board, side } = prompt;
  const ready = unitsStanding(board, side).filter((unit) => !whyCannotChoose(board, unit));
  const moving = unitsStanding(board, side).find((unit) => unit === unitById(board, board.game.moving?.unitId));
  const waiting = unitsOf(board, side).filter((unit) => unit.models.length === 0 && arrivalOf(board, unit).ok);
  return [
    ...ready.flatMap((unit) => choicesOf(prompt, unit)),
    ...waiting.map((unit): Idea => [unit.status.reserve ? 0.5 : 5, () => anySetUp(prompt, unit)]),
    ...(moving ? embarkations(prompt, moving) : []),
    [moving ? (moving === unitAdvancing(board) ? 5000 : ready.length / 2) : 0, () => moving && anyMove(prompt, moving)],
  ];
}
