import { apply } from '../phases/apply';
import type { Board } from '../phases/board';
import { boardWith } from '../phases/build-board';
import type { GameEvent } from '../phases/events';
import type { Catalogue, Game } from '../phases/game';
import { openBoard } from '../ruleset';

/** One line of a game, as plain data. */
export interface GameRecord {
  start: Game;
  catalogue: Catalogue;
  events: readonly GameEvent[];
  /** For each moment, how many events lead up to it. Moment 0 is the start, and each command makes another. */
  ends: readonly number[];
}

export interface Replay extends GameRecord {
  /** The state before each event, and then the last. */
  states: Game[];
  /** The board before the event at a place. */
  boardAt(place: number): Board;
  /** The moment that the event at a place leads to. */
  momentAfter(place: number): number;
  /** The last moment before an event at which no reaction or allocation was awaited: where its deed was chosen. */
  momentBefore(place: number): number;
}

export function replayOf(record: GameRecord): Replay {
  const { start, catalogue, events, ends } = record;
  const states = [start];
  for (const event of events) states.push(apply(states.at(-1) ?? start, event));
  let latest = openBoard(start, catalogue);
  const momentAfter = (place: number): number => ends.findLastIndex((end) => end <= place) + 1;
  const isInterrupted = (moment: number): boolean => {
    const { question } = states[ends[moment] ?? 0] ?? start;
    return question?.kind === 'reaction' || question?.kind === 'allocation';
  };
  return {
    ...record,
    states,
    boardAt: (place) => (latest = boardWith(latest, states[place] ?? start)),
    momentAfter,
    momentBefore(place) {
      let moment = momentAfter(place) - 1;
      while (moment > 0 && isInterrupted(moment)) moment--;
      return moment;
    },
  };
}

/** The places of one phase's events, from the one after it starts up to the one that starts the next. */
export interface PhaseSpan {
  from: number;
  to: number;
  isFinished: boolean;
}

export function spansOf({ events }: GameRecord, phase: Game['phase']): PhaseSpan[] {
  const starts = events.flatMap((event, place) => (event.type === 'phase-started' ? { ...event, place } : []));
  return starts.flatMap((start, index) => {
    const next = starts[index + 1];
    if (start.phase !== phase) return [];
    // A game that is conceded or wiped out in this phase left no time for the rest of it.
    const isCutShort = events.slice(start.place, (next?.place ?? 0) + 2).some(({ type }) => type === 'decided');
    return { from: start.place + 1, to: next?.place ?? events.length, isFinished: next !== undefined && !isCutShort };
  });
}
