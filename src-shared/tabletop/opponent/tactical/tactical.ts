import { distance } from '../../../geometry/vector';
import type { Question } from '../../phases/agenda';
import { unitById, unitsOf, type BoardUnit } from '../../phases/board';
import { isAircraft } from '../../phases/contact';
import { sideToPlay } from '../../phases/game';
import { whyCannotChoose } from '../../phases/movement';
import { NO_ORDERS } from '../../phases/orders';
import { standingAnswer } from '../../phases/standing-answers';
import { PHASE_NAMES, unitsStanding } from '../../phases/turns';
import { middleOf, nearestEnemy, unitAdvancing } from '../bearings';
import { firstOf, ifLegal, type Decision, type Player, type Prompt } from '../player';
import { safeCommand } from '../seat';
import { arrive, bestLanding, disembark, embark, setUp } from './arrivals';
import { shoot } from './fire';
import { declareFormations } from './formations';

import { bestStrike, charge, declineCharge, pickFighter } from './melee';
import { mindOf, type Mind, type Thought } from './mind';
import { flyAircraft, moveUnit } from './moves';
import { paperOf, type Paper } from './paper';
import { react } from './reactions';
import { woundsOn } from './reasons';
import { boostFor } from './stratagems';
import { WEIGHTS, type Weights } from './weights';

/** Considers each unit once for one kind of deed. */
function withEach(
  thought: Thought,
  deed: string,
  units: readonly BoardUnit[],
  act: (thought: Thought, unit: BoardUnit) => Decision | null,
): Decision | null {
  const { settled } = thought.mind;
  return firstOf(units, (unit) => {
    const key = `${deed} ${unit.id} ${unit.status.ways.length}`;
    return settled.has(key) || !settled.add(key) ? null : act(thought, unit);
  });
}

function move(thought: Thought): Decision | null {
  const { board, side } = thought;
  const army = unitsOf(board, side);
  const advancing = unitAdvancing(board);
  const passengers = army.filter(({ status }) => status.aboard);
  const hasMoved = ({ status }: BoardUnit): boolean => unitById(board, status.aboard)?.status.movement === 'moved';
  // Those in front go first, and so out of the way. Passengers go before their way is blocked.
  const lagOf = (unit: BoardUnit): number =>
    unit.status.hasDisembarked
      ? -1
      : distance(unit.extent, nearestEnemy(board, unit)?.extent ?? middleOf(board)) - unit.extent.reach;
  const ready = unitsStanding(board, side)
    .filter((unit) => !whyCannotChoose(board, unit))
    .map((unit) => ({ unit, lag: lagOf(unit) }))
    .sort((a, b) => a.lag - b.lag)
    .map(({ unit }) => unit);
  return (
    withEach(thought, 'run', advancing ? [advancing] : [], moveUnit) ??
    withEach(thought, 'get out', passengers, disembark) ??
    withEach(thought, 'be dropped', passengers.filter(hasMoved), disembark) ??
    withEach(thought, 'board', ready, embark) ??
    withEach(thought, 'move', ready, (_, unit) => (isAircraft(unit) ? flyAircraft : moveUnit)(thought, unit)) ??
    withEach(
      thought,
      'arrive',
      army.filter(({ status }) => status.reserve),
      arrive,
    )
  );
}

/** Offers that are switched off at first so as not to interrupt a person. */
const WANTED_OFFERS = ['ground', 'army', 'reroll-major'];

function askForOffers(thought: Thought): Decision | null {
  const { board, side } = thought;
  const key = WANTED_OFFERS.find(
    (each) => !(each in board.game.standing[side]) && standingAnswer(board.game, side, each) === 'never',
  );
  const reason = 'Asks to be offered every stratagem that it can weigh';
  return key ? ifLegal(thought, { type: 'set-standing', side, key, answer: 'ask' }, reason) : null;
}

function answer(thought: Thought, question: Question): Decision | null {
  const { board } = thought;
  const unitsIn = (ids: readonly string[]): BoardUnit[] => ids.flatMap((id) => unitById(board, id) ?? []);
  switch (question.kind) {
    case 'formations':
      return declareFormations(thought);
    case 'deploy': {
      const [unit] = unitsIn(question.unitIds);
      return (
        askForOffers(thought) ??
        setUp(thought, unit ? bestLanding(thought, unit, { kind: 'deploy' }, 'wait') : null, 'deploys')
      );
    }
    case 'scout': {
      const scouts = unitsIn(question.unitIds).filter(
        ({ models, status }) => models.length > 0 && status.movement === 'undecided',
      );
      return withEach(thought, 'scout', scouts, moveUnit);
    }
    case 'set-up': {
      const [unit] = unitsIn([question.unitId]);
      const isWhole = unit && Object.keys(question.poses).length === unit.members.length - unit.slainCount;
      const verb = question.arrival.kind === 'disembark' ? 'leaves the wreck' : 'arrives';
      return isWhole ? setUp(thought, bestLanding(thought, unit, question.arrival, 'wait'), verb) : null;
    }
    case 'reaction':
      return react(thought, question);
    case 'move':
      return declineCharge(thought, question);
    case 'fighter':
      return pickFighter(thought, question);
    case 'strike': {
      const strike = bestStrike(thought, question);
      if (!strike) return null;
      const { unit, target, wounds } = strike;
      const reason = `${unit.name} strikes ${target.name}: about ${woundsOn(thought, target, wounds)}`;
      return (
        boostFor(thought, unit, target) ??
        ifLegal(thought, { type: 'strike', unitId: unit.id, targetId: target.id, orders: NO_ORDERS }, reason)
      );
    }
    default:
      return null;
  }
}

const MOVE_WORDS: Record<string, string> = {
  charge: 'charges in',
  'pile-in': 'piles in',
  consolidate: 'consolidates',
};

/** For the answers that it leaves to the game. */
function usualReason({ board }: Prompt): string {
  const { question, phase } = board.game;
  switch (question?.kind) {
    case undefined:
      return `Has nothing more to gain in the ${PHASE_NAMES[phase]} phase`;
    case 'move':
      return `${unitById(board, question.unitId)?.name} ${MOVE_WORDS[question.manoeuvre.kind] ?? 'moves'}: as many models as can get to the enemy or the objective`;
    case 'allocation':
    case 'casualty':
      return 'Gives up the model that it misses least';
    case 'scout':
      return 'Has no better place to scout to';
    case 'deploy':
      return 'Deploys wherever there is still room';
    default:
      return 'Takes the usual answer';
  }
}

const PHASE_DEEDS: Record<string, (thought: Thought) => Decision | null> = {
  command: askForOffers,
  movement: move,
  shooting: shoot,
  charge,
};

/** How far a phase has got. It never falls unless a person has taken a move back. */
function progressOf({ board: { game, units } }: Prompt): number {
  const done =
    units.filter(({ status }) => status.movement !== 'undecided').length +
    units.filter(({ status }) => status.charge !== 'none').length;
  return (
    done +
    game.attacksMade +
    game.stratagemsUsed.length +
    Object.keys(game.slain).length +
    (game.phase === 'setup' ? Object.keys(game.poses).length : 0)
  );
}

/** Plays for the score: see docs/opponent.md. */
export function tacticalWith(weights: Weights): Player {
  let armies: { key: string; paper: Paper } | undefined;
  let last: { key: string; mind: Mind; progress: number; game: unknown } | undefined;

  return (prompt) => {
    const { board, side } = prompt;
    const { game } = board;
    const pairing = game.rosterIds.join();
    if (armies?.key !== pairing) armies = { key: pairing, paper: paperOf(board) };
    const key = [
      pairing,
      side,
      game.turn,
      game.phase,
      game.phase === 'setup' && game.question?.kind,
      board.units.length,
    ].join();
    const progress = progressOf(prompt);
    const isStale = last?.key !== key || progress < last.progress || last.game === game;
    const mind = last && !isStale ? last.mind : mindOf(prompt, weights, armies.paper);
    last = { key, mind, progress, game };
    const thought = { ...prompt, mind };
    const deed = side === sideToPlay(game) ? PHASE_DEEDS[game.phase] : undefined;
    const decision = game.question ? answer(thought, game.question) : deed?.(thought);
    return decision ?? { command: safeCommand(board, side), reason: usualReason(prompt) };
  };
}

export function tactical(): Player {
  return tacticalWith(WEIGHTS);
}
