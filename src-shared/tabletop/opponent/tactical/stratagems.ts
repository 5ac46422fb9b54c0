import { streamDice, type Dice } from '../../../dice/generator';
import { best, sum, times } from '../../../lists';
import { expectedDamage } from '../../attack/odds/estimate';
import type { Trigger, Use } from '../../phases/agenda';
import { unitById, type Board, type BoardUnit } from '../../phases/board';
import { startFlow, type Flow } from '../../phases/flow';
import { NO_ORDERS } from '../../phases/orders';
import { lineUpShot } from '../../phases/shot';
import { freeUsesOf, stratagemOf } from '../../phases/stratagems/offers';
import { lineUpStrikes } from '../../phases/strike';
import { ifLegal, type Decision } from '../player';
import { pointsLost, priceOf, type Thought } from './mind';
import { priorityOf } from './prospects';
import { woundsText } from './reasons';

/** What one use of a stratagem is expected to bring. */
export interface Gain {
  points: number;
  why: string;
}

/** Buys the use that gains most over its price in command points, if any does. */
export function buy(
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
export function rehearse(board: Board, use: Use, trigger: Trigger | null, dice: Dice = streamDice('rehearsal')): Flow {
  const flow = startFlow(board, dice);
  const [unit, target] = [unitById(board, use.unitId), unitById(board, use.targetId)];
  if (unit) stratagemOf(board, use)?.resolve(flow, { unit, ...(target && { target }) }, trigger, NO_ORDERS);
  return flow;
}

export const FACES = 6;

/** Over rehearsals in which every die shows each face once. */
export function mortalWoundsOf(thought: Thought, use: Use, trigger: Trigger | null): Gain | null {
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
export function effectOn(
  thought: Thought,
  use: Use,
  trigger: Trigger | null,
  attacker: BoardUnit,
  target: BoardUnit,
): Gain | null {
  const { board } = thought;
  const after = rehearse(board, use, trigger).board;
  return after.game.boons === board.game.boons ? null : differenceOf(thought, after, attacker, target);
}

/** What one attack gains or loses on a board that differs from the real one. */
export function differenceOf(thought: Thought, after: Board, attacker: BoardUnit, target: BoardUnit): Gain {
  const { board, side, mind } = thought;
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
