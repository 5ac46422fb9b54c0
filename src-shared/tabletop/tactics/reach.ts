import { areWithin, gap } from '../../geometry/gap';
import { furthest, pointOutline } from '../../geometry/outline';
import { standingAt, type Spot } from '../../geometry/placement-layout';
import { TOLERANCE, within } from '../../geometry/tolerance';
import { atAngle, direction, distance, dot, minus, plus, scaled, type Vec } from '../../geometry/vector';
import { clamp } from '../../lists';
import type { Board, BoardModel, BoardUnit } from '../phases/board';
import { isAircraft } from '../phases/contact';
import { manoeuvreOf, whyCannotAdvance, whyCannotMove } from '../phases/move-legality';
import { whyNotAFlight } from '../phases/moving/goals';
import { moversOf, pathOf, type Mover } from '../phases/solver/mover';
import { aboutToMove, type Subject } from './suppose';

export const ADVANCE_SIDES = 6;

export interface Approach {
  model: BoardModel;
  /** Where its centre ends, and the way there. */
  at: Spot;
  through: Vec[];
  cost: number;
  /** How far that is beyond its allowance: 0 or less where a move is enough. */
  excess: number;
}

/** Where the models of a unit can go in its coming move, each taken by itself. */
export interface MoveReach extends Subject {
  /** Once it has finished its move, they have no allowance. */
  movers: Mover[];
  mayMove: boolean;
  mayAdvance: boolean;
  /** The best way for a model to stand with its centre at a place. */
  standAt(at: Spot, modelId?: string): Approach | null;
  /** The best way for the edge of a base to come within `margin` of a point. Only the nearest `tries` models try, and with 1 only roughly. */
  comeWithin(point: Vec, margin: number, tries?: number): Approach | null;
}

export function mustFly({ board, unit }: Subject): boolean {
  return isAircraft(unit) && board.game.mission !== null;
}

/** MOVE-5: the Advance roll that makes up a shortfall. 0 where none is needed. */
export function advanceNeeded(excess: number): number {
  return Math.max(0, Math.ceil(excess - TOLERANCE));
}

export function chanceOfAdvance(needed: number): number {
  return clamp((ADVANCE_SIDES + 1 - needed) / ADVANCE_SIDES, 0, 1);
}

/** The sides from which a point is tried, as turns away from the straight approach. */
const ROUGH_DETOURS = [Math.PI / 2, -Math.PI / 2];
const DETOURS = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((part) => (part * Math.PI) / 6);
/** A side that falls short by less than this is still worth trying more finely. */
const NEAR_MISS = 0.75;
const FINER_DETOURS = [12, -12, 24, -24, 48, -48].map((parts) => Math.PI / parts);

/** The centre of a base whose edge is `margin` from a point, on the side given by an angle. */
function beside({ base }: Mover, point: Vec, margin: number, angle: number): Vec {
  const outward = atAngle(angle);
  return plus(plus(point, minus(furthest(base, outward), base)), scaled(outward, margin));
}

/** Ways are looked for up to `beyond` past each model's allowance. */
export function moveReachOf(real: Board, realUnit: BoardUnit, beyond: number = ADVANCE_SIDES): MoveReach {
  const subject = aboutToMove(real, realUnit);
  const { board, unit } = subject;
  const manoeuvre = manoeuvreOf(board, unit);
  const isDone = whyCannotMove(board, unit) !== null;
  const ownMove = isDone ? { ...manoeuvre, distance: 0 } : manoeuvre;
  const movers = unit.models.length > 0 ? moversOf(board, unit, ownMove) : [];
  const isFlight = mustFly(subject);
  let farMovers = isFlight ? movers : undefined;

  function approach(place: number, at: Spot, excess: number): Approach | null {
    const own = movers[place];
    if (!own?.model.stats.move) return null;
    const spent = Math.max(0, ...Object.values(board.game.moving?.spent ?? {}));
    const further = (): number => Math.max(...movers.map(({ allowance }) => allowance)) + spent + beyond + NEAR_MISS;
    const isNear = beyond === 0 && excess <= 0;
    const mover = isNear ? own : (farMovers ??= moversOf(board, unit, { ...manoeuvre, distance: further() }))[place];
    const way = mover?.wayTo(at, own.allowance + excess);
    if (!way || (isFlight && whyNotAFlight(own.model, pathOf(own, way.through)))) return null;
    return { model: own.model, at, ...way, excess: way.cost - own.allowance };
  }

  function closeIn(place: number, point: Vec, margin: number, most: number, isRough: boolean): Approach | null {
    const mover = movers[place];
    if (!mover) return null;
    const { model, base, start, allowance } = mover;
    if (isFlight) {
      const at = plus(start, scaled(base.ahead, dot(minus(point, start), base.ahead)));
      return areWithin(standingAt(base, at), pointOutline(point), margin) ? approach(place, at, most) : null;
    }
    const apart = gap(base, pointOutline(point));
    if (within(apart, margin)) return { model, at: start, through: [start], cost: 0, excess: -allowance };
    const back = direction(minus(start, point));
    const straight = Math.atan2(back.y, back.x);
    let found = approach(place, beside(mover, point, margin, straight), most + NEAR_MISS);
    if (found && within(found.cost, apart - margin)) return found;
    let side = straight;
    const tryFrom = (angle: number): void => {
      const other = approach(
        place,
        beside(mover, point, margin, angle),
        found ? found.excess - 0.001 : most + NEAR_MISS,
      );
      if (other) [found, side] = [other, angle];
    };
    for (const turn of isRough ? ROUGH_DETOURS : DETOURS) tryFrom(straight + turn);
    if (found && !isRough) for (const turn of FINER_DETOURS) tryFrom(side + turn);
    return found && within(found.excess, most) ? found : null;
  }

  /** Models are tried in the order of their straight lines, until none of those left could do better. */
  function bestOf(
    leastCostOf: (mover: Mover) => number,
    attempt: (place: number, most: number) => Approach | null,
    tries?: number,
  ): Approach | null {
    const order = movers
      .map((mover, place) => ({ place, least: leastCostOf(mover) - mover.allowance }))
      .filter(({ least }) => within(least, beyond))
      .sort((a, b) => a.least - b.least);
    let found: Approach | null = null;
    for (const { place, least } of order.slice(0, tries)) {
      if (found && within(found.excess, least)) break;
      const other: Approach | null = attempt(place, found?.excess ?? beyond);
      if (other && other.excess < (found?.excess ?? Infinity)) found = other;
    }
    return found;
  }

  return {
    ...subject,
    movers,
    mayMove: !isDone && movers.some(({ allowance }) => allowance > 0),
    mayAdvance: !isDone && whyCannotAdvance(board, unit) === null,
    standAt: (at, modelId) =>
      bestOf(
        ({ model, start }) => (modelId === undefined || model.id === modelId ? distance(start, at) : Infinity),
        (place, most) => approach(place, at, most),
      ),
    comeWithin: (point, margin, tries) =>
      bestOf(
        ({ base }) => Math.max(0, distance(base, point) - base.reach - margin),
        (place, most) => closeIn(place, point, margin, most, tries === 1),
        tries,
      ),
  };
}
