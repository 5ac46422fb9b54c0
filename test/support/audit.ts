import { isDeepStrictEqual } from 'node:util';
import { keyedDice } from '#shared/dice/generator';
import { lineText } from '#shared/session/log';
import { stepsOf, type Match, type Step } from '#shared/tabletop/opponent/self-play';
import { apply } from '#shared/tabletop/phases/apply';
import { livingOf, unitById, type Board } from '#shared/tabletop/phases/board';
import { boardOf } from '#shared/tabletop/phases/build-board';
import { decide } from '#shared/tabletop/phases/decide';
import { defaultAnswer } from '#shared/tabletop/phases/defaults';
import { engagedWith } from '#shared/tabletop/phases/distances';
import { eventSchema, type GameEvent } from '#shared/tabletop/phases/events';
import { gameSchema } from '#shared/tabletop/phases/game';
import { logOf } from '#shared/tabletop/phases/log';
import { missionOf } from '#shared/tabletop/phases/missions';
import { tallyOf } from '#shared/tabletop/phases/objectives';
import { SIDES } from '#shared/tabletop/phases/pieces';
import { isInCoherency, whyBadGround, whyNoRoom } from '#shared/tabletop/phases/standing';

const stored = (value: unknown) => JSON.parse(JSON.stringify(value));

/** What is wrong with a board between two commands. */
export function* faultsOf(board: Board, startingPoints = 0): Generator<string> {
  const { game } = board;
  const isSettled = game.phase !== 'setup' && game.phase !== 'over' && !game.question;
  for (const unit of board.units) {
    const { name, models, status } = unit;
    const living = livingOf(board, unit);
    for (const model of models) {
      const refused = whyNoRoom(board, model) ?? whyBadGround(board, model);
      if (refused) yield `${name}: ${refused.refusal.message}`;
    }
    for (const { id, stats } of unit.members) {
      const lost = game.woundsLost[id] ?? 0;
      if (!Number.isInteger(lost) || lost < 0 || lost > stats.wounds - (game.slain[id] ? 0 : 1))
        yield `${name}: a model has lost ${lost} of ${stats.wounds} wounds`;
    }
    const isAway = status.aboard !== null || status.reserve !== null;
    if (isAway && models.length > 0) yield `${name} is on the table, and also aboard or in Reserves`;
    if (models.length > 0 && models.length < living.length) yield `${name} is only partly on the table`;
    if (isSettled && !isAway && models.length < living.length) yield `${name} is nowhere`;
    const carrier = unitById(board, status.aboard);
    if (isSettled && living.length > 0 && carrier && livingOf(board, carrier).length === 0)
      yield `${name} is aboard a wreck`;
  }
  for (const side of SIDES) {
    const points = game.commandPoints[side];
    if (!Number.isInteger(points) || points < 0 || points > startingPoints + game.turn)
      yield `${points} CP in turn ${game.turn}`;
    const score = tallyOf(game, side, 'primary');
    const most = missionOf(game).caps.primary ?? (board.edition.rounds - 1) * missionOf(game).mostPerTurn;
    if (score < 0 || score > most) yield `A primary score of ${score}`;
  }
  if (!game.question && (game.attack || game.agenda.length > 0)) yield 'The rules have work left, and ask nobody';
  if (game.question && game.phase === 'over') yield 'A question is open after the end';
}

/** What may follow a move in the same command, and excuse where the unit then stands. */
function isUpsetting(event: GameEvent, unitId: string): boolean {
  return (
    event.type === 'lost' || event.type === 'attack-declared' || (event.type === 'moved' && event.unitId !== unitId)
  );
}

function* faultsOfStep({ before, play, events, after }: Step, startingPoints: number): Generator<string> {
  if (play.lapse) yield play.reason;
  yield* faultsOf(after, startingPoints);
  for (const [value, schema] of [...events.map((event) => [event, eventSchema]), [after.game, gameSchema]]) {
    const read = schema.safeParse(stored(value));
    if (!isDeepStrictEqual(stored(read.data ?? null), stored(value)))
      yield `${value.type ?? 'The state'} does not come back from storage: ${read.error?.message ?? 'it differs'}`;
  }
  const usual = defaultAnswer(after);
  const decided = usual && decide(after, usual, keyedDice('default', 0));
  if (decided && !decided.ok) yield `The default ${usual.type} is refused: ${decided.refusal.message}`;

  const { command } = play;
  const moved = command.type === 'move' || command.type === 'set-up' ? unitById(after, command.unitId) : undefined;
  const isUnhurt = moved?.models.length && !events.some((event) => isUpsetting(event, moved.id));
  if (isUnhurt && before.game.question?.kind !== 'move') {
    if (!isInCoherency(after, moved)) yield `${moved.name} ends out of coherency`;
    // 11-TRN-2: passengers who force their way out may end among enemies.
    const wasForcedOut = before.edition.arrivals.forcesWayOut && moved.status.hasDisembarked && moved.status.isShocked;
    if (!wasForcedOut && engagedWith(after, moved).length > 0) yield `${moved.name} ends in Engagement Range`;
  }
  const isNewTurn = after.game.turn > before.game.turn && after.game.phase === 'command';
  for (const unit of isNewTurn ? after.units : [])
    if (!isInCoherency(after, unit)) yield `${unit.name} starts a turn out of coherency`;
}

/** Plays a game and checks all that must hold after each command, and at the end. Gives the steps and the faults. */
export function audit(match: Match): { steps: Step[]; faults: string[] } {
  const steps: Step[] = [];
  const faults = new Set<string>();
  const found = (fault: string) => faults.add(`${match.seed}: ${fault}`);
  const purposes = new Set<string>();
  const keyed = keyedDice(match.seed, 0);
  const dice = (purpose: string, count: number, sides: number) => {
    if (count > 0 && purposes.has(purpose)) found(`The dice for "${purpose}" are used twice`);
    purposes.add(purpose);
    return keyed(purpose, count, sides);
  };
  try {
    for (const step of stepsOf({ ...match, dice })) {
      steps.push(step);
      for (const fault of faultsOfStep(step, Math.max(...match.board.game.commandPoints)))
        found(`turn ${step.before.game.turn}: ${fault}`);
    }
  } catch (error) {
    found(`after ${steps.length} commands: ${error.stack}`);
  }

  const last = steps.at(-1)?.after ?? match.board;
  const events = stored(steps.flatMap((step) => step.events));
  if (!last.game.verdict) found('The game did not finish');
  const replayed = events.reduce(apply, stored(match.board.game));
  if (!isDeepStrictEqual(replayed, stored(last.game))) found('The log replays to another state');
  const places = (board: Board) => board.units.map(({ name, models }) => [name, models.map(({ outline }) => outline)]);
  if (!isDeepStrictEqual(places(boardOf(replayed, last.catalogue, last.edition)), places(last)))
    found('The board differs from one worked out afresh');
  for (const { title, outcome, lines } of logOf(events))
    for (const text of [title, outcome ?? '', ...lines.map(lineText)])
      if (/undefined|NaN|Infinity|\[object/.test(text)) found(`The log says "${text}"`);
  return { steps, faults: [...faults] };
}

/** The kind of a step's command, and the names of the rarer things that it did. */
export function featuresOf({ play: { command }, events }: Step): string[] {
  const paths = command.type === 'move' ? command.paths : [];
  const done = {
    split: events.some((event) => event.type === 'attack-declared' && event.kind !== 'mortal' && event.place > 0),
    floor: paths.some(({ z }) => z > 0),
    waypoint: paths.some(({ through }) => through.length > 1),
    pivot: events.some((event) => event.type === 'moved' && event.pivoted.length > 0),
  };
  return [
    command.type,
    ...events.flatMap((event) => (event.type === 'stratagem-used' ? event.title : [])),
    ...Object.keys(done).filter((feature) => done[feature]),
  ];
}
