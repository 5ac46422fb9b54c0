import { outwardFrom } from '../../../geometry/formation';
import { gap } from '../../../geometry/gap';
import { contains, outlineAt, pointOutline, type Footing, type Pose } from '../../../geometry/outline';
import { place, placeSome } from '../../../geometry/placement';
import type { Piece, Spot, Standing } from '../../../geometry/placement-layout';
import { posesIn, type Shape } from '../../../geometry/placement-shapes';
import { isInRoom, roomFor } from '../../../geometry/route';
import { keepoutOf, rimOf } from '../../../geometry/route-keepout';
import { within } from '../../../geometry/tolerance';
import { centreOf, distance, minus, plus, ZERO, type Vec } from '../../../geometry/vector';
import { best, clamp } from '../../../lists';
import type { Arrival } from '../agenda';
import { livingOf, type Board, type BoardUnit } from '../board';
import { KEEP_AWAY } from '../moving/goals';
import { hullOf, trySetUp, whyNotSetUpHere } from '../moving/set-up';
import type { Member } from '../muster';
import type { Poses } from '../pieces';
import type { Stance } from '../standing';
import { facingOf, landingOf } from './home';
import { baseKey, cohesionOf, remembered, sieveFor, stanceAt, wrapped } from './vicinity';

/** Enough to tell where one unit ends and the next begins. */
export const UNIT_SPACING = 1.25;
/** How many places a unit tries to squeeze into, and how far apart they are. */
const MOST_SITES = 30;
const SITE_SPACING = 3;
const SHUFFLES = 4;

/** Where the models of a unit may come onto the table. */
export interface Site {
  /** Without the unit. */
  board: Board;
  members: Member[];
  allows: (member: Member, base: Footing) => (at: Spot) => boolean;
  lastResorts?: (base: Footing) => Spot[];
}

export function siteOf(
  board: Board,
  unit: BoardUnit,
  berthOf: (other: BoardUnit) => number,
  isLegal: (board: Board, model: Stance) => boolean,
): Site {
  const without = { ...board, units: board.units.filter(({ id }) => id !== unit.id) };
  const sieves = new Map<string, (at: Spot) => boolean>();
  return {
    board: without,
    members: livingOf(board, unit),
    allows(member, base) {
      const sieve = remembered(sieves, baseKey(base), () => sieveFor(without, base, berthOf));
      const room = roomFor(base, board.ground.edge);
      return (at) => isInRoom(room, at) && sieve(at) && isLegal(without, stanceAt(member, base, at));
    },
  };
}

function arrivalSite(board: Board, unit: BoardUnit, arrival: Arrival, spacing: number = 0): Site {
  const berthOf = ({ side }: BoardUnit): number =>
    side !== unit.side && arrival.kind === 'reserves' ? KEEP_AWAY : spacing;
  const hull = arrival.kind === 'disembark' ? hullOf(board, arrival.transportId) : undefined;
  if (arrival.kind !== 'disembark' || !hull)
    return siteOf(board, unit, berthOf, (rest, model) => !whyNotSetUpHere(rest, unit, arrival, model));
  const isClose = ({ outline }: Stance): boolean =>
    within(gap(pointOutline(outline), hull) + Math.min(outline.halfLength, outline.halfWidth), arrival.range + 0.02);
  return {
    ...siteOf(board, unit, berthOf, (rest, model) => isClose(model) && !whyNotSetUpHere(rest, unit, arrival, model)),
    lastResorts: (base) => rimOf(keepoutOf(base, { outline: hull, margin: 0.01 }), 0.25),
  };
}

function piecesAt(site: Site, poses: readonly Pose[], z?: number): Piece[] {
  return site.members.map((member, index) => {
    const pose = poses[index] ?? { ...ZERO, facing: 0 };
    const base = outlineAt(member.size, { ...pose, facing: wrapped(pose.facing) });
    return {
      base,
      wish: { x: pose.x, y: pose.y, z },
      allows: site.allows(member, base),
      lastResorts: site.lastResorts?.(base),
    };
  });
}

function shapedAs(site: Site, shape: Shape, z?: number): Piece[] {
  const sizes = site.members.map(({ size }) => size);
  return piecesAt(site, posesIn(shape, sizes, cohesionOf(site.board, sizes.length)), z);
}

function shifted(pieces: readonly Piece[], by: Vec): Piece[] {
  return pieces.map((piece) => ({ ...piece, wish: { ...plus(piece.wish, by), z: piece.wish.z } }));
}

function posesOf({ members }: Site, spots: readonly (Standing | undefined)[]): Poses {
  const poses: Poses = {};
  for (const [index, { id }] of members.entries()) {
    const spot = spots[index];
    if (spot) poses[id] = { x: spot.x, y: spot.y, facing: spot.facing, ...(spot.z > 0 && { z: spot.z }) };
  }
  return poses;
}

function* pointsFrom({ ground: { edge } }: Board, at: Vec): Generator<Vec> {
  for (const point of outwardFrom(at, distance(at, edge) + edge.reach)) if (contains(edge, point)) yield point;
}

/** The nearest place to `at` where the unit's block stands whole. */
export function standWhole(site: Site, at: Pose): Poses | null {
  const pieces = shapedAs(site, { type: 'block', at, facing: at.facing });
  for (const point of pointsFrom(site.board, at)) {
    const by = minus(point, at);
    if (!pieces.every(({ allows, wish }) => allows(plus(wish, by)))) continue;
    const spots = place(shifted(pieces, by), cohesionOf(site.board, pieces.length));
    return spots && posesOf(site, spots);
  }
  return null;
}

/** Draws the shape towards those of its models that have a place, which takes it off an edge without bending it. */
function shuffled(pieces: Piece[]): Piece[] {
  for (let round = 0; round < SHUFFLES; round++) {
    const allowed = pieces.filter(({ allows, wish }) => allows({ x: wish.x, y: wish.y }));
    if (allowed.length === 0 || allowed.length >= 0.75 * pieces.length) break;
    pieces = shifted(
      pieces,
      minus(centreOf(allowed.map(({ wish }) => wish)), centreOf(pieces.map(({ wish }) => wish))),
    );
  }
  return pieces;
}

/** The shape bent round whatever is in its way: where it is wished, or else at the nearest place with room for it. */
export function squeeze(site: Site, shape: Shape, z?: number): Poses | null {
  const pieces = shapedAs(site, shape, z);
  const cohesion = cohesionOf(site.board, pieces.length);
  const largest = best(pieces, ({ base }) => base.reach);
  if (!largest) return null;
  const middle = centreOf(pieces.map(({ wish }) => wish));
  const isDrawn = shape.type === 'along' || shape.type === 'ring';
  const here = pieces.some(({ allows, wish }) => allows(wish)) || pieces.length === 1 || site.lastResorts;
  const first = here ? place(isDrawn || site.lastResorts ? pieces : shuffled(pieces), cohesion) : null;
  if (first) return posesOf(site, first);
  const tried: Vec[] = [];
  for (const point of pointsFrom(site.board, middle)) {
    if (tried.some((other) => distance(other, point) < SITE_SPACING) || !largest.allows(point)) continue;
    const spots = place(shuffled(shifted(pieces, minus(point, middle))), cohesion);
    if (spots) return posesOf(site, spots);
    if (tried.push(point) >= MOST_SITES) break;
  }
  return null;
}

/** The facing, and for bases that are not round the one across it, which may fit where the first does not. */
export function facingsFor({ members }: Site, facing: number): number[] {
  return members.every(({ size }) => size.shape === 'round') ? [facing] : [facing, facing + 90];
}

function accepted(board: Board, unit: BoardUnit, arrival: Arrival, poses: Poses | null): Poses | null {
  return poses && !trySetUp(board, unit, arrival, poses).refused ? poses : null;
}

/** Places for all the unit's living models, as near to `near` as the rules allow. */
export function proposeSetUp(
  board: Board,
  unit: BoardUnit,
  arrival: Arrival,
  near?: Spot & { facing?: number },
): Poses | null {
  const site = arrivalSite(board, unit, arrival);
  if (site.members.length === 0 || (near && !Number.isFinite(near.x + near.y))) return null;
  const at = near ? onTable(board, near) : landingOf(board, unit, arrival);
  const wanted = near?.facing ?? facingOf(board.ground, unit.side);
  if (!near && arrival.kind === 'deploy') {
    const roomy = accepted(
      board,
      unit,
      arrival,
      standWhole(arrivalSite(board, unit, arrival, UNIT_SPACING), { ...at, facing: wanted }),
    );
    if (roomy) return roomy;
  }
  for (const facing of facingsFor(site, wanted)) {
    const poses = accepted(board, unit, arrival, squeeze(site, { type: 'block', at, facing }, near?.z));
    if (poses) return poses;
  }
  return null;
}

function onTable({ table }: Board, { x, y }: Vec): Vec {
  return { x: clamp(x, 0, table.width), y: clamp(y, 0, table.height) };
}

/** A set-up in a shape, or as near to it as the rules allow. */
export function proposeSetUpIn(board: Board, unit: BoardUnit, arrival: Arrival, shape: Shape): Poses | null {
  return accepted(board, unit, arrival, squeeze(arrivalSite(board, unit, arrival), shape));
}

/** TRN-6: places for as many models as fit, such that the set-up is legal once the others are destroyed. */
export function proposePartialSetUp(board: Board, unit: BoardUnit, arrival: Arrival): Poses {
  const whole = proposeSetUp(board, unit, arrival);
  if (whole) return whole;
  const site = arrivalSite(board, unit, arrival);
  const home = landingOf(board, unit, arrival);
  const pieces = shapedAs(site, { type: 'block', at: home, facing: facingOf(board.ground, unit.side) });
  const smallest = best(pieces, ({ base }) => -base.reach);
  const tried: Vec[] = [];
  let most: Poses = {};
  // The room that is left may be in several pockets, and the unit must keep to one.
  for (const point of [...pointsFrom(board, home), ...(smallest?.lastResorts ?? [])]) {
    if (tried.some((other) => distance(other, point) < SITE_SPACING) || !smallest?.allows(point)) continue;
    const gathered = pieces.map((piece) => ({ ...piece, wish: point }));
    const poses = posesOf(
      site,
      placeSome(gathered, (count) => cohesionOf(board, count)),
    );
    if (Object.keys(poses).length > Object.keys(most).length) most = poses;
    if (tried.push(point) >= MOST_SITES) break;
  }
  return most;
}
