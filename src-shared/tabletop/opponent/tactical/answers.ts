import type { Question } from '../../phases/agenda';
import { unitById, type BoardUnit } from '../../phases/board';
import { NO_ORDERS } from '../../phases/orders';
import { standingAnswer } from '../../phases/standing-answers';
import { PHASE_NAMES } from '../../phases/turns';
import { ifLegal, type Decision, type Prompt } from '../player';
import { bestLanding, nextToDeploy, setUp } from './arrivals';
import { boostFor } from './boosts';
import { closeIn } from './closing-in';
import { declareFormations } from './formations';
import { bestStrike, declineCharge, pickFighter } from './melee';
import type { Thought } from './mind';
import { withEach } from './movement';
import { moveUnit } from './moves';
import { react } from './reactions';
import { woundsOn } from './reasons';

/** Offers that are switched off at first so as not to interrupt a person. */
const WANTED_OFFERS = ['ground', 'army', 'reroll-major'];

export function askForOffers(thought: Thought): Decision | null {
  const { board, side } = thought;
  const key = WANTED_OFFERS.find(
    (each) => !(each in board.game.standing[side]) && standingAnswer(board.game, side, each) === 'never',
  );
  const reason = 'Asks to be offered every stratagem that it can weigh';
  return key ? ifLegal(thought, { type: 'set-standing', side, key, answer: 'ask' }, reason) : null;
}

export function answer(thought: Thought, question: Question): Decision | null {
  const { board } = thought;
  const unitsIn = (ids: readonly string[]): BoardUnit[] => ids.flatMap((id) => unitById(board, id) ?? []);
  switch (question.kind) {
    case 'formations':
      return declareFormations(thought);
    case 'deploy': {
      const unit = nextToDeploy(thought, unitsIn(question.unitIds));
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
      return declineCharge(thought, question) ?? closeIn(thought, question);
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
export function usualReason({ board }: Prompt): string {
  const { question, phase } = board.game;
  switch (question?.kind) {
    case undefined:
      return `There is nothing more to gain in the ${PHASE_NAMES[phase]} phase`;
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
