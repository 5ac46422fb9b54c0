import { sum } from '../../../lists';
import { percent } from '../../../text';
import { expectedDamage } from '../../attack/odds/estimate';
import type { QuestionOf, Trigger, Use } from '../../phases/agenda';
import { unitById, type BoardUnit } from '../../phases/board';
import { chanceOfTotal } from '../../phases/charge';
import { leadershipOf } from '../../phases/command-phase';
import { gapBetween } from '../../phases/distances';
import { roundOf } from '../../phases/game';
import { NO_ORDERS } from '../../phases/orders';
import { lineUpShot } from '../../phases/shot';
import { stratagemOf } from '../../phases/stratagems/offers';
import { fireOverwatch, overwatchShot } from '../../phases/stratagems/overwatch';
import { rollToCharge } from '../../tactics/threat';
import { nearestEnemy } from '../bearings';
import type { Decision } from '../player';
import { bestLanding } from './arrivals';
import { assaultOf } from './assault';
import { controlsOf, gainOn, stakesOf } from './markers';
import { urgencyOf } from './melee';
import { pointsLost, priceOf, type Thought } from './mind';
import { priorityOf } from './prospects';
import { woundsText } from './reasons';
import { buy, effectOn, FACES, mortalWoundsOf, rehearse, type Gain } from './stratagems';

/** What a charge promises is too rough a figure to stake a command point on a longer shot than this. */
const WORTH_REROLLING = 0.4;

function rerollOf(
  thought: Thought,
  unit: BoardUnit,
  { class: kind, needed, label }: Trigger & { on: 'roll' },
): Gain | null {
  const { board, mind } = thought;
  const { agenda, attack } = board.game;
  if (needed === null) return null;
  if (kind === 'charge') {
    const [targetId] = agenda.flatMap((task) => (task.do === 'charge-rolled' ? task.targetIds : []));
    const [target, chance] = [unitById(board, targetId), chanceOfTotal(needed)];
    const why = `a second roll gets there ${percent(chance)} of the time`;
    return target && chance >= WORTH_REROLLING
      ? { points: chance * assaultOf(thought, unit, target).points, why }
      : null;
  }
  const chance = Math.max(0, FACES + 1 - needed) / FACES;
  const victim = unitById(board, attack?.targetId) ?? unit;
  const wounds = Math.min(victim.models[0]?.stats.wounds ?? 1, AT_STAKE) * (victim.side === unit.side ? 1 : 0.5);
  const points = chance * mind.material * pointsLost(board, victim, wounds);
  return { points, why: `${label} passes ${percent(chance)} of the time` };
}

/** About the wounds that hang on a die that it is asked about. */
const AT_STAKE = 4;

function braveryOf(thought: Thought, unit: BoardUnit): Gain {
  const fails = 1 - chanceOfTotal(leadershipOf(thought.board, unit) ?? 0);
  const stakes = stakesOf(thought, unit);
  const held = sum([...stakes.entries()], ([place, stake]) =>
    gainOn(thought, stake, controlsOf(thought, unit)[place] ?? 0, 1),
  );
  return { points: (fails * held) / 2, why: `it would lose its hold on an objective ${percent(fails)} of the time` };
}

function gainOfReaction(thought: Thought, trigger: Trigger, use: Use, unit: BoardUnit): Gain | null {
  const { board } = thought;
  const target = unitById(board, use.targetId);
  if (trigger.on === 'roll') return rerollOf(thought, unit, trigger);
  if (trigger.on === 'shock') return braveryOf(thought, unit);
  if (trigger.on === 'fought')
    return { points: urgencyOf(thought, unit).points, why: 'it strikes before it is struck' };
  if (trigger.on === 'targeted') {
    const attacker = unitById(board, trigger.unitId);
    return attacker ? effectOn(thought, use, trigger, attacker, unit) : null;
  }
  if (unit.status.reserve) {
    if (roundOf(board.game.turn) === 1) return null;
    const verdict = bestLanding(thought, unit, { kind: 'reserves' }, 'wait')?.verdict;
    const isForCharging = verdict?.hunt && verdict.hunt.lure.isMelee;
    return isForCharging
      ? { points: (verdict.hunt?.points ?? 0) / 2 - 2 * verdict.loss, why: 'it can then move before it charges' }
      : null;
  }
  if (use.id === fireOverwatch.id && target) {
    const shot =
      trigger.on === 'exposed'
        ? overwatchShot(board, unit, trigger, NO_ORDERS)
        : lineUpShot({ ...board, isOverwatch: true }, unit, target, NO_ORDERS);
    const wounds = shot ? expectedDamage(shot.plan) : 0;
    return {
      points: priorityOf(thought, target) * pointsLost(board, target, wounds),
      why: `about ${woundsText(wounds)} on ${target.name}`,
    };
  }
  if (
    target &&
    rehearse(board, use, trigger).agenda.some((task) => task.do === 'charge-roll' && task.unitId === unit.id)
  ) {
    const chance = chanceOfTotal(rollToCharge(board, gapBetween(unit, target)));
    return {
      points: 0.7 * chance * assaultOf(thought, unit, target).points,
      why: `it gets to ${target.name} ${percent(chance)} of the time`,
    };
  }
  if (target) return mortalWoundsOf(thought, use, trigger);
  const foe = nearestEnemy(board, unit);
  if (!foe) return null;
  return trigger.on === 'fighting'
    ? effectOn(thought, use, trigger, unit, foe)
    : effectOn(thought, use, trigger, foe, unit);
}

const MOST_OVERWATCHERS = 3;

/** Lining a shot up is costly, so only the few are kept that could pay for themselves even at their full skill. */
function shortlisted(thought: Thought, uses: readonly Use[]): Use[] {
  const { board, mind } = thought;
  const shots = uses.flatMap((use) => {
    const [unit, target] = [unitById(board, use.unitId), unitById(board, use.targetId)];
    if (use.id !== fireOverwatch.id || !unit || !target) return [];
    const bearing = { distance: gapBetween(unit, target), inCover: false, isStationary: false };
    const most =
      priorityOf(thought, target) * pointsLost(board, target, mind.worths(unit, target).ranged(bearing).wounds);
    return most > priceOf(thought, fireOverwatch.cost) ? { use, most } : [];
  });
  const kept = shots.sort((a, b) => b.most - a.most).slice(0, MOST_OVERWATCHERS);
  return [...uses.filter(({ id }) => id !== fireOverwatch.id), ...kept.map(({ use }) => use)];
}

export function react(thought: Thought, { trigger, uses }: QuestionOf<'reaction'>): Decision {
  const { board, side } = thought;
  const [first] = uses;
  const name = (first && stratagemOf(board, first)?.name) ?? 'a stratagem';
  return (
    buy(thought, shortlisted(thought, uses), (use, unit) => gainOfReaction(thought, trigger, use, unit)) ?? {
      command: { type: 'pass' },
      reason: `Keeps its ${board.game.commandPoints[side]} CP: ${name} would gain too little here`,
    }
  );
}
