import { sum } from '../../lists';
import { DICE_NOTE_TEXTS, type LogEntry, type LogLine, type ShownDie } from '../../session/log';
import { SIDE_NAMES } from '../../session/sides';
import { inches, plural, signed } from '../../text';
import type { MoveKind } from './agenda';
import { attackEntry } from './log-attack';
import type { EventOf, GameEvent } from './events';
import { roundOf } from './game';
import { WAY_NAMES } from './moving/ways';
import { sideOf, type Side } from './pieces';
import { PHASE_NAMES } from './turns';

const MOVED: Record<MoveKind, string> = {
  normal: 'moved',
  advance: 'moved',
  'fall-back': 'Fell Back',
  scout: 'scouted',
  charge: 'charged',
  'pile-in': 'piled in',
  consolidate: 'consolidated',
  surge: 'surged',
};

export const ROLL_NAMES: Record<EventOf<'rolled'>['roll'], string> = {
  shock: 'Battle-shock',
  charge: 'Charge',
  escape: 'Desperate Escape',
  hazard: 'Hazardous',
  demise: 'Deadly Demise',
  'bail-out': 'Leaving the wreck',
  grenade: 'Grenade',
  'tank-shock': 'Tank Shock',
  stride: 'Long stride',
};

const LOSSES: Record<EventOf<'lost'>['why'], string> = {
  escape: 'in a Desperate Escape',
  coherency: 'for being out of coherency',
  'no-room': 'for want of room',
  'never-arrived': 'for never arriving',
  'empty-transport': 'for starting with no passengers',
};

const SET_UP: Record<EventOf<'set-up'>['as'], string> = {
  deploy: 'deployed',
  reserves: 'arrived from Reserves',
  disembark: 'disembarked',
  referee: 'was put in place by hand',
};

const ACTED: Record<EventOf<'acted'>['stage'], string> = {
  started: 'started an action',
  spoiled: 'failed to finish its action',
  finished: 'finished its action',
};

function entry(side: Side | null, title: string, lines: LogLine[] = []): LogEntry[] {
  return [{ side, title, lines }];
}

function deed(pieceId: string, title: string, lines: LogLine[] = []): LogEntry[] {
  return entry(sideOf(pieceId), title, lines);
}

function rollEntry({ roll, unitId, name, faces, first, needed, outcome, title }: EventOf<'rolled'>): LogEntry {
  const isSummed = roll === 'shock' || roll === 'charge';
  const total = sum(faces, (face) => face);
  const dice = faces.map((face, place): ShownDie => {
    const result = needed !== null && (isSummed ? total : face) >= needed ? 'pass' : 'fail';
    const before = first?.[place];
    return before !== undefined && (isSummed || before !== face) ? { face, result, first: before } : { face, result };
  });
  const label = needed === null ? 'No roll is enough' : `Needs ${needed}+`;
  return {
    side: sideOf(unitId),
    title: `${name}: ${title ?? ROLL_NAMES[roll]}`,
    outcome,
    lines: [{ tone: 'roll', label, dice, text: '' }],
  };
}

/** A move made in several drags is one line, with its total. */
function goesOn(events: readonly GameEvent[], index: number, { unitId, kind }: EventOf<'moved'>): boolean {
  let after = index + 1;
  while (events[after]?.type === 'waiting' || events[after]?.type === 'overwatch-passed') after++;
  const next = events[after];
  return next?.type === 'moved' && next.unitId === unitId && next.kind === kind;
}

function entriesOf(event: GameEvent, index: number, events: readonly GameEvent[]): LogEntry[] {
  switch (event.type) {
    case 'phase-started': {
      const { phase, turn, side } = event;
      const title = phase === 'over' ? PHASE_NAMES.over : `Round ${roundOf(turn)}: ${PHASE_NAMES[phase]}`;
      return [{ side: phase === 'over' ? null : side, isDivider: true, title, lines: [] }];
    }
    case 'stayed':
      return deed(event.unitId, `${event.name} remained stationary`);
    case 'advanced': {
      const die: ShownDie = {
        face: event.roll,
        result: 'plain',
        ...(event.first !== undefined && { first: event.first }),
      };
      return deed(event.unitId, `${event.name} Advanced`, [
        { tone: 'roll', label: 'Advance', dice: [die], text: `+${inches(event.roll)}` },
      ]);
    }
    case 'moved': {
      const far = inches(Math.max(0, ...Object.values(event.spent)));
      return goesOn(events, index, event)
        ? []
        : deed(event.unitId, `${event.name} ${MOVED[event.kind ?? 'normal']} ${far}`);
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
    case 'rolled':
      return [rollEntry(event)];
    case 'rolled-off': {
      const lines = event.pairs.map((pair): LogLine => ({
        tone: 'roll',
        label: SIDE_NAMES.join(', '),
        dice: pair.map((face) => ({ face, result: 'plain' })),
        text: '',
      }));
      return entry(event.winner, `${SIDE_NAMES[event.winner]} won the roll-off for ${event.prize}`, lines);
    }
    case 'roles-set':
      return entry(event.defender, `${SIDE_NAMES[event.defender]} is the Defender`);
    case 'marker-placed':
      return entry(event.side, `${SIDE_NAMES[event.side]} placed a marker`);
    case 'formations-declared':
      return entry(event.side, `${SIDE_NAMES[event.side]} declared its formations`);
    case 'set-up':
      return deed(event.unitId, `${event.name} ${SET_UP[event.as]}`);
    case 'left-table':
      return deed(
        event.unitId,
        `${event.name} ${event.transport ? `embarked in ${event.transport.name}` : 'went into Reserves'}`,
      );
    case 'lost':
      return deed(event.unitId, `${event.name} lost ${plural(event.modelIds.length, 'model')} ${LOSSES[event.why]}`);
    case 'charge-declared': {
      const targets = event.targetNames.length > 0 ? ` on ${event.targetNames.join(' and ')}` : '';
      return deed(event.unitId, `${event.name} declared a charge${targets}`);
    }
    case 'way-declared':
      return deed(
        event.unitId,
        `${event.name} ${event.on ? 'will' : 'will not'} ${WAY_NAMES[event.way].toLowerCase()}`,
      );
    case 'acted':
      return deed(event.unitId, `${event.name} ${ACTED[event.stage]}`);
    case 'declined':
      return entry(event.side, event.text);
    case 'points-changed': {
      const change =
        event.why === 'extra'
          ? `${SIDE_NAMES[event.side]} gained 1 CP`
          : `By hand: ${SIDE_NAMES[event.side]} has ${event.total} CP`;
      return event.why === 'command-phase' ? [] : entry(event.side, change);
    }
    case 'stratagem-used': {
      const lines: LogLine[] = event.reminder ? [{ tone: 'note', text: `Not applied: ${event.reminder}` }] : [];
      return deed(event.unitId, `${event.name}: ${event.title}, for ${event.cost} CP`, lines);
    }
    case 'scored': {
      const { side, kind, points } = event.score;
      const title =
        event.markers === undefined
          ? `By hand: ${signed(points)} ${kind} VP for ${SIDE_NAMES[side]}`
          : `${SIDE_NAMES[side]} holds ${plural(event.markers, 'marker')} and scores ${points} VP`;
      return entry(side, title);
    }
    case 'secured':
      return entry(
        event.side,
        `Marker ${event.marker + 1} is ${event.side === null ? 'no longer kept' : `kept by ${SIDE_NAMES[event.side]}`}`,
      );
    case 'decided':
      return entry(event.verdict.winner, verdictText(event.verdict));
    case 'refereed':
      return entry(event.side, `By hand: ${event.text}`);
    case 'handed-over': {
      const player = event.level === null ? 'A person' : `The computer (${event.level})`;
      return entry(event.side, `${player} takes over ${SIDE_NAMES[event.side]}`);
    }
    case 'reasoned':
      return event.text ? [{ side: event.side, isReason: true, title: event.text, lines: [] }] : [];
    case 'waived':
      return entry(null, `Waived: ${event.text}`);
    case 'dice-noted':
      return entry(null, DICE_NOTE_TEXTS[event.how]);
    default:
      return [];
  }
}

export function verdictText({ winner, by }: EventOf<'decided'>['verdict']): string {
  if (winner === null) return by === 'wipe-out' ? 'A draw: both armies are wiped out' : 'A draw';
  const how = { points: 'on points', 'wipe-out': 'by wiping out the other army', concession: 'by concession' }[by];
  return `${SIDE_NAMES[winner]} wins ${how}`;
}

/** The log of a line of play. Placing models freely is not logged. */
export function logOf(events: readonly GameEvent[]): LogEntry[] {
  return events.flatMap(entriesOf);
}

/** The place of the event that gives an entry of the log, or -1. */
export function placeOfEntry(events: readonly GameEvent[], entry: number): number {
  let count = 0;
  return events.findIndex((event, place) => (count += entriesOf(event, place, events).length) > entry);
}
