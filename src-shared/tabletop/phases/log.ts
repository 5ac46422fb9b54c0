import type { LogEntry, LogLine } from '../../session/log';
import { inches, plural } from '../../text';
import { attackOutcome, explainDice } from '../attack/explain-dice';
import type { AttackStep } from '../attack/steps';
import type { EventOf, GameEvent } from './events';
import { roundOf, sideOf } from './game';
import { PHASE_NAMES } from './turns';

function deed(pieceId: string, title: string, lines: LogLine[] = []): LogEntry[] {
  return [{ side: sideOf(pieceId), title, lines }];
}

/** Reads on `from` the declaration in place, so a long game's events are not copied for every attack. */
function attackEntry(
  { unitId, plan }: EventOf<'attack-declared'>,
  events: readonly GameEvent[],
  from: number,
): LogEntry {
  const steps: AttackStep[] = [];
  let hasEnded = false;
  for (let index = from; index < events.length && !hasEnded; index++) {
    const event = events[index];
    if (event?.type === 'attack-rolled') steps.push(...event.steps);
    hasEnded = event?.type === 'attack-ended';
  }
  const applied = (plan.applied ?? []).map(({ name, text }): LogLine => ({ tone: 'rule', text: `${name}: ${text}` }));
  const reminders = plan.reminders.map(({ name, text }): LogLine => ({
    tone: 'note',
    text: `Not applied: ${name}. ${text}`,
  }));
  return {
    side: sideOf(unitId),
    title: `${plan.attackerName} fired at ${plan.targetName}`,
    outcome: hasEnded ? attackOutcome(plan, steps) : 'The defender is choosing',
    lines: [...applied, ...explainDice(plan, steps), ...reminders],
  };
}

/** The log of a line of play. Setting up is not logged. */
export function logOf(events: readonly GameEvent[]): LogEntry[] {
  return events.flatMap((event, index): LogEntry[] => {
    switch (event.type) {
      case 'phase-started': {
        const { phase, turn, side } = event;
        const title = phase === 'over' ? PHASE_NAMES.over : `Round ${roundOf(turn)}: ${PHASE_NAMES[phase]}`;
        return [{ side: phase === 'over' ? null : side, isDivider: true, title, lines: [] }];
      }
      case 'stayed':
        return deed(event.unitId, `${event.name} remained stationary`);
      case 'advanced':
        return deed(event.unitId, `${event.name} Advanced`, [
          {
            tone: 'roll',
            label: 'Advance',
            dice: [{ face: event.roll, result: 'plain' }],
            text: `+${inches(event.roll)}`,
          },
        ]);
      case 'moved': {
        const next = events[index + 1];
        // A move made in several drags is one line, with its total.
        if (next?.type === 'moved' && next.unitId === event.unitId) return [];
        return deed(event.unitId, `${event.name} moved ${inches(Math.max(0, ...Object.values(event.spent)))}`);
      }
      case 'wounds-set':
        return deed(
          event.modelId,
          `By hand: ${event.name} ${event.left === 0 ? 'slain' : `set to ${plural(event.left, 'wound')}`}`,
        );
      case 'switched':
        return deed(event.unitId, `${event.name} switched ${event.until === null ? 'off' : 'on'}`);
      case 'restored':
        return deed(event.unitId, `${event.name} restored`);
      case 'attack-declared':
        return [attackEntry(event, events, index + 1)];
      default:
        return [];
    }
  });
}
