import { clamp, sum } from '../../../lists';
import { livingOf, passengersIn, unitsOf, type Board, type BoardUnit } from '../../phases/board';
import { chanceOfTotal } from '../../phases/charge';
import { isShaken } from '../../phases/command-phase';
import { sideToPlay } from '../../phases/game';
import { missionOf } from '../../phases/missions';
import { scoresNow } from '../../phases/objectives';
import { opponentOf, SIDES, type Side } from '../../phases/pieces';
import { phasesOf } from '../../phases/turns';
import { pointsOf } from '../../tactics/fire-plan/grid';
import { pointsTaken } from '../../tactics/fire-plan/suggest';
import { ADVANCE_SIDES } from '../../tactics/reach';
import type { Worths } from '../../tactics/worth';
import type { Prompt } from '../player';
import { worthsFrom } from './paper';
import type { Weights } from './weights';

export const MEAN_ADVANCE = (ADVANCE_SIDES + 1) / 2;

/** A moment at which a side scores its markers. */
interface Scoring {
  turn: number;
  /** Whether that side has moved in that turn by then. */
  isLate: boolean;
}

/** By enemy: the points that it could take off a unit by shooting and by charging, and the wounds that it is expected to. */
export type Baits = Record<string, { shot: number; blows: number; hit: number; struck: number }>;

/** What holds for one side throughout a phase, and what it has made up its mind about in it. */
export interface Mind {
  weights: Weights;
  worths: Worths;
  /** The points that scoring one marker once is worth, and how many markers count in a turn. */
  markerWorth: number;
  mostMarkers: number;
  own: Scoring[];
  theirs: Scoring[];
  /** What a point destroyed or lost still counts for: less, as the game runs out. */
  material: number;
  /** The turns that it has after this one, and whether the enemy has any. */
  turnsLeft: number;
  hasReply: boolean;
  /** By unit: the wounds that it means to take off an enemy this turn, and its chance to outlive the reply. */
  aims: Map<string, { targetId: string; wounds: number }[]>;
  survival: Map<string, number>;
  /** By unit that has chosen its place: what it offers each enemy. */
  baits: Map<string, Baits>;
  /** By unit, the Objective Control that it expects to bring onto a marker by charging. */
  storms: Map<string, { place: number; control: number }>;
  /** The things that it has considered and turned down. */
  settled: Set<string>;
  /** Works a thing out once in the phase. */
  once<Value>(key: string, make: () => Value): Value;
}

export interface Thought extends Prompt {
  mind: Mind;
}

function scoringsOf(board: Board, side: Side): Scoring[] {
  const { game, edition } = board;
  const phases = phasesOf(game);
  const found: Scoring[] = [];
  for (let turn = Math.max(1, game.turn); turn <= 2 * edition.rounds; turn++) {
    if (sideToPlay({ ...game, turn }) !== side) continue;
    const phase = phases
      .slice(turn === game.turn ? phases.indexOf(game.phase) : 0)
      .find((each) => scoresNow({ ...board, game: { ...game, turn, phase: each } }));
    if (phase) found.push({ turn, isLate: phase !== phases[0] });
  }
  return found;
}

const LEAST_MATERIAL = 0.2;

export function mindOf({ board, side, spend }: Prompt, weights: Weights): Mind {
  const { game, edition } = board;
  const mission = missionOf(game);
  const lastTurn = 2 * edition.rounds;
  const turnsOf = (whose: Side): number =>
    Math.floor((lastTurn - game.turn + (sideToPlay({ ...game, turn: game.turn + 1 }) === whose ? 1 : 0)) / 2);
  const known = new Map<string, unknown>();
  return {
    weights,
    worths: worthsFrom(board, spend),
    markerWorth: (weights.marker * sum(board.units, pointsOf)) / SIDES.length,
    mostMarkers: mission ? Math.floor(mission.mostPerTurn / mission.pointsPerMarker) : 0,
    own: scoringsOf(board, side),
    theirs: scoringsOf(board, opponentOf(side)),
    material: mission ? Math.min(1, LEAST_MATERIAL + (lastTurn - game.turn) / (lastTurn - 2)) : 1,
    turnsLeft: turnsOf(side),
    hasReply: turnsOf(opponentOf(side)) > 0,
    aims: new Map(),
    survival: new Map(),
    baits: new Map(),
    storms: new Map(),
    settled: new Set(),
    once<Value>(key: string, make: () => Value): Value {
      if (!known.has(key)) known.set(key, make());
      return known.get(key) as Value;
    },
  };
}

const woundsKnown = new WeakMap<BoardUnit, number>();

/** On the table or off it. */
export function woundsOf(board: Board, unit: BoardUnit): number {
  const wounds =
    woundsKnown.get(unit) ??
    sum(livingOf(board, unit), ({ id, stats }) => stats.wounds - (board.game.woundsLost[id] ?? 0));
  woundsKnown.set(unit, wounds);
  return wounds;
}

/** The share of a unit that attacks with this mean take, since dice that fall short are not made up by overkill. */
export function shareLost(board: Board, unit: BoardUnit, wounds: number): number {
  const ratio = wounds / Math.max(1, woundsOf(board, unit));
  return ratio / Math.cbrt(1 + ratio ** 3);
}

/** The chance that a unit still counts on a marker after attacks with this mean: alive, and not Battle-shocked. */
export function steadinessOf(board: Board, unit: BoardUnit, wounds: number): number {
  const share = shareLost(board, unit, wounds);
  const left = ((1 - share) * woundsOf(board, unit)) / sum(unit.members, ({ stats }) => stats.wounds);
  const tests = isShaken(board, unit) ? 1 : clamp(2 - 3 * left, 0, 1) ** 2;
  const passes = chanceOfTotal(unit.members[0]?.stats.leadership ?? 0);
  return (1 - share ** 2) * (1 - tests * (1 - passes));
}

/** The points that attacks with this mean are expected to take off a unit. */
export function pointsLost(board: Board, unit: BoardUnit, wounds: number): number {
  if (wounds <= 0) return 0;
  const share = shareLost(board, unit, wounds);
  return pointsTaken(unit, share * woundsOf(board, unit), share ** 3);
}

/** A unit in a fight is struck in this turn, and by what is left of its opponent in the next. */
export function roundsOfBlows({ hasReply }: Mind): number {
  return hasReply ? 1.5 : 1;
}

export function woundsAimedAt({ mind }: Thought, target: BoardUnit, exceptId?: string): number {
  let wounds = 0;
  for (const [unitId, aims] of mind.aims)
    if (unitId !== exceptId) wounds += sum(aims, (aim) => (aim.targetId === target.id ? aim.wounds : 0));
  return wounds;
}

/** How far a unit moves in a turn. A passenger's own pace, not its transport's. */
export function paceOf(board: Board, unit: BoardUnit): number {
  return Math.min(...livingOf(board, unit).map(({ stats }) => stats.move ?? 0));
}

export function controlIn(board: Board, unit: BoardUnit): number {
  return sum(livingOf(board, unit), ({ stats }) => stats.control ?? 0);
}

export function withPassengers(board: Board, unit: BoardUnit): BoardUnit[] {
  return [unit, ...passengersIn(board, unit)];
}

/** A command point is cheaper the more it has, and worth nothing once the game is over. */
export function priceOf({ board, side, mind }: Thought, cost: number): number {
  const points = Math.max(1, board.game.commandPoints[side]);
  return (cost * mind.weights.commandPoint * mind.material * (mind.turnsLeft > 0 ? 1 : 0.2)) / points;
}

export function foesOf({ board, side }: Prompt): BoardUnit[] {
  return unitsOf(board, opponentOf(side));
}
