import { streamDice } from '../../dice/generator';
import { playSeries, type SeriesAnswer } from '../../session/series';
import type { Side } from '../library/map';
import type { HexCommand } from '../rules/commands';
import type { HexContent } from '../rules/content';
import type { HexEvent } from '../rules/events';
import { hexRules } from '../rules/ruleset';
import { startGame, type HexState } from '../rules/state';
import type { Player } from './players';

/** Above the most that a legal game can take: 40 turns of 12 actors, each with four steps and an action. */
const MAX_COMMANDS = 2500;

export interface Match {
  content: HexContent;
  /** By side. */
  players: readonly [Player, Player];
  firstSide: Side;
  seed: string;
}

/** Told of each command, with its events, or null if it was refused. */
export type Watcher = (command: HexCommand, events: readonly HexEvent[] | null) => void;

/** Plays a game out and gives its last state. A player whose command is refused loses the rest of its turn. */
export function playMatch({ content, players, firstSide, seed }: Match, watch?: Watcher): HexState {
  const dice = streamDice(seed);
  let state = startGame(content, { firstSide });
  let wasRefused = false;
  for (let count = 0; count < MAX_COMMANDS && !state.outcome; count++) {
    const command: HexCommand = wasRefused ? { type: 'end-turn' } : players[state.side](state, content, seed);
    const decided = hexRules.decide(state, command, dice, content);
    wasRefused = !decided.ok;
    if (decided.ok) state = decided.value.reduce(hexRules.apply, state);
    watch?.(command, decided.ok ? decided.value : null);
  }
  return state;
}

export interface SelfPlay {
  /** Taken in turn, two games on each. */
  contents: readonly HexContent[];
  /** A, then B. */
  players: readonly [Player, Player];
  games: number;
  seed: string;
  /** A clock, in milliseconds. */
  now: () => number;
}

const KINDS: HexCommand['type'][] = ['move', 'attack', 'brace', 'reload', 'end-turn'];

/** The players swap squads and first turn within each pair of games. Each pass over the maps, the other squad begins. */
export function selfPlay({ contents, players, games, seed, now }: SelfPlay): SeriesAnswer<HexCommand['type']> {
  return playSeries({ games, kinds: KINDS, now }, (fixture) => {
    const { game, pair } = fixture;
    const content = contents[pair % contents.length];
    if (!content) throw new Error('Self-play needs a map');
    const firstSide = Math.floor(pair / contents.length) % 2 === 0 ? 0 : 1;
    const match: Match = { content, players: fixture.bySide(players), firstSide, seed: `${seed}:${game}` };
    return playMatch(match, (command, events) => {
      if (!events) return fixture.refused();
      fixture.played(command.type, events);
      if (command.type === 'end-turn' || events.at(-1)?.type === 'game-ended') fixture.turnEnded();
    }).outcome;
  });
}
