import { sum } from '../../lists';
import type { LogEntry, LogLine } from '../../session/log';
import { plural } from '../../text';
import { attackOutcome, explainDice } from '../attack/explain-dice';
import type { AttackPlan } from '../attack/plan';
import type { AttackStep } from '../attack/steps';
import type { EventOf, GameEvent } from './events';
import { sideOf } from './pieces';

const DEEDS = { shoot: 'fired at', overwatch: 'fired Overwatch at', fight: 'struck' };

function mortalEntry(unitId: string, plan: AttackPlan, steps: readonly AttackStep[]): LogEntry {
  const count = sum(plan.groups, ({ attacks }) => sum(attacks, ({ bonus }) => bonus));
  const harms = steps.flatMap((step) =>
    step.step === 'allocated' && step.damage ? { ...step.damage, defender: step.defender } : [],
  );
  const dice = harms.flatMap(({ feelNoPain, defender }) =>
    feelNoPain.map(
      (face) =>
        ({ face, result: face >= (plan.defenders[defender]?.feelNoPainMortal ?? 7) ? 'pass' : 'fail' }) as const,
    ),
  );
  const slain = harms.filter((harm) => harm.slain).length;
  return {
    side: sideOf(unitId),
    title: `${plan.attackerName}: ${plural(count, 'mortal wound')} on ${plan.targetName}`,
    outcome: `${plural(
      sum(harms, ({ lost }) => lost),
      'wound',
    )} lost, ${slain || 'none'} slain`,
    lines: dice.length > 0 ? [{ tone: 'roll', label: 'Feel No Pain', dice, text: '' }] : [],
  };
}

/** An attack that has ended never reads differently, so a long game's log is not worked out afresh at each command. */
const finished = new WeakMap<GameEvent, LogEntry>();

/** Reads on `from` the declaration in place. */
export function attackEntry(
  { unitId, plan, kind = 'shoot' }: EventOf<'attack-declared'>,
  events: readonly GameEvent[],
  from: number,
): LogEntry {
  const rolls: AttackStep[][] = [];
  let end: GameEvent | undefined;
  for (let index = from; index < events.length && !end; index++) {
    const event = events[index];
    if (event?.type === 'attack-rolled') rolls.push(event.steps);
    if (event?.type === 'attack-ended') end = event;
  }
  const known = end && finished.get(end);
  if (known) return known;

  const steps = rolls.flat();
  const applied = (plan.applied ?? []).map(({ name, text }): LogLine => ({ tone: 'rule', text: `${name}: ${text}` }));
  const reminders = plan.reminders.map(({ name, text }): LogLine => ({
    tone: 'note',
    text: `Not applied: ${name}. ${text}`,
  }));
  const entry =
    kind === 'mortal'
      ? mortalEntry(unitId, plan, steps)
      : {
          side: sideOf(unitId),
          title: `${plan.attackerName} ${DEEDS[kind]} ${plan.targetName}`,
          outcome: end ? attackOutcome(plan, steps) : 'Waiting for an answer',
          lines: [...applied, ...explainDice(plan, steps), ...reminders],
        };
  if (end) finished.set(end, entry);
  return entry;
}
