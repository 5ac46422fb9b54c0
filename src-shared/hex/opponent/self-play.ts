import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { streamDice } from '../../dice/generator';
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

export interface SelfPlayAnswer {
  games: number;
  finished: number;
  wins: [number, number];
  draws: number;
  refusedCommands: number;
  commands: Record<HexCommand['type'], number>;
  turnMs: { median: number; p95: number; max: number };
  digest: string;
}

function summarise(times: readonly number[]): SelfPlayAnswer['turnMs'] {
  const sorted = Float64Array.from(times).sort();
  const at = (share: number): number => Number((sorted[Math.ceil(share * sorted.length) - 1] ?? 0).toFixed(3));
  return { median: at(0.5), p95: at(0.95), max: at(1) };
}

/** The players swap squads and first turn within each pair of games. Each pass over the maps, the other squad begins. */
export function selfPlay({ contents, players: [a, b], games, seed, now }: SelfPlay): SelfPlayAnswer {
  const commands = { move: 0, attack: 0, brace: 0, reload: 0, 'end-turn': 0 };
  const tally = { games, finished: 0, wins: [0, 0] as [number, number], draws: 0, refusedCommands: 0, commands };
  const hash = sha256.create();
  const turnTimes: number[] = [];

  for (let game = 0; game < games; game++) {
    const pair = Math.floor(game / 2);
    const content = contents[pair % contents.length];
    if (!content) throw new Error('Self-play needs a map');
    const sideOfA = game % 2;
    const firstSide = Math.floor(pair / contents.length) % 2 === 0 ? 0 : 1;
    const record: HexEvent[] = [];
    let turnBegan = now();
    const match: Match = { content, players: sideOfA === 0 ? [a, b] : [b, a], firstSide, seed: `${seed}:${game}` };
    const { outcome } = playMatch(match, (command, events) => {
      if (!events) {
        tally.refusedCommands++;
        return;
      }
      commands[command.type]++;
      record.push(...events);
      if (command.type !== 'end-turn' && events.at(-1)?.type !== 'game-ended') return;
      const time = now();
      turnTimes.push(time - turnBegan);
      turnBegan = time;
    });
    hash.update(utf8ToBytes(JSON.stringify(record)));
    if (!outcome) continue;
    tally.finished++;
    if (outcome.winner === null) tally.draws++;
    else tally.wins[outcome.winner === sideOfA ? 0 : 1]++;
  }
  return { ...tally, turnMs: summarise(turnTimes), digest: bytesToHex(hash.digest()) };
}
