// Moves that had a clearly better end. Each is judged on the board as it stood before the move.
import { centreOf, distance, minus } from '../../geometry/vector';
import { best } from '../../lists';
import { inches, plural } from '../../text';
import { apply } from '../phases/apply';
import { enemiesOf, passengersIn, unitById, type Board, type BoardUnit } from '../phases/board';
import { boardWith } from '../phases/build-board';
import { engagedWith, gapBetween } from '../phases/distances';
import type { GameEvent } from '../phases/events';
import { roundOf, sideToPlay } from '../phases/game';
import { missionOf } from '../phases/missions';
import { whyCannotMove } from '../phases/move-legality';
import { holdsOf } from '../phases/objectives';
import { unitsStanding } from '../phases/turns';
import { exposureOf } from '../tactics/exposure';
import { moveReachOf, mustFly } from '../tactics/reach';
import { shiftOf } from '../tactics/stay-or-move';
import { worthsOn, type Worths } from '../tactics/worth';
import type { Course, Decision } from './finding';
import { markerPrice, priceOfWounds, scoringMarkers } from './prices';
import type { PhaseSpan, Replay } from './replay';
import { bestShot, clearlyAbove, clearMargin, type Prospect } from './shots';
import { choiceOf } from './targets';

const ENEMIES_TRIED = 2;
/** No base that is further than its Move and this from a marker's centre can come within range of it. */
const MARKER_REACH = 4;
/** A marker taken now scores only if it is still held after the enemy's turn. */
const CHANCE_TO_KEEP = 0.5;
/** Not every enemy that could turn on a unit will. */
const SHARE_OF_RISK = 0.5;

interface Option {
  text: string;
  after: Board;
}

/** As far as any of its models ends from where it stood. */
function shiftText({ models }: BoardUnit, { game }: Board): string {
  return inches(Math.max(...models.map(({ id, outline }) => distance(outline, game.poses[id] ?? outline))));
}

function optionsFor(board: Board, unit: BoardUnit): Option[] {
  const reach = moveReachOf(board, unit, 0);
  const centre = centreOf(unit.models.map(({ outline }) => outline));
  const far = Math.max(0, ...reach.movers.map(({ allowance }) => allowance)) + unit.extent.reach + MARKER_REACH;
  const holds = holdsOf(board);
  const markers = board.ground.objectives.filter(
    (marker, place) => board.game.mission && holds[place]?.holder !== unit.side && distance(marker, centre) <= far,
  );
  const enemies = enemiesOf(board, unit).toSorted((a, b) => gapBetween(unit, a) - gapBetween(unit, b));
  const goals = [
    ...markers.map((at) => ({ where: 'for the marker', at })),
    ...enemies.slice(0, ENEMIES_TRIED).map(({ extent }) => ({ where: 'to the place shown', at: extent })),
  ];
  return [
    { text: 'Stay still', after: board },
    ...goals.flatMap(({ where, at }) => {
      const shift = shiftOf(reach, minus(at, centre));
      return shift ? { text: `Move ${shiftText(unit, shift.after)} ${where}`, after: shift.after } : [];
    }),
  ];
}

/** What one more marker is worth to the side that is moving: nothing if it will not score again. */
function markerWorth(board: Board, unit: BoardUnit): number {
  const { game, edition } = board;
  const price = markerPrice(board, unit.side);
  if (roundOf(game.turn) < edition.rounds) return CHANCE_TO_KEEP * price;
  return missionOf(game)?.scoresLateAtTheEnd && game.turn === 2 * edition.rounds ? price : 0;
}

interface Standing extends Option {
  unit: BoardUnit;
  shot: Prospect | undefined;
  markers: number;
}

function courseOf({ text, unit, shot, markers, after }: Standing, risk: number): Course {
  const figures = [
    shot ? `a shot worth ${Math.round(shot.points)} points at ${shot.target.name}` : 'no shot',
    ...(after.game.mission ? [`${plural(markers, 'marker')} held`] : []),
    `${Math.round(risk)} points at risk`,
  ];
  const places = unit.models.map(({ outline }) => outline);
  return { text, figures: figures.join(', '), places, ...(shot && { targetId: shot.target.id }) };
}

function betterPosition(replay: Replay, span: PhaseSpan, unitId: string, worths: Worths): Decision[] {
  const isOwnMove = (event: GameEvent): boolean => event.type === 'moved' && event.unitId === unitId;
  const events = replay.events.slice(span.from, span.to);
  const moves = events.filter(isOwnMove);
  const place = moves.length > 0 ? span.from + events.findIndex(isOwnMove) : span.to;
  const before = replay.momentBefore(place);
  const board = replay.boardAt(replay.ends[before] ?? 0);
  const unit = unitById(board, unitId);
  if (!unit?.models.length || whyCannotMove(board, unit) || mustFly({ board, unit })) return [];
  if (engagedWith(board, unit).length > 0 || passengersIn(board, unit).length > 0) return [];

  const standingOf = (option: Option): Standing => {
    const moved = unitById(option.after, unitId) ?? unit;
    const markers = scoringMarkers(option.after, unit.side);
    return { ...option, unit: moved, markers, shot: bestShot(option.after, moved, { worths }) };
  };
  const after = boardWith(board, moves.reduce(apply, board.game));
  const played = standingOf({ text: moves.length > 0 ? `Moved ${shiftText(unit, after)}` : 'Stayed still', after });
  const shotOf = ({ shot }: Standing): number => shot?.points ?? 0;
  // A marker is no gain if the units that moved later took it, or as many as can score.
  const phaseEnd = replay.boardAt(span.to);
  const markersGained = ({ after: { game }, markers }: Standing): number => {
    if (markers <= played.markers) return markers - played.markers;
    const poses = { ...phaseEnd.game.poses };
    for (const { id } of unit.models) if (game.poses[id]) poses[id] = game.poses[id];
    const supposed = boardWith(phaseEnd, { ...phaseEnd.game, poses });
    return Math.min(
      markers - played.markers,
      scoringMarkers(supposed, unit.side) - scoringMarkers(phaseEnd, unit.side),
    );
  };
  const perMarker = markerWorth(board, unit);
  const hopeful = optionsFor(board, unit)
    .map(standingOf)
    .flatMap((option) => {
      const markers = markersGained(option) * perMarker;
      const isClear = markers > 0 || (markers === 0 && shotOf(option) >= clearlyAbove(board, unit, shotOf(played)));
      return isClear ? { option, markers, gain: markers + shotOf(option) - shotOf(played) } : [];
    });
  if (hopeful.length === 0) return [];

  const hasReply = board.game.turn < 2 * board.edition.rounds;
  const exposure = hasReply ? exposureOf(board, unit) : null;
  const riskOf = ({ unit: { models } }: Standing): number => priceOfWounds(unit, exposure?.of(models).wounds ?? 0);
  const playedRisk = riskOf(played);
  const weighed = hopeful.map(({ option, markers, gain }) => {
    const risk = riskOf(option);
    return { option, markers, risk, points: gain - SHARE_OF_RISK * Math.max(0, risk - playedRisk) };
  });
  const better = best(weighed, ({ points }) => points);
  if (!better || better.points < clearMargin(board, unit)) return [];
  return [
    {
      ...choiceOf(unit, better.points),
      title: `${unit.name} ${better.markers > 0 ? 'could have held a marker' : 'had a better place to shoot from'}`,
      text: `It ${moves.length > 0 ? 'moved' : 'stayed still'}, and a better place was within its Move`,
      unitIds: [unit.id],
      before,
      after: replay.momentAfter(place),
      place,
      missesMarker: better.markers > 0,
      played: courseOf(played, playedRisk),
      better: courseOf(better.option, better.risk),
    },
  ];
}

const PLANS: GameEvent['type'][] = ['advanced', 'charge-declared', 'left-table', 'set-up', 'acted'];

/** A unit that Advanced, charged, embarked, arrived or began an action that turn had a plan that these figures miss. */
export function positionDecisions(replay: Replay, span: PhaseSpan): Decision[] {
  if (!span.isFinished) return [];
  const board = replay.boardAt(span.from);
  const worths = worthsOn(board);
  const turnEnd = replay.states.findLastIndex(({ turn }) => turn === board.game.turn);
  const busyIds = replay.events
    .slice(span.from, turnEnd)
    .flatMap((event) => (PLANS.includes(event.type) && 'unitId' in event ? event.unitId : []));
  return unitsStanding(board, sideToPlay(board.game)).flatMap(({ id }) =>
    busyIds.includes(id) ? [] : betterPosition(replay, span, id, worths),
  );
}
