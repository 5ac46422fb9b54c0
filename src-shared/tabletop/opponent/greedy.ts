import { best, sum } from '../../lists';
import { percent } from '../../text';
import { expectedDamage } from '../attack/odds/estimate';
import type { AttackPlan } from '../attack/plan';
import type { QuestionOf, Use } from '../phases/agenda';
import { enemiesOf, unitById, type Board, type BoardUnit } from '../phases/board';
import { chanceOfTotal, chargeTargetsOf, whyCannotCharge } from '../phases/charge';
import { engagedWith } from '../phases/distances';
import { NO_ORDERS } from '../phases/orders';
import { whyCannotShoot } from '../phases/shooting';
import { lineUpShot } from '../phases/shot';
import { chargeNeeded } from '../phases/solver/propose';
import { freeUsesOf, stratagemOf } from '../phases/stratagems/offers';
import { exposureOf, overwatchShot } from '../phases/stratagems/overwatch';
import { lineUpStrikes, strikeTargetsOf } from '../phases/strike';
import { reachOf } from '../phases/targeting';
import { unitsStanding } from '../phases/turns';
import { greedyDeployment, greedyMovement, greedyScouting } from './greedy-moves';
import { firstOf, ifLegal, type Decision, type Player, type Prompt } from './player';
import { safeCommand } from './seat';

/** Overwatch that is expected to take less than this is not worth a command point. */
const LEAST_OVERWATCH = 1;

function harmOf({ plan, target }: { plan: AttackPlan; target: BoardUnit }): number {
  const woundsLeft = sum(target.models, ({ stats, woundsLost }) => stats.wounds - woundsLost);
  return Math.min(expectedDamage(plan), woundsLeft);
}

function shoot(prompt: Prompt, unit: BoardUnit): Decision | null {
  const { board } = prompt;
  if (whyCannotShoot(board, unit)) return null;
  const foes = engagedWith(board, unit);
  const targets = enemiesOf(board, unit).filter((enemy) => reachOf(board, unit, enemy, foes) === 'in-range');
  prompt.spend(targets.length);
  const shots = targets.map((target) => lineUpShot(board, unit, target, NO_ORDERS));
  const shot = best(shots, harmOf);
  if (!shot) return null;
  const reason = `${unit.name}: ${shot.target.name} is its best target, at about ${harmOf(shot).toFixed(1)} wounds`;
  return ifLegal(prompt, { type: 'shoot', unitId: unit.id, targetId: shot.target.id, orders: NO_ORDERS }, reason);
}

function charge(prompt: Prompt, unit: BoardUnit): Decision | null {
  const { board } = prompt;
  if (whyCannotCharge(board, unit)) return null;
  const targets = chargeTargetsOf(board, unit);
  prompt.spend(targets.length);
  const charges = targets.map((target) => ({ target, chance: chanceOfTotal(chargeNeeded(board, unit, [target.id])) }));
  const likeliest = best(charges, ({ chance }) => chance);
  if (!likeliest || likeliest.chance <= 0.5) return null;
  const reason = `${unit.name}: a charge at ${likeliest.target.name} gets there ${percent(likeliest.chance)} of the time`;
  return ifLegal(prompt, { type: 'charge', unitId: unit.id, targetIds: [likeliest.target.id] }, reason);
}

function bestStrike(board: Board, unitId: string): number {
  const unit = unitById(board, unitId);
  if (!unit) return 0;
  const strikes = strikeTargetsOf(board, unit).map((target) => lineUpStrikes(board, unit, target, NO_ORDERS)[0]);
  return Math.max(0, ...strikes.map(harmOf));
}

function spendOn(prompt: Prompt, use: Use | undefined): Decision | null {
  const name = use && stratagemOf(prompt.board, use)?.name;
  return use ? ifLegal(prompt, { type: 'stratagem', use }, `${name}: it spends points as soon as they help`) : null;
}

function react(prompt: Prompt, { trigger, uses }: QuestionOf<'reaction'>): Decision | null {
  const other = uses.find((use) => !exposureOf(trigger, use));
  if (other) return spendOn(prompt, other);
  prompt.spend(uses.length);
  const shots = uses.map((use) => {
    const [unit, exposure] = [unitById(prompt.board, use.unitId), exposureOf(trigger, use)];
    const shot = unit && exposure && overwatchShot(prompt.board, unit, exposure, NO_ORDERS);
    return { use, harm: shot ? harmOf(shot) : 0 };
  });
  const worthwhile = shots.filter(({ harm }) => harm >= LEAST_OVERWATCH);
  return spendOn(prompt, best(worthwhile, ({ harm }) => harm)?.use);
}

function answer(prompt: Prompt): Decision | null {
  const { board } = prompt;
  const { question } = board.game;
  switch (question?.kind) {
    case 'deploy':
      return greedyDeployment(prompt, question.unitIds);
    case 'scout':
      return greedyScouting(prompt, question.unitIds);
    case 'reaction':
      return react(prompt, question);
    case 'fighter': {
      prompt.spend(question.unitIds.length);
      const unit = unitById(
        board,
        best(question.unitIds, (id) => bestStrike(board, id)),
      );
      return unit ? ifLegal(prompt, { type: 'fight', unitId: unit.id }, `${unit.name}: hits hardest`) : null;
    }
    default:
      return null;
  }
}

/** Goes for the nearest objective or enemy, fires at the best expected damage, and charges when that is likelier than not. */
export function greedy(): Player {
  // Units that had nothing to do are asked last. That saves time, and is harmless after an undo.
  const idle = new WeakSet<BoardUnit>();

  function withEach(prompt: Prompt, act: (prompt: Prompt, unit: BoardUnit) => Decision | null): Decision | null {
    const units = unitsStanding(prompt.board, prompt.side).sort((a, b) => Number(idle.has(a)) - Number(idle.has(b)));
    return firstOf(units, (unit) => {
      const decision = act(prompt, unit);
      if (!decision) idle.add(unit);
      return decision;
    });
  }

  function act(prompt: Prompt): Decision | null {
    switch (prompt.board.game.phase) {
      case 'movement':
        return greedyMovement(prompt);
      case 'shooting': {
        const grenade = freeUsesOf(prompt.board, prompt.side).find(({ targetId }) => targetId !== undefined);
        return spendOn(prompt, grenade) ?? withEach(prompt, shoot);
      }
      case 'charge':
        return withEach(prompt, charge);
      default:
        return null;
    }
  }

  return (prompt) => {
    const { board, side } = prompt;
    const [decision, reason] = board.game.question
      ? [answer(prompt), 'Takes the usual answer']
      : [act(prompt), 'Has nothing more to do in this phase'];
    return decision ?? { command: safeCommand(board, side), reason };
  };
}
