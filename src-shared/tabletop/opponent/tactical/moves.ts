import { pointOutline } from '../../../geometry/outline';
import { pointAlong } from '../../../geometry/route';
import { centreOf, distance, minus, scaled, type Vec } from '../../../geometry/vector';
import { best } from '../../../lists';
import { apply } from '../../phases/apply';
import { unitById, type BoardUnit } from '../../phases/board';
import { boardWith } from '../../phases/build-board';
import { waysOpenTo } from '../../phases/declarations';
import { escapingModels, isPinned, manoeuvreOf, whyCannotAdvance, whyCannotStay } from '../../phases/move-legality';
import { WAY_NAMES } from '../../phases/moving/ways';
import type { Path } from '../../phases/pieces';
import { moversOf, proposeFormation, proposeMove } from '../../phases/solver/propose';
import { wrapped } from '../../phases/solver/vicinity';
import { middleOf } from '../bearings';
import { firstOf, ifLegal, type Decision } from '../player';
import { spotsAfter } from './body';
import { judgeOf, type Judge } from './judge';
import { MEAN_ADVANCE, pointsLost, woundsOf, type Thought } from './mind';
import { creepsOf, goalsOf, sheltersOf, stopsTowards } from './places';
import { groundsFor } from './reasons';
import { ringRound } from './spots';
import { commitTo, type Gait, type Option, type Verdict } from './verdict';
import { shortOf } from './ways';

const WAYS = 10;
const MOST_TRIED = 3;
/** About the share of the models that test in a Desperate Escape which is lost. */
const ESCAPE_TOLL = 1 / 3;
/** A unit stops short of where an average Advance would take it, since the roll may be worse. */
const SURE_ADVANCE = MEAN_ADVANCE - 1;

const VERBS: Partial<Record<Gait, string>> = {
  move: 'moves',
  advance: 'runs',
  'fall-back': 'falls back',
  wait: 'scouts',
  stay: 'stays still',
  fight: 'stays in the fight',
};

function optionsOf(thought: Thought, judge: Judge, gait: Gait): Option[] {
  const { board } = thought;
  const { unit, middle } = judge;
  const movers = moversOf(board, unit, manoeuvreOf(board, unit));
  const pace = Math.min(...movers.map(({ range }) => range));
  if (pace <= 0) return [];
  const mayRun = gait === 'move' && !whyCannotAdvance(board, unit);
  const reach = pace + (mayRun ? SURE_ADVANCE : 0);
  const goals = [
    ...goalsOf(thought, judge, reach),
    ...sheltersOf(thought, judge).filter((at) => distance(at, middle) <= reach),
  ];
  const around = [
    ...ringRound(middle, pace, WAYS),
    ...ringRound(middle, pace / 2, 4, Math.PI / 4),
    ...(gait === 'move' ? creepsOf(thought, judge) : []),
  ];
  const stops = stopsTowards(movers, middle, [...goals, ...around]);
  const runs = (mayRun ? goals : []).flatMap((goal, place): Option[] => {
    const stop = stops[place];
    const isShort = stop && distance(stop, middle) > 0.8 * pace && distance(stop, goal) > SURE_ADVANCE / 3;
    return isShort ? [{ at: pointAlong(stop, [goal], SURE_ADVANCE), gait: 'advance' }] : [];
  });
  return [...stops.flatMap((at) => (at ? { at, gait } : [])), ...runs];
}

interface Plan {
  verdict: Verdict;
  /** Null for standing still, and for an Advance that is yet to be rolled. */
  paths: Path[] | null;
}

/** The move that the solver makes of a wish, weighed again where the models would really stand. */
function realised(thought: Thought, judge: Judge, paths: Path[] | null, gait: Gait): Plan | null {
  const { board, mind, spend } = thought;
  const { unit } = judge;
  spend(1);
  if (!paths) return null;
  const spots = spotsAfter(unit, paths);
  const verdict = judge.weigh({ at: centreOf(spots), gait, spots });
  const tested = escapingModels(board, unit, paths).length / unit.models.length;
  const toll = mind.material * pointsLost(board, unit, ESCAPE_TOLL * tested * woundsOf(board, unit));
  return { paths, verdict: { ...verdict, total: verdict.total - toll } };
}

/** A slide keeps a ragged unit ragged, so where the enemy is coming for a marker it also tries closing up on it. */
function huddled(thought: Thought, judge: Judge, at: Vec, place: number, gait: Gait): Plan | null {
  const { board } = thought;
  const { unit, typical, stakes } = judge;
  const stake = stakes[place];
  if (!stake || stake.coming <= stake.own / 2 || shortOf(stake.marker, pointOutline(at)) > 2 * judge.spread)
    return null;
  const shape = { type: 'block', at: centreOf([at, stake.marker]), facing: typical.outline.facing } as const;
  return realised(thought, judge, proposeFormation(board, unit, manoeuvreOf(board, unit), shape), gait);
}

/** The best thing that a unit can do with its move, or with the Scout move or Advance that it is making. */
function planMove(thought: Thought, judge: Judge): Plan & { instead: Verdict } {
  const { board } = thought;
  const { unit, middle } = judge;
  const manoeuvre = manoeuvreOf(board, unit);
  const gait =
    manoeuvre.kind === 'scout'
      ? 'wait'
      : manoeuvre.kind === 'advance' || manoeuvre.kind === 'fall-back'
        ? manoeuvre.kind
        : 'move';
  const isStill = gait === 'move' && !whyCannotStay(board, unit);
  const staying = judge.weigh({ at: middle, gait: isPinned(board, unit) ? 'fight' : isStill ? 'stay' : gait });
  const ranked = judge.rank(optionsOf(thought, judge, gait));
  let plan: Plan = { verdict: staying, paths: null };
  for (const wish of ranked.slice(0, MOST_TRIED)) {
    if (wish.total <= plan.verdict.total + (plan.paths ? 0.1 * Math.abs(wish.total) : 0)) break;
    const other =
      wish.gait === gait
        ? realised(thought, judge, proposeMove(board, unit, manoeuvre, { by: minus(wish.at, middle) }), gait)
        : { verdict: wish, paths: null };
    if (other && other.verdict.total > plan.verdict.total) plan = other;
  }
  const { marker, at } = plan.verdict;
  const place = marker?.place ?? judge.job?.place;
  if (
    place !== undefined &&
    unit.models.length > 2 &&
    plan.verdict.gait !== 'fight' &&
    (plan.paths || plan.verdict === staying)
  ) {
    const closer = huddled(thought, judge, at, place, gait);
    if (closer && closer.verdict.total > plan.verdict.total) plan = closer;
  }
  return { ...plan, instead: plan.verdict === staying ? (ranked[0] ?? staying) : staying };
}

/** A way of moving must gain this many points, since each has its price or its risk. */
const WORTH_DECLARING = 5;

/** Takes to the skies, or the like, if the best move made so beats the best made without. */
function declareWay(thought: Thought, judge: Judge, plain: Plan): Decision | null {
  const { board } = thought;
  const { id: unitId, name, status } = judge.unit;
  return firstOf(status.ways.length > 0 ? [] : waysOpenTo(board, judge.unit), (way) => {
    const after = boardWith(board, apply(board.game, { type: 'way-declared', unitId, name, way, on: true }));
    const unit = unitById(after, unitId) ?? judge.unit;
    const { verdict } = planMove({ ...thought, board: after }, { ...judge, unit });
    if (verdict.total < plain.verdict.total + WORTH_DECLARING) return null;
    const reason = `${name} will ${WAY_NAMES[way].toLowerCase()}: ${groundsFor(thought, judge, verdict, plain.verdict)}`;
    return ifLegal(thought, { type: 'declare', unitId, way, on: true }, reason);
  });
}

export function moveUnit(thought: Thought, unit: BoardUnit): Decision | null {
  const { id: unitId, name, status } = unit;
  const judge = judgeOf(thought, unit);
  const plan = planMove(thought, judge);
  const declared = declareWay(thought, judge, plan);
  if (declared) return declared;
  const { verdict, paths, instead } = plan;
  commitTo(thought, unit, verdict);
  const grounds = groundsFor(thought, judge, verdict, instead);
  const reason = `${name} ${VERBS[verdict.gait]}: ${grounds}`;
  if (paths) return ifLegal(thought, { type: 'move', unitId, paths }, reason);
  if (verdict.gait === 'advance' && status.movement === 'undecided')
    return ifLegal(thought, { type: 'advance', unitId }, `${name} Advances: ${grounds}`);
  return ifLegal(thought, { type: 'remain-stationary', unitId }, reason);
}

/** An aircraft tries a few lengths of its line, and turns towards the middle of the table for the next. */
export function flyAircraft(thought: Thought, unit: BoardUnit): Decision | null {
  const { board } = thought;
  const judge = judgeOf(thought, unit);
  const { outline } = judge.typical;
  const plans = [0.4, 0.7, 1].flatMap((share) => {
    const by = scaled(outline.ahead, share * board.ground.edge.reach);
    const back = minus(minus(middleOf(board), outline), by);
    const turn = wrapped((Math.atan2(back.y, back.x) * 180) / Math.PI - outline.facing);
    return realised(thought, judge, proposeMove(board, unit, manoeuvreOf(board, unit), { by, turn }), 'land') ?? [];
  });
  const plan = best(plans, ({ verdict }) => verdict.total);
  if (!plan?.paths)
    return ifLegal(thought, { type: 'fly-off', unitId: unit.id }, `${unit.name} flies off: it has no room ahead`);
  commitTo(thought, unit, plan.verdict);
  const reason = `${unit.name} flies on: ${groundsFor(thought, judge, plan.verdict)}`;
  return ifLegal(thought, { type: 'move', unitId: unit.id, paths: plan.paths }, reason);
}
