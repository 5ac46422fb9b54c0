import { DICE_NOTE_TEXTS, type LogEntry } from '../../session/log';
import { percent, plural } from '../../text';
import { hexName, otherSide } from '../library/map';
import { profileOf, type HexContent } from './content';
import type { HexEvent, HexEventOf } from './events';

export interface LogLine {
  type: HexEvent['type'];
  text: string;
  /** A hit's breakdown line (HEX-8). */
  breakdown: string | null;
}

function attackText({ name, targetName, weaponName, distance, chance, roll, hit }: HexEventOf<'attacked'>): string {
  const how = `${weaponName} at ${distance}, rolled ${roll} against ${chance}%`;
  if (!hit) return `${name} misses ${targetName} (${how})`;
  const verb = hit.critical ? 'critically hits' : 'hits';
  return `${name} ${verb} ${targetName} for ${hit.damage}, leaving ${hit.healthLeft} (${how})`;
}

function endingText({ outcome: { winner, by }, squadNames, healthShares }: HexEventOf<'game-ended'>): string {
  if (winner === null) return `A draw: each side has ${percent(healthShares[0])} of its health`;
  if (by === 'elimination') return `Won by ${squadNames[winner]} as the last side standing`;
  const shares = `${percent(healthShares[winner])} against ${percent(healthShares[otherSide(winner)])}`;
  return `Won by ${squadNames[winner]} on health left, ${shares}`;
}

function textOf(event: HexEvent): string {
  switch (event.type) {
    case 'moved': {
      const [to = ''] = event.path.slice(-1).map(hexName);
      return `${event.name} moves to ${to} for ${plural(event.cost, 'point')}`;
    }
    case 'attacked':
      return attackText(event);
    case 'braced':
      return `${event.name} braces`;
    case 'reloaded':
      return `${event.name} reloads and has ${plural(event.ammo, 'round')}`;
    case 'afflicted':
      return `${event.name} is ${event.status.kind} for ${plural(event.status.turns, 'turn')}`;
    case 'burned':
      return `${event.name} burns for ${event.damage}, leaving ${event.healthLeft}`;
    case 'fell':
      return `${event.name} falls, and each squadmate loses ${event.moraleLoss} morale`;
    case 'dice-noted':
      return DICE_NOTE_TEXTS[event.how];
    case 'turn-began':
      return `Round ${event.round}: ${event.squadName}`;
    case 'game-ended':
      return endingText(event);
  }
}

/** One line for each event. */
export function logLines(events: readonly HexEvent[]): LogLine[] {
  return events.map((event) => {
    const breakdown = event.type === 'attacked' ? (event.hit?.breakdown ?? null) : null;
    return { type: event.type, text: textOf(event), breakdown };
  });
}

function sideOf(event: HexEvent, content: HexContent): LogEntry['side'] {
  if (event.type === 'dice-noted') return null;
  if (event.type === 'game-ended') return event.outcome.winner;
  return event.type === 'turn-began' ? event.side : profileOf(content, event.actor).side;
}

/** Set in small type, so that the shots stand out. */
const QUIET: readonly HexEvent['type'][] = ['moved', 'braced', 'reloaded', 'dice-noted'];

/** The same lines, as the log panel of either game draws them. */
export function logOf(events: readonly HexEvent[], content: HexContent): LogEntry[] {
  return events.flatMap((event) =>
    logLines([event]).map(({ type, text, breakdown }): LogEntry => ({
      side: sideOf(event, content),
      isDivider: type === 'turn-began' || type === 'game-ended',
      ...(QUIET.includes(type)
        ? { title: '', lines: [{ tone: 'note', text }] }
        : { title: text, lines: breakdown === null ? [] : [{ tone: 'note', text: breakdown }] }),
    })),
  );
}
