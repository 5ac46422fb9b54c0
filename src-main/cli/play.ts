import { InvalidArgumentError, Option, type Command } from 'commander';
import { PLAYER_NAMES, PLAYERS, type PlayerName } from '#shared/hex/opponent/players';
import { selfPlay, type SelfPlayAnswer } from '#shared/hex/opponent/self-play';
import { starterGames } from '#shared/starter/hex/library';
import { percent, plural } from '#shared/text';
import { printJson, printLine, printRefusal, wholeNumberOption } from './io';

const MAX_GAMES = 100_000;

interface PlayOptions {
  ruleset: '10th' | '11th' | 'hex';
  games: number;
  seed: string;
  players: [PlayerName, PlayerName];
  roster?: string[];
  json?: boolean;
}

function readPlayers(text: string): PlayOptions['players'] {
  const names = text.split(',').map((word) => PLAYER_NAMES.find((name) => name === word.trim()));
  const [a, b] = names;
  if (a && b && names.length === 2) return [a, b];
  throw new InvalidArgumentError(`It must be two of ${PLAYER_NAMES.join(', ')}, with a comma between them.`);
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play computer against computer')
    .addOption(new Option('--ruleset <name>', 'the game').choices(['10th', '11th', 'hex']).default('10th'))
    .option('--games <n>', 'how many games', wholeNumberOption(1, MAX_GAMES), 1)
    .option('--seed <s>', 'the same seed gives the same games', '1')
    .addOption(
      new Option('--players <a,b>', `two of ${PLAYER_NAMES.join(', ')}`)
        .argParser(readPlayers)
        .default(['tactical', 'tactical'], 'tactical,tactical'),
    )
    .addOption(new Option('--roster <file...>').hideHelp())
    .option('--json', 'print one JSON value')
    .action(play);
}

function play({ ruleset, games, seed, players, roster, json }: PlayOptions): void {
  if (ruleset !== 'hex') {
    const message = `The computer does not play ${ruleset} edition. It plays Hex Skirmish, with --ruleset hex.`;
    return printRefusal({ code: 'no-opponent', field: '--ruleset', message });
  }
  if (roster) {
    const message = 'Hex Skirmish is played with the starter squads and takes no roster.';
    return printRefusal({ code: 'no-roster', field: '--roster', message });
  }
  const answer = selfPlay({
    contents: starterGames(),
    players: [PLAYERS[players[0]], PLAYERS[players[1]]],
    games,
    seed,
    now: () => performance.now(),
  });
  if (json) printJson(answer);
  else for (const [label, value] of tableOf(answer, players)) printLine(`${label.padEnd(18)}${value}`);
}

function tableOf(answer: SelfPlayAnswer, [a, b]: PlayOptions['players']): [string, string][] {
  const { games, wins, turnMs } = answer;
  const won = (count: number): string => `${plural(count, 'win')} (${percent(count / games)})`;
  const commands = Object.entries(answer.commands).map(([kind, count]) => `${count} ${kind}`);
  return [
    ['Games', `${games}, ${answer.finished} finished`],
    [`A: ${a}`, won(wins[0])],
    [`B: ${b}`, won(wins[1])],
    ['Draws', `${answer.draws}`],
    ['Commands', commands.join(', ')],
    ['Refused commands', `${answer.refusedCommands}`],
    ['Turn time', `median ${turnMs.median} ms, p95 ${turnMs.p95} ms, max ${turnMs.max} ms`],
    ['Digest', answer.digest],
  ];
}
