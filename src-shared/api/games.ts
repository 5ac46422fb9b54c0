import type { z } from 'zod';
import { beginGame, gameSetupSchema, savedGameRules, type GameSetup } from '../hex/game';
import type { Result } from '../result';
import type { Ruleset } from '../session/ruleset';
import type { Command } from '../tabletop/phases/commands';
import type { Game } from '../tabletop/phases/game';
import { tabletopRules } from '../tabletop/ruleset';
import { setupSchema, startGame, type Setup } from '../tabletop/start';
import { hexLibraryOf } from './hex-items';
import type { Ids, Library } from './library';

export interface GameKind<State = unknown, Command = unknown, Event = unknown, Content = unknown, Setup = unknown> {
  rules: Ruleset<State, Command, Event, Content>;
  setupSchema: z.ZodType<Setup>;
  /** Content of null means that the game reads the library itself, as it is at each command. */
  start(setup: Setup, library: Library): Result<{ state: State; content: Content | null }>;
  /** Names the items that `start` and the rules look at, so that only those, and what they need, are read. */
  reads?: { setup(setup: Setup): Ids; state(state: State): Ids; command(command: Command): Ids };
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
  tabletop: { rules: tabletopRules, setupSchema, start: startGame, reads: tabletopReads },
  hex: {
    rules: savedGameRules,
    setupSchema: gameSetupSchema,
    start: (setup: GameSetup, library: Library) => beginGame(setup, hexLibraryOf(library)),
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
  /** Milliseconds since 1970. */
  changedAt: number;
}

/** Where a game stands after a command, an undo or a redo. */
export interface GameUpdate<State = unknown, Event = unknown> {
  state: State;
  revision: number;
  canUndo: boolean;
  canRedo: boolean;
  /** The events from the start to the head are the first `keptEvents` that the page had, and then `events`. */
  keptEvents: number;
  events: Event[];
}

/** All that a page may know of a game. The dice key is not part of it. */
export interface GameView<State = unknown, Event = unknown, Content = unknown> extends GameUpdate<State, Event> {
  id: string;
  name: string;
  content: Content | null;
}
