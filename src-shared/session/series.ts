import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Games between two computer players, A and B. */
export interface Series<Kind extends string> {
  games: number;
  /** The kinds of command that are counted even if none is sent. */
  kinds: readonly Kind[];
  /** A clock, in milliseconds. */
  now: () => number;
}

export interface SeriesAnswer<Kind extends string = string> {
  games: number;
  finished: number;
  wins: [number, number];
  draws: number;
  refusedCommands: number;
  commands: Record<Kind, number>;
  turnMs: { median: number; p95: number; max: number };
  digest: string;
}

/** One game of a series, and where to note what happens in it. Within a pair of games the players swap sides. */
export interface Fixture<Kind extends string> {
  game: number;
  pair: number;
  /** Puts what belongs to A and to B in the order of the sides. */
  bySide<T>(players: readonly [T, T]): [T, T];
  played(kind: Kind, events: readonly unknown[]): void;
  refused(): void;
  /** Starts the turn's clock afresh, so that a set-up is not timed. */
  turnBegan(): void;
  turnEnded(): void;
}

function summarise(times: readonly number[]): SeriesAnswer['turnMs'] {
  const sorted = Float64Array.from(times).sort();
  const at = (share: number): number => Number((sorted[Math.ceil(share * sorted.length) - 1] ?? 0).toFixed(3));
  return { median: at(0.5), p95: at(0.95), max: at(1) };
}

/** `playGame` gives the side that won, or null for a game that did not finish. */
export function playSeries<Kind extends string>(
  { games, kinds, now }: Series<Kind>,
  playGame: (fixture: Fixture<Kind>) => { winner: 0 | 1 | null } | null,
): SeriesAnswer<Kind> {
  const commands = Object.fromEntries(kinds.map((kind) => [kind, 0])) as Record<Kind, number>;
  const tally = { games, finished: 0, wins: [0, 0] as [number, number], draws: 0, refusedCommands: 0, commands };
  const hash = sha256.create();
  const turnTimes: number[] = [];

  for (let game = 0; game < games; game++) {
    const sideOfA = game % 2;
    const record: unknown[] = [];
    let began = now();
    const outcome = playGame({
      game,
      pair: Math.floor(game / 2),
      bySide: ([a, b]) => (sideOfA === 0 ? [a, b] : [b, a]),
      played(kind, events) {
        commands[kind] = (commands[kind] ?? 0) + 1;
        record.push(...events);
      },
      refused() {
        tally.refusedCommands++;
      },
      turnBegan() {
        began = now();
      },
      turnEnded() {
        const time = now();
        turnTimes.push(time - began);
        began = time;
      },
    });
    hash.update(utf8ToBytes(JSON.stringify(record)));
    if (!outcome) continue;
    tally.finished++;
    if (outcome.winner === null) tally.draws++;
    else tally.wins[outcome.winner === sideOfA ? 0 : 1]++;
  }
  return { ...tally, turnMs: summarise(turnTimes), digest: bytesToHex(hash.digest()) };
}
