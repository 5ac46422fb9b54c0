import { SELF_PLAY_CATALOGUE, SELF_PLAY_TABLES } from '#shared/starter/self-play';
import { PLAYERS } from '#shared/tabletop/opponent/players';
import { boardOfPair, stepsOf } from '#shared/tabletop/opponent/self-play';
import { blade, row } from './battle';
import { aTable, gun, squad } from './table';

/** A whole game between two computers, as the review takes it, with the command that led to each moment. */
export function playedGame(
  seed: string,
  { players = ['greedy', 'greedy'], edition = '10th', pair = 1, board = undefined } = {},
) {
  const catalogue = { ...SELF_PLAY_CATALOGUE, tables: SELF_PLAY_TABLES[edition] };
  const start = board ?? boardOfPair({ edition, catalogue, seed }, pair);
  const record = { start: start.game, catalogue: start.catalogue, events: [], ends: [0], commands: [] };
  for (const { events, play } of stepsOf({ board: start, players: players.map((name) => PLAYERS[name]), seed })) {
    record.ends.push(record.events.push(...events));
    record.commands.push(play.command);
  }
  return record;
}

/** Two squads a side, of 200 points each, already within range of each other. */
export function smallBoard() {
  const rifle = gun('Rifle', { attacks: '2', ap: '-1' });
  const cannon = gun('Cannon', { strength: '8', ap: '-2', damage: 'D3' });
  const army = (name: string, y: number) => [
    squad(`${name}-rifles`, row(20, y, 4), { weapons: [rifle, blade()], stats: { wounds: 2 }, points: 200 }),
    squad(`${name}-guns`, row(32, y, 3), { weapons: [cannon, blade()], stats: { wounds: 3 }, points: 200 }),
  ];
  const objectives = [{ x: 30, y: 22 }];
  return aTable({ blue: army('Blue', 12), pink: army('Pink', 32), mission: 'take-and-hold', objectives }).board();
}

/** What some deeds do on a table, with a moment after each. */
export function recordOf(table, deeds: (() => unknown)[]) {
  const [{ game: start, catalogue }, skipped] = [table.board(), table.events.length];
  const ends = [0, ...deeds.map((deed) => (deed(), table.events.length - skipped))];
  return { start, catalogue, events: table.events.slice(skipped), ends };
}

/** The Kolmogorov–Smirnov distance. Of n uniform values, it is below 1.63/√n 99 times in 100. */
export function distanceFromUniform(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return Math.max(...sorted.map((value, at) => Math.max(value - at / sorted.length, (at + 1) / sorted.length - value)));
}
