import { outlineAt, type Footing } from '../../../geometry/outline';
import type { Spot } from '../../../geometry/placement-layout';
import { chartOf, isInRoom, routesFrom, type Chart, type Routes } from '../../../geometry/route';
import { isFree } from '../../../geometry/route-keepout';
import { within } from '../../../geometry/tolerance';
import { distance, lengthOf, pathLength, type Vec } from '../../../geometry/vector';
import { onceEach } from '../../../once-each';
import { FREE_HEIGHT } from '../../table/footing';
import type { Manoeuvre } from '../agenda';
import { enemiesOf, modelsOf, type Board, type BoardModel, type BoardUnit } from '../board';
import { isAircraft } from '../contact';
import { allowancesFor, costOf, pivotCost } from '../moving/cost';
import { whyTooNearEnemy } from '../moving/goals';
import { mayEngageIn, progressOf, whyBlocked } from '../moving/manoeuvre';
import { obstaclesFor } from '../moving/obstacles';
import { isFlying } from '../moving/ways';
import type { Path } from '../pieces';
import { whyNotHere } from '../standing';
import { baseKey, remembered, sieveFor, stanceAt, vicinityOf } from './vicinity';

/** How far beyond its allowance a model looks ahead, to start round an obstacle that it cannot yet clear. */
export const LOOK_AHEAD = 6;

export interface Way {
  through: Vec[];
  /** With turning and climbing. */
  cost: number;
}

/** One model about to make one kind of move. Its own unit is left out of every answer. */
export interface Mover {
  model: BoardModel;
  /** Where it stands, at the facing that it will have. */
  base: Footing;
  start: Spot;
  /** What it may still spend, and how far that takes it once it has turned. */
  allowance: number;
  range: number;
  /** The ways round everything, at the height where it starts. */
  routes: Routes;
  /** False for most places where it may not stand, and never for one where it may. */
  isOpen: (at: Spot) => boolean;
  /** The cheapest way to a place where it may stand, if that costs no more than `most` or else its allowance. */
  wayTo: (at: Spot, most?: number) => Way | null;
  goesStraight: (at: Spot) => boolean;
}

/** What the models of one kind, on one floor and at one facing, have in common. */
interface Surroundings {
  sieve: (at: Spot) => boolean;
  /** Round everything; round models only, climbing the terrain; and for a Fall Back, round enemy bases as well. */
  level: Chart;
  climbing: Chart | null;
  unscathed: Chart | null;
  /** The height of the lowest terrain that must be climbed. */
  lowest: number;
}

function surroundingsOf(
  near: Board,
  unit: BoardUnit,
  manoeuvre: Manoeuvre,
  model: BoardModel,
  base: Footing,
): Surroundings {
  const { edge } = near.ground;
  const mayEngage = mayEngageIn(manoeuvre);
  const berthOf = (other: BoardUnit): number => {
    if (other.side === unit.side || mayEngage(other) || near.game.mode === 'sandbox') return 0;
    return manoeuvre.kind === 'scout'
      ? near.edition.movement.keepAway
      : isAircraft(other)
        ? 0
        : near.edition.engagementRange;
  };
  const obstacles = obstaclesFor(near, unit, model, manoeuvre);
  const models = obstacles.filter(({ height }) => height === null);
  // MOVE-7: crossing an enemy calls for a Desperate Escape test.
  const risksEscape = manoeuvre.kind === 'fall-back' && !isFlying(near, model);
  const enemies = modelsOf(risksEscape ? enemiesOf(near, unit) : []).map(({ outline }) => ({ outline, margin: 0 }));
  return {
    sieve: sieveFor(near, base, berthOf),
    level: chartOf(base, obstacles, edge),
    climbing: models.length < obstacles.length ? chartOf(base, models, edge) : null,
    lowest: Math.min(...obstacles.map(({ height }) => height ?? Infinity)),
    unscathed: risksEscape ? chartOf(base, [...obstacles, ...enemies], edge) : null,
  };
}

export function pathOf({ model, base }: Mover, through: Vec[], z: number = 0): Path {
  const { facing } = base;
  return z > 0 ? { modelId: model.id, through, facing, z } : { modelId: model.id, through, facing };
}

function moversAfresh(board: Board, unit: BoardUnit, manoeuvre: Manoeuvre, facings: readonly number[]): Mover[] {
  const { spent, pivoted } = progressOf(board, unit, manoeuvre);
  const allowanceOf = allowancesFor(board, unit, manoeuvre);
  const acrossTable = 2 * board.ground.edge.reach;
  const left = unit.models.map((model) =>
    Math.min(acrossTable, Math.max(0, allowanceOf(model) - (spent[model.id] ?? 0))),
  );
  const berth = manoeuvre.kind === 'scout' ? board.edition.movement.keepAway : board.edition.engagementRange;
  const near = vicinityOf(
    board,
    unit,
    unit.extent,
    unit.extent.reach + Math.max(...left) + Math.max(LOOK_AHEAD, berth) + 1,
  );
  const mayEngage = mayEngageIn(manoeuvre);
  const shared = new Map<string, Surroundings>();

  return unit.models.map((model, place) => {
    const { x, y, facing } = model.outline;
    const base = outlineAt(model.size, { x, y, facing: facings[place] ?? facing });
    const start = { x, y, z: model.z };
    const hasPivoted = pivoted.includes(model.id);
    const turning = hasPivoted || (base.facing - facing) % 360 === 0 ? 0 : pivotCost(board, model);
    const allowance = left[place] ?? 0;
    const key = `${baseKey(base)} ${model.sheet.id} ${model.z}`;
    const { sieve, level, climbing, unscathed, lowest } = remembered(shared, key, () =>
      surroundingsOf(near, unit, manoeuvre, model, base),
    );
    const own = vicinityOf(near, unit, start, allowance + base.reach + berth);
    const routes = routesFrom(level, start, allowance + LOOK_AHEAD);
    const over = climbing && routesFrom(climbing, start, allowance);
    const safe = unscathed && routesFrom(unscathed, start, allowance);

    const isGrounded = model.z === 0 && isFree(level.keepouts, start);
    // One place is often asked about several times running.
    let last: { at: Spot; most: number; way: Way } | undefined;

    const isOpen = (at: Spot): boolean => isInRoom(level.room, at) && sieve(at);
    const isLegal = (at: Spot): boolean => {
      const stance = stanceAt(model, base, at);
      return (
        !whyNotHere(own, unit, stance, mayEngage) && !(manoeuvre.kind === 'scout' && whyTooNearEnemy(own, unit, stance))
      );
    };
    const priced = (through: Vec[] | null | undefined, z: number, most: number): Way | null => {
      if (!through) return null;
      const path = pathOf(mover, through, z);
      const cost = costOf(own, model, path, hasPivoted).total;
      // The charts know only the models on the floor where it starts.
      const isBarred = (): boolean => z !== model.z && whyBlocked(own, unit, model, manoeuvre, path) !== null;
      return within(cost, most) && !isBarred() ? { through, cost } : null;
    };
    const cheapest = (at: Spot, most: number): Way | null => {
      const z = at.z ?? 0;
      const across = most - turning;
      const through = safe?.routeTo(at, across) ?? routes.routeTo(at, across);
      const isFlat = through && z === 0 && model.z === 0;
      const round = isFlat ? { through, cost: pathLength([start, ...through]) + turning } : priced(through, z, most);
      if (round && (!isFlat || round.cost - turning - distance(start, at) < FREE_HEIGHT)) return round;
      const straight = distance(start, at);
      const climbed = isFlying(board, model) ? Math.hypot(straight, lowest) : straight + lowest;
      if (z === 0 && isGrounded && !within(climbed, across)) return round;
      const direct = priced(over?.routeTo(at, across), z, most);
      return direct && direct.cost < (round?.cost ?? Infinity) ? direct : round;
    };
    const mover: Mover = {
      model,
      base,
      start,
      allowance,
      range: Math.max(0, allowance - turning),
      routes,
      isOpen,
      wayTo(at, most = allowance) {
        if (last?.most === most && isSameSpot(last.at, at)) return last.way;
        const limit = Math.min(most, allowance);
        if (!within(lengthOf(at.x - x, at.y - y) + turning, limit) || !isOpen(at)) return null;
        const way = cheapest(at, limit);
        if (!way || !isLegal(at)) return null;
        last = { at, most, way };
        return way;
      },
      goesStraight(at) {
        const way = mover.wayTo(at);
        if (!way || way.through.length === 1) return way !== null;
        return (
          priced([at], at.z ?? 0, allowance) !== null &&
          !whyBlocked(own, unit, model, manoeuvre, pathOf(mover, [at], at.z))
        );
      },
    };
    return mover;
  });
}

// A drag asks of one board and unit on every pointer move, and the routes from each model are the same each time.
const latestOn = onceEach((_board: Board) => new WeakMap<BoardUnit, { key: string; movers: Mover[] }>());

/** In the order of the unit's models. Each keeps its facing unless `facings` gives it another. */
export function moversOf(
  board: Board,
  unit: BoardUnit,
  manoeuvre: Manoeuvre,
  facings: readonly number[] = [],
): Mover[] {
  const key = JSON.stringify([manoeuvre, facings]);
  const known = latestOn(board).get(unit);
  if (known?.key === key) return known.movers;
  const movers = moversAfresh(board, unit, manoeuvre, facings);
  latestOn(board).set(unit, { key, movers });
  return movers;
}

function isSameSpot(a: Spot, b: Spot): boolean {
  return a.x === b.x && a.y === b.y && (a.z ?? 0) === (b.z ?? 0);
}

export function isAtStart({ start }: Mover, at: Spot): boolean {
  return isSameSpot(start, at);
}

/** The paths to the given places, leaving out the models that neither move nor turn. Null if one has no way there. */
export function pathsTo(movers: readonly Mover[], spots: readonly (Spot | undefined)[], most?: number): Path[] | null {
  const paths: Path[] = [];
  for (const [place, mover] of movers.entries()) {
    const at = spots[place];
    if (at && isAtStart(mover, at) && mover.base.facing === mover.model.outline.facing) continue;
    const way = at && mover.wayTo(at, most);
    if (!way) return null;
    paths.push(pathOf(mover, way.through, at.z));
  }
  return paths;
}
