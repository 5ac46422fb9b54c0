import { sum } from '../../lists';
import { refuse, type Refused } from '../../result';
import { holding, statChange } from '../attack/with-effects';
import { isAtObjective } from '../table/ground';
import type { Board, BoardModel, BoardUnit } from './board';
import type { CommandOf } from './commands';
import { effectsReaching, partyOf } from './effects';
import type { Flow } from './flow';
import { roundOf, sideToPlay, type Game } from './game';
import { missionOf, SCORE_KINDS, type ScoreKind } from './missions';
import { isInRangeOf } from './moving/goals';
import type { Side } from './pieces';

const FIRST_SCORING_ROUND = 2;

/** SHOCK-5, MOD-2 */
export function controlOf(board: Board, unit: BoardUnit): (model: BoardModel) => number {
  const reaching = effectsReaching(board, unit);
  const own = partyOf(board, unit);
  return (model) => {
    if (unit.status.isShocked && !board.edition.shock.bonusRaisesControl) return 0; // 11-SHOCK-2
    const base = unit.status.isShocked ? 0 : (model.stats.control ?? 0);
    return Math.max(0, base + statChange(holding(reaching(model), { own }), 'control'));
  };
}

export interface Hold {
  totals: [number, number];
  holder: Side | null;
}

/** OBJ-1, OBJ-2: who would hold each marker if the phase ended now. */
export function holdsOf(board: Board): Hold[] {
  return board.ground.objectives.map((marker, place) => {
    const totals: Hold['totals'] = [0, 0];
    for (const unit of board.units.filter(({ extent }) => isAtObjective(marker, extent))) {
      const inRange = unit.models.filter((model) => isInRangeOf(marker, model));
      if (inRange.length > 0) totals[unit.side] += sum(inRange, controlOf(board, unit));
    }
    const [first, second] = totals;
    return { totals, holder: first === second ? (board.game.secured[place] ?? null) : first > second ? 0 : 1 };
  });
}

/** A marker that an ability keeps is lost once the enemy holds it as a phase ends. */
export function settleControl(flow: Flow): void {
  const { secured } = flow.board.game;
  if (Object.keys(secured).length === 0) return;
  holdsOf(flow.board).forEach(({ holder }, marker) => {
    if (secured[marker] !== undefined && holder !== secured[marker]) flow.emit({ type: 'secured', marker, side: null });
  });
}

/** MIS-3, MIS-4: whether the active player scores as this phase ends. */
export function scoresNow({ game, edition }: Board): boolean {
  const mission = missionOf(game);
  if (!mission || roundOf(game.turn) < FIRST_SCORING_ROUND) return false;
  const isLate = mission.scoresLateAtTheEnd && game.turn === 2 * edition.rounds;
  return game.phase === (isLate ? 'fight' : 'command');
}

/** 11-MIS-1 */
function roomInRound(game: Game, side: Side, round: number): number {
  const scores = game.scores.filter((score) => score.round === round);
  return Math.max(0, (missionOf(game)?.primaryPerRound ?? Infinity) - tallyOf({ scores }, side, 'primary'));
}

export function scorePrimary(flow: Flow): void {
  const { board } = flow;
  const { game } = board;
  const mission = missionOf(game);
  if (!mission || !scoresNow(board)) return;
  const side = sideToPlay(game);
  const markers = holdsOf(board).filter(({ holder }) => holder === side).length;
  const room = (mission.caps.primary ?? Infinity) - tallyOf(game, side, 'primary');
  const points = Math.min(
    markers * mission.pointsPerMarker,
    mission.mostPerTurn,
    room,
    roomInRound(game, side, roundOf(game.turn)),
  );
  flow.emit({ type: 'scored', score: { side, round: roundOf(game.turn), kind: 'primary', points }, markers });
}

export function tallyOf({ scores }: Pick<Game, 'scores'>, side: Side, kind: ScoreKind): number {
  return sum(scores, (score) => (score.side === side && score.kind === kind ? score.points : 0));
}

/** MIS-5 */
export function totalOf(game: Pick<Game, 'scores' | 'mission'>, side: Side): number {
  const caps = missionOf(game)?.caps ?? {};
  const played = sum(SCORE_KINDS, (kind) => (kind === 'painted' ? 0 : tallyOf(game, side, kind)));
  return Math.min(played, caps.game ?? Infinity) + tallyOf(game, side, 'painted');
}

export function leaderOnPoints(game: Pick<Game, 'scores' | 'mission'>): Side | null {
  const [first, second] = [totalOf(game, 0), totalOf(game, 1)];
  return first === second ? null : first > second ? 0 : 1;
}

/** Points that players enter themselves, also after the last turn. What would pass a cap is cut to it. */
export function tally(flow: Flow, { game }: Board, command: CommandOf<'tally'>): Refused | null {
  const latest = Math.max(1, roundOf(game.turn));
  const { side, kind, points: asked, round = latest } = command;
  const mission = missionOf(game);
  if (!mission) return refuse('no-mission', 'Only a game with a mission has a score');
  if (round > latest) return refuse('too-early', `Round ${round} has not begun: this is round ${latest}`);
  const held = tallyOf(game, side, kind);
  const cap = mission.caps[kind] ?? Infinity;
  const roundRoom = kind === 'primary' ? roomInRound(game, side, round) : Infinity;
  if (asked > 0 && roundRoom === 0)
    return refuse('capped', `This mission gives at most ${mission.primaryPerRound} primary points a round`);
  const points = Math.max(-held, Math.min(asked, cap - held, roundRoom));
  if (points === 0)
    return refuse(
      'capped',
      asked > 0 ? `This mission gives at most ${cap} ${kind} points` : `There are no ${kind} points to take off`,
    );
  flow.emit({ type: 'scored', score: { side, round, kind, points } });
  if (game.verdict?.by === 'points')
    flow.emit({ type: 'decided', verdict: { by: 'points', winner: leaderOnPoints(flow.board.game) } });
  return null;
}
