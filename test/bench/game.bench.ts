import { openBackend, type Backend } from '#main/backend/backend';
import { unwrap } from '#shared/result';
import { SELF_PLAY_CATALOGUE } from '#shared/starter/self-play';
import { keyedDice } from '#shared/dice/generator';
import { PLAYERS, type PlayerName } from '#shared/tabletop/opponent/players';
import { openingBoard, stepsOf } from '#shared/tabletop/opponent/self-play';
import type { Setup } from '#shared/tabletop/start';
import { ask } from '#test/support/backend';
import { makeTempFolder, removeFolder } from '#test/support/temp-folder';
import { median, percentile, report, timeRuns } from './measure';

const { rosters, tables } = SELF_PLAY_CATALOGUE;
const GAMES: [PlayerName, PlayerName][] = [
  ['greedy', 'greedy'],
  ['random', 'greedy'],
  ['random', 'random'],
];

/** The commands are chosen first, on another copy of the game, so that the backend finds nothing worked out for it. */
function playThrough(backend: Backend, names: readonly [PlayerName, PlayerName], place: number) {
  const seed = `bench ${place}`;
  const setup: Setup = {
    mode: 'game',
    tableId: tables[place].id,
    rosterIds: [rosters[0].id, rosters[1].id],
    cover: 'save',
    firstSide: 0,
    poses: {},
    mission: 'take-and-hold',
  };
  const board = openingBoard(setup, structuredClone(SELF_PLAY_CATALOGUE));
  const match = { board, players: [PLAYERS[names[0]], PLAYERS[names[1]]] as const, seed, dice: keyedDice(seed, 0) };
  const commands = Array.from(stepsOf(match), ({ play }) => play.command);
  const { id, revision } = ask(backend, 'game.create', { kind: 'tabletop', name: seed, seed, setup });
  const play = (run: number) => ask(backend, 'game.play', { id, revision: revision + run, command: commands[run] });
  return { id, times: timeRuns(play, { runs: commands.length, warmUp: 0 }) };
}

/** In a backend that has just started, and with the answer turned into the text that the page is sent. */
function timeOpening(folder: string, id: string): number {
  const backend = unwrap(openBackend(folder));
  const [time] = timeRuns(() => JSON.stringify(ask(backend, 'game.open', { id })), { runs: 1, warmUp: 0 });
  backend.close();
  return time;
}

export default async function game(): Promise<void> {
  const folder = makeTempFolder();
  try {
    const backend = unwrap(openBackend(folder));
    const played = GAMES.map((names, place) => playThrough(backend, names, place));
    const times = played.flatMap((each) => each.times);
    const name = `a command at 2,000 points, decided and stored (p95 of ${times.length})`;
    report({ name, value: percentile(times, 95), unit: 'ms', target: 20 });

    const undos = played.flatMap(({ id, times: { length: runs } }) => {
      const { revision } = ask(backend, 'game.open', { id });
      const step = (which: string, from: number) => (run: number) =>
        ask(backend, 'game.step', { id, revision: from + run, step: which });
      const back = timeRuns(step('undo', revision), { runs, warmUp: 0 });
      timeRuns(step('redo', revision + runs), { runs, warmUp: 0 });
      return back;
    });
    report({
      name: 'undo, from the end back to the start (p99)',
      value: percentile(undos, 99),
      unit: 'ms',
      target: 50,
    });
    backend.close();

    const openings = played.map(({ id }) => median([1, 2, 3].map(() => timeOpening(folder, id))));
    report({ name: 'opening a finished game (the slowest)', value: Math.max(...openings), unit: 'ms', target: 300 });
  } finally {
    removeFolder(folder);
  }
}
