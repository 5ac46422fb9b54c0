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
  title: string;
  outcome?: string;
  lines: LogLine[];
}

export const DICE_NOTE_TEXTS: Record<DiceNote, string> = {
  same: 'A retry, with the same dice',
  fresh: 'A retry, with fresh dice',
  real: 'Rolled with real dice',
};

/** A few entries in one line, to name a moment of a game. */
export function headline(entries: readonly LogEntry[]): string {
  const words = entries.map(({ title, outcome, lines: [first] }) =>
    [title || (first && lineText(first)), outcome].filter(Boolean).join(': '),
  );
  return words.filter(Boolean).slice(0, 3).join(' · ');
}

/** A line as plain text, with each die in square brackets. */
export function lineText({ label, dice = [], text }: LogLine): string {
  const faces = dice.map(({ face, first }) => (first === undefined ? `[${face}]` : `[${first}→${face}]`));
  return [label, ...faces, text].filter(Boolean).join(' ');
}
