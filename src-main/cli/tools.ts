// The commands that work on files. The code of each is read only when it runs, so that the app starts sooner.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { PLAYER_NAMES } from '#shared/tabletop/opponent/player-names';
import type { ImportOptions } from './import';
import { wholeNumberOption } from './io';
import type { PlayOptions } from './play';
import type { RollOptions } from './roll';

const MAX_GAMES = 100_000;
const MAX_TRIALS = 10_000_000;

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('read a roster, a list or community data, and print what was understood')
    .argument('<file>', 'a roster, a list as text, BSData or Wahapedia files (folder or zip), or - for standard input')
    .option(
      '--library <path>',
      'BSData or Wahapedia files (folder or zip) that give a list its stats; may be repeated',
      (path, paths: string[] = []) => [...paths, path],
    )
    .option('--save', 'store what was read; a list may then use the stored datasheets too')
    .option('--json', 'print one JSON value instead of a table')
    .action(async (file: string, options: ImportOptions, command: Command) =>
      (await import('./import')).runImport(file, options, command),
    );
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
    .option('--roster <file...>', 'an army, as `import` reads it, or - for standard input; may be repeated')
    .option('--library <path...>', 'BSData or Wahapedia files (folder or zip) that give a list its stats')
    .option('--json', 'print one JSON value')
    .action(async (options: PlayOptions) => (await import('./play')).runPlay(options));
}

export function addOddsCommand(program: Command): void {
  program
    .command('odds')
    .description('print the exact odds of a matchup or a hex shot, or of an array of them')
    .argument('<file>', 'a JSON file, or - for standard input')
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: { json?: true }) => (await import('./odds')).runOdds(file, options));
}

export function addRollCommand(program: Command): void {
  program
    .command('roll')
    .description("play a matchup many times with the game's own dice, and print how often each outcome came up")
    .argument('<file>', 'a JSON file, or - for standard input')
    .option('--trials <n>', 'how many times to play each matchup', wholeNumberOption(1, MAX_TRIALS), 10_000)
    .option('--seed <seed>', 'any text; the same seed gives the same dice', '1')
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: RollOptions) => (await import('./roll')).runRoll(file, options));
}
