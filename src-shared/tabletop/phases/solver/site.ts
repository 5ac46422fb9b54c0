import { outwardFrom } from '../../../geometry/formation';
import { contains, outlineAt, type Footing, type Pose } from '../../../geometry/outline';
import { place, placeSome } from '../../../geometry/placement';
import { spotAt, type Piece, type Spot, type Standing } from '../../../geometry/placement-layout';
import { posesIn, type Shape } from '../../../geometry/placement-shapes';
import { rectangle } from '../../../geometry/polygon';
import { isInRoom, roomFor } from '../../../geometry/route';
import { atAngle, centreOf, distance, lengthOf, minus, plus, scaled, ZERO, type Vec } from '../../../geometry/vector';
import { best } from '../../../lists';
import { livingOf, type Board, type BoardUnit } from '../board';
import type { Member } from '../muster';
import type { Poses } from '../pieces';
import type { Stance } from '../standing';
import { baseKey, cohesionOf, poseOf, remembered, sieveFor, stanceAt, wrapped } from './vicinity';

/** Enough to tell where one unit ends and the next begins. */
export const UNIT_SPACING = 1.25;
/** How many places a unit tries to squeeze into, and how far apart they are. */
const MOST_SITES = 30;
const SITE_SPACING = 3;
const SHUFFLES = 4;
const MOST_POCKETS = 8;
const CORNERS = [ZERO, ...rectangle(2, 2)];

/** Where the models of a unit may come onto the table. */
export interface Site {
  /** Without the unit. */
  board: Board;
  members: Member[];
  testsFor: (member: Member, base: Footing) => Pick<Piece, 'allows' | 'isOpen'>;
  lastResorts?: (base: Footing) => Spot[];
}

/** `mayHold` is a quick test that rules out most of the table, and no place that `isLegal` would accept. */
export function siteOf(
  board: Board,
  unit: BoardUnit,
  berthOf: (other: BoardUnit) => number,
  isLegal: (board: Board, model: Stance) => boolean,
  mayHold: (base: Footing, at: Spot) => boolean = () => true,
): Site {
  const without = { ...board, units: board.units.filter(({ id }) => id !== unit.id) };
  const sieves = new Map<string, (at: Spot) => boolean>();
  return {
    board: without,
    members: livingOf(board, unit),
    testsFor(member, base) {
      const sieve = remembered(sieves, baseKey(base), () => sieveFor(without, base, berthOf));
      const room = roomFor(base, board.ground.edge);
      const isOpen = (at: Spot): boolean => isInRoom(room, at) && mayHold(base, at) && sieve(at);
      return { isOpen, allows: (at) => isOpen(at) && isLegal(without, stanceAt(member, base, at)) };
    },
  };
}

function piecesAt(site: Site, poses: readonly Pose[], z?: number): Piece[] {
  return site.members.map((member, index) => {
    const pose = poses[index] ?? { ...ZERO, facing: 0 };
    const base = outlineAt(member.size, { ...pose, facing: wrapped(pose.facing) });
    return {
      base,
      wish: { x: pose.x, y: pose.y, z },
      ...site.testsFor(member, base),
      lastResorts: site.lastResorts?.(base),
    };
  });
}

function shapedAs(site: Site, shape: Shape, z?: number): Piece[] {
  const sizes = site.members.map(({ size }) => size);
  return piecesAt(site, posesIn(shape, sizes, cohesionOf(site.board, sizes.length)), z);
}

function shifted(pieces: readonly Piece[], by: Vec): Piece[] {
  return pieces.map((piece) => ({ ...piece, wish: spotAt(plus(piece.wish, by), piece.wish.z) }));
}

export function posesOf({ members }: Site, spots: readonly (Standing | undefined)[]): Poses {
  const poses: Poses = {};
  for (const [index, { id }] of members.entries()) {
    const spot = spots[index];
    if (spot) poses[id] = poseOf(spot, spot.facing);
  }
  return poses;
}

function* pointsFrom({ ground: { edge } }: Board, at: Vec): Generator<Vec> {
  for (const point of outwardFrom(at, distance(at, edge) + edge.reach)) if (contains(edge, point)) yield point;
}

/** A widening circle first meets allowed ground askew. The middle of the arc that lies on it is straight ahead. */
function squareOn(centre: Vec, point: Vec, allows: Piece['allows']): Vec {
  const radius = distance(centre, point);
  const first = Math.atan2(point.y - centre.y, point.x - centre.x);
  const along = (inches: number): Vec => plus(centre, scaled(atAngle(first + inches / radius), radius));
  const [back = 0, forth = 0] = [-1, 1].map((way) => {
    let gone = 0;
    while (Math.abs(gone) < radius && allows(along(gone + way / 2))) gone += way / 2;
    return gone;
  });
  return back + forth !== 0 && allows(along((back + forth) / 2)) ? along((back + forth) / 2) : point;
}

/** Places, well apart and the nearest first, where one model may stand. */
function* pocketsFor({ board }: Site, { allows, lastResorts = [] }: Piece, at: Vec): Generator<Vec> {
  const found: Vec[] = [];
  for (const points of [pointsFrom(board, at), lastResorts]) {
    for (const point of points) {
      if (found.some(({ x, y }) => lengthOf(x - point.x, y - point.y) < SITE_SPACING) || !allows(point)) continue;
      yield found.length === 0 ? squareOn(at, point, allows) : point;
      if (found.push(point) >= MOST_SITES) return;
    }
  }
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
  for (const point of pocketsFor(site, largest, middle)) {
    const spots = place(shuffled(shifted(pieces, minus(point, middle))), cohesion);
    if (spots) return posesOf(site, spots);
  }
  return null;
}

/** A block at its facing or, where bases that are not round do not fit so, at the one across it. */
export function squeezeEitherWay(site: Site, at: Pose, z?: number): Poses | null {
  const turned = (by: number): Poses | null => squeeze(site, { type: 'block', at, facing: at.facing + by }, z);
  return turned(0) ?? (site.members.every(({ size }) => size.shape === 'round') ? null : turned(90));
}

/** As many of the models as fit together. The room that is left may be in several pockets, and they keep to one. */
export function squeezeSome(site: Site, at: Pose): Poses {
  const pieces = shapedAs(site, { type: 'block', at, facing: at.facing });
  const smallest = best(pieces, ({ base }) => -base.reach);
  let most: Poses = {};
  // Filling a pocket from a corner wastes less of it than starting in the middle.
  const pockets = smallest ? [...pocketsFor(site, smallest, at)].slice(0, MOST_POCKETS) : [];
  for (const point of pockets.flatMap((pocket) => CORNERS.map((corner) => plus(pocket, corner)))) {
    const gathered = pieces.map((piece) => ({ ...piece, wish: point }));
    const poses = posesOf(
      site,
      placeSome(gathered, (count) => cohesionOf(site.board, count)),
    );
    if (Object.keys(poses).length > Object.keys(most).length) most = poses;
  }
  return most;
}
