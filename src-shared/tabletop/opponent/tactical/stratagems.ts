import { streamDice, type Dice } from '../../../dice/generator';
import { best, sum, times } from '../../../lists';
import { percent } from '../../../text';
import { expectedDamage } from '../../attack/odds/estimate';
import type { QuestionOf, Trigger, Use } from '../../phases/agenda';
import { gapBetween, unitById, type Board, type BoardUnit } from '../../phases/board';
import { chanceOfTotal } from '../../phases/charge';
import { leadershipOf } from '../../phases/command-phase';
import { startFlow, type Flow } from '../../phases/flow';
import { roundOf } from '../../phases/game';
import { NO_ORDERS } from '../../phases/orders';
import { lineUpShot } from '../../phases/shot';
import { freeUsesOf, stratagemOf } from '../../phases/stratagems/offers';
import { overwatchShot } from '../../phases/stratagems/overwatch';
import { lineUpStrikes } from '../../phases/strike';
import { rollToCharge } from '../../tactics/threat';
import { nearestEnemy } from '../bearings';
import { ifLegal, type Decision } from '../player';
import { bestLanding } from './arrivals';
import { controlsOf, gainOn, stakesOf } from './markers';
import { assaultOf, urgencyOf } from './melee';
import { pointsLost, priceOf, type Thought } from './mind';
import { priorityOf } from './prospects';
import { woundsText } from './reasons';

/** What one use of a stratagem is expected to bring. */
interface Gain {
  points: number;
  why: string;
}

/** Buys the use that gains most over its price in command points, if any does. */
function buy(
  thought: Thought,
  uses: readonly Use[],
  gainOf: (use: Use, unit: BoardUnit) => Gain | null,
): Decision | null {
  const { board, spend } = thought;
  spend(uses.length);
  const offers = uses.flatMap((use) => {
    const [stratagem, unit] = [stratagemOf(board, use), unitById(board, use.unitId)];
    const gain = stratagem && unit && gainOf(use, unit);
    return gain
      ? {
          use,
          profit: gain.points - priceOf(thought, stratagem.cost),
          reason: `${unit.name} uses ${stratagem.name}: ${gain.why}`,
        }
      : [];
  });
  const offer = best(offers, ({ profit }) => profit);
  return offer && offer.profit > 0 ? ifLegal(thought, { type: 'stratagem', use: offer.use }, offer.reason) : null;
}

/** Lets the rules carry a stratagem out on a copy of the game, with dice that are not the game's. */
function rehearse(board: Board, use: Use, trigger: Trigger | null, dice: Dice = streamDice('rehearsal')): Flow {
  const flow = startFlow(board, dice);
  const [unit, target] = [unitById(board, use.unitId), unitById(board, use.targetId)];
  if (unit) stratagemOf(board, use)?.resolve(flow, { unit, ...(target && { target }) }, trigger, NO_ORDERS);
  return flow;
}

const FACES = 6;

/** Over rehearsals in which every die shows each face once. */
function mortalWoundsOf(thought: Thought, use: Use, trigger: Trigger | null): Gain | null {
  const { board, mind } = thought;
  const [unit, target] = [unitById(board, use.unitId), unitById(board, use.targetId)];
  if (!unit || !target) return null;
  const tasks = times(FACES, (shift) => {
    const dice: Dice = (_purpose, count, sides) => times(count, (die) => ((die + shift) % sides) + 1);
    return rehearse(board, use, trigger, dice).agenda;
  }).flat();
  const on = ({ id }: BoardUnit): number =>
    sum(tasks, (task) => (task.do === 'mortal-wounds' && task.unitId === id ? task.count : 0)) / FACES;
  const points =
    priorityOf(thought, target) * pointsLost(board, target, on(target)) -
    mind.material * pointsLost(board, unit, on(unit));
  return on(target) > 0 ? { points, why: `about ${on(target).toFixed(1)} mortal wounds on ${target.name}` } : null;
}

function woundsDealt(board: Board, unitId: string, targetId: string, kind: 'shoot' | 'fight'): number {
  const [unit, target] = [unitById(board, unitId), unitById(board, targetId)];
  if (!unit || !target) return 0;
  return expectedDamage(
    (kind === 'shoot' ? lineUpShot(board, unit, target, NO_ORDERS) : lineUpStrikes(board, unit, target, NO_ORDERS)[0])
      .plan,
  );
}

/** The difference that a stratagem's effect makes to one attack, whichever side makes it. */
function effectOn(
  thought: Thought,
  use: Use,
  trigger: Trigger | null,
  attacker: BoardUnit,
  target: BoardUnit,
): Gain | null {
  const { board, side, mind } = thought;
  const after = rehearse(board, use, trigger).board;
  if (after.game.boons === board.game.boons) return null;
  const kind = board.game.phase === 'fight' ? 'fight' : 'shoot';
  const [before = 0, then = 0] = [board, after].map((each) => woundsDealt(each, attacker.id, target.id, kind));
  const change = pointsLost(board, target, then) - pointsLost(board, target, before);
  return attacker.side === side
    ? { points: priorityOf(thought, target) * change, why: `it adds ${woundsText(then - before)} on ${target.name}` }
    : // It lasts for the phase, and others may well fire at the same unit.
      { points: -1.5 * mind.material * change, why: `it saves ${woundsText(before - then)} from ${attacker.name}` };
}

/** A grenade, or the like, before any unit has used up its chance to throw one. */
export function throwFor(thought: Thought): Decision | null {
  const { board, side, mind } = thought;
  if (mind.settled.has('throw')) return null;
  mind.settled.add('throw');
  const uses = freeUsesOf(board, side).filter(({ targetId }) => targetId !== undefined);
  return buy(thought, uses, (use) => mortalWoundsOf(thought, use, null));
}

/** One of the army's own stratagems, for an attack that a unit is about to make. */
export function boostFor(thought: Thought, unit: BoardUnit, target: BoardUnit): Decision | null {
  const { board, side } = thought;
  if (!board.rosters[side]?.stratagems?.length) return null;
  const uses = freeUsesOf(board, side).filter(({ unitId, targetId }) => unitId === unit.id && !targetId);
  return buy(thought, uses, (use) => effectOn(thought, use, null, unit, target));
}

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
    return target ? { points: chance * assaultOf(thought, unit, target).points, why } : null;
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
  const stakes = stakesOf(thought, ({ id }) => id === unit.id);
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
      ? { points: (verdict.hunt?.points ?? 0) - 2 * verdict.loss, why: 'it can then move before it charges' }
      : null;
  }
  if (use.id === 'overwatch' && target) {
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
  if (use.id.startsWith('heroic') && target) {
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

export function react(thought: Thought, { trigger, uses }: QuestionOf<'reaction'>): Decision {
  const { board, side } = thought;
  const [first] = uses;
  const name = (first && stratagemOf(board, first)?.name) ?? 'a stratagem';
  return (
    buy(thought, uses, (use, unit) => gainOfReaction(thought, trigger, use, unit)) ?? {
      command: { type: 'pass' },
      reason: `Keeps its ${board.game.commandPoints[side]} CP: ${name} would gain too little here`,
    }
  );
}
