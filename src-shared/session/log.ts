import type { DiceNote } from './retry';

/** A die as a log draws it. `first` is the face it showed before a re-roll. */
export interface ShownDie {
  face: number;
  first?: number | undefined;
  result: 'plain' | 'fail' | 'pass' | 'critical';
}

/** Reads as its label, then its dice, then its text. */
export interface LogLine {
  tone: 'heading' | 'rule' | 'half-range' | 'roll' | 'note' | 'loss';
  label?: string;
  dice?: ShownDie[];
  text: string;
}

export interface LogEntry {
  /** Whose doing it was, for its colour. */
  side: 0 | 1 | null;
  /** A divider starts a phase or a turn. */
  isDivider?: boolean;
  /** Why the computer did what comes next. */
  isReason?: boolean;
  title: string;
  outcome?: string;
  lines: LogLine[];
}

export const DICE_NOTE_TEXTS: Record<DiceNote, string> = {
  same: 'Tried again with the same dice',
  fresh: 'Tried again with fresh dice',
  real: 'Rolled with real dice',
};

/**
 * `logOf` for a line that changes a little at a time: only its last part is worded again. A part begins at each event
 * that `startsPart`, which no entry may reach across, and is known by the object that is its last event.
 */
export function loggedInParts<Event extends object>(
  logOf: (events: readonly Event[]) => LogEntry[],
  startsPart: (event: Event) => boolean,
): (events: readonly Event[]) => LogEntry[] {
  const parts = new WeakMap<Event, LogEntry[]>();
  return (events) => {
    const log: LogEntry[][] = [];
    let from = 0;
    events.forEach((event, place) => {
      const last = events[place - 1];
      if (!last || !startsPart(event)) return;
      const part = parts.get(last) ?? logOf(events.slice(from, place));
      parts.set(last, part);
      log.push(part);
      from = place;
    });
    return [...log, logOf(events.slice(from))].flat();
  };
}

/** A few entries in one line, to name a moment of a game. */
export function headline(entries: readonly LogEntry[]): string {
  const deeds = entries.filter(({ isReason }) => !isReason);
  const words = deeds.map(({ title, outcome, lines: [first] }) =>
    [title || (first && lineText(first)), outcome].filter(Boolean).join(': '),
  );
  return words.filter(Boolean).slice(0, 3).join(' · ');
}

/** A line as plain text, with each die in square brackets. */
export function lineText({ label, dice = [], text }: LogLine): string {
  const faces = dice.map(({ face, first }) => (first === undefined ? `[${face}]` : `[${first}→${face}]`));
  return [label, ...faces, text].filter(Boolean).join(' ');
}
