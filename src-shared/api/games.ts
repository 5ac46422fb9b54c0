import type { z } from 'zod';
import { beginGame, gameSetupSchema, savedGameRules, type GameSetup } from '../hex/game';
import { logOf as hexLogOf } from '../hex/rules/log';
import type { Result } from '../result';
import type { Line, Moment } from '../session/lines';
import type { LogEntry } from '../session/log';
import type { Retry } from '../session/retry';
import type { Ruleset } from '../session/ruleset';
import type { Command } from '../tabletop/phases/commands';
import type { Game } from '../tabletop/phases/game';
import { logOf } from '../tabletop/phases/log';
import { tabletopRules } from '../tabletop/ruleset';
import { setupSchema, startGame, type Setup } from '../tabletop/start';
import { hexFault, hexStatus, tabletopFault, tabletopStatus } from './game-status';
import { hexLibraryOf } from './hex-items';
import type { Ids, Library } from './library';

export interface GameKind<State = unknown, Command = unknown, Event = unknown, Content = unknown, Setup = unknown> {
  rules: Ruleset<State, Command, Event, Content>;
  setupSchema: z.ZodType<Setup>;
  /** Content of null means that the game reads the library itself, as it is at each command. */
  start(setup: Setup, library: Library): Result<{ state: State; content: Content | null }>;
  /** Names the items that `start` and the rules look at, so that only those, and what they need, are read. */
  reads?: { setup(setup: Setup): Ids; state(state: State): Ids; command(command: Command): Ids };
  /** Where a game stands, in one line. It is worked out at every command, so it must be quick. */
  status(state: State, content: Content | null): string;
  /** Why an imported state does not fit its content, if it does not. It may also just throw. */
  faultOf(state: State, content: Content): string | null;
  /** Also given the events of a single command, to name that moment. */
  log(events: readonly Event[], content: Content): LogEntry[];
}

const tabletopReads = {
  setup: ({ rosterIds, tableId }: Setup): Ids => ({ rosters: rosterIds, tables: [tableId] }),
  state: ({ rosterIds, tableId }: Game): Ids => ({ rosters: rosterIds.filter((id) => id !== null), tables: [tableId] }),
  command: (command: Command): Ids => ({
    rosters: 'rosterId' in command ? [command.rosterId] : [],
    tables: 'tableId' in command ? [command.tableId] : [],
  }),
};

/** Each game that the backend can run. The keys are stored, so they never change. */
export const GAME_KINDS = {
  tabletop: {
    rules: tabletopRules,
    setupSchema,
    start: startGame,
    reads: tabletopReads,
    status: tabletopStatus,
    faultOf: tabletopFault,
    log: logOf,
  },
  hex: {
    rules: savedGameRules,
    setupSchema: gameSetupSchema,
    start: (setup: GameSetup, library: Library) => beginGame(setup, hexLibraryOf(library)),
    status: hexStatus,
    faultOf: hexFault,
    log: hexLogOf,
  },
} satisfies Record<string, GameKind>;

export type GameKindId = keyof typeof GAME_KINDS;
export const GAME_KIND_IDS = Object.keys(GAME_KINDS) as GameKindId[];

type RulesOf<K extends GameKindId> = (typeof GAME_KINDS)[K]['rules'];
export type StateOf<K extends GameKindId> = z.infer<RulesOf<K>['stateSchema']>;
export type CommandOf<K extends GameKindId> = z.infer<RulesOf<K>['commandSchema']>;
export type EventOf<K extends GameKindId> = z.infer<RulesOf<K>['eventSchema']>;
export type ContentOf<K extends GameKindId> = z.infer<RulesOf<K>['contentSchema']>;
export type SetupOf<K extends GameKindId> = z.infer<(typeof GAME_KINDS)[K]['setupSchema']>;

export interface GameSummary {
  id: string;
  kind: GameKindId;
  name: string;
  followsLibrary: boolean;
  /** Where it stands, in one line. */
  status: string;
  /** Milliseconds since 1970. */
  changedAt: number;
}

/** Where a game stands after a command or a move of the head. */
export interface GameUpdate<State = unknown, Event = unknown> {
  state: State;
  revision: number;
  canUndo: boolean;
  canRedo: boolean;
  /** The events from the start to the head are the first `keptEvents` that the page had, and then `events`. */
  keptEvents: number;
  events: Event[];
  /** The node on show. */
  head: number;
  /** The line from the root to the head is those moments that the page had up to node `keptNode`, and then `moments`. */
  keptNode: number;
  moments: Moment[];
  /** What the next roll gets unless the player says otherwise. Null unless dice have been seen from here. */
  retry: Retry | null;
}

/** A line of play, in words. */
export interface LineSummary extends Line {
  /** Whether undo and redo follow it. */
  isCurrent: boolean;
  /** Where the game stood when it left its line, and what it did first. */
  leftAt: string;
  firstMoment: string;
  /** Where the game stands at its end, and what it did last. */
  status: string;
  lastMoment: string;
}

/** All that a page may know of a game. The dice key is not part of it. */
export interface GameView<State = unknown, Event = unknown, Content = unknown> extends GameUpdate<State, Event> {
  id: string;
  name: string;
  content: Content | null;
  /** The state before the first event. */
  start: State;
}
