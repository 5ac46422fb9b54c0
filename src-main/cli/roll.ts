import type { Command } from 'commander';
import { streamDice } from '#shared/dice/generator';
import { readMatchup } from '#shared/formats/matchup';
import { ok, refuse, type Result } from '#shared/result';
import type { Odds } from '#shared/tabletop/attack/odds/result';
import { rolledOdds } from '#shared/tabletop/attack/odds/rolled';
import { wholeNumberOption } from './io';
import { plural } from '#shared/text';
import { answerFile, isHexShot, type Question } from './matchup-file';
import { oddsLines, reminderLines } from './odds-table';

const MAX_TRIALS = 10_000_000;

interface RollOptions {
  trials: number;
  seed: string;
  json?: true;
}

export function addRollCommand(program: Command): void {
  program
    .command('roll')
    .description("play a matchup many times with the game's own dice, and print how often each outcome came up")
    .argument('<file>', 'a JSON file, or - for standard input')
    .option('--trials <n>', 'how many times to play each matchup', wholeNumberOption(1, MAX_TRIALS), 10_000)
    .option('--seed <seed>', 'any text; the same seed gives the same dice', '1')
    .option('--json', 'print one JSON value')
    .action((file: string, options: RollOptions) =>
      answerFile(file, options.json ?? false, (entry) => readQuestion(entry, options)),
    );
}

function readQuestion(entry: unknown, { trials, seed }: RollOptions): Result<Question> {
  if (isHexShot(entry)) return refuse('invalid', 'A hex shot has no dice to roll: use "halfrange odds"', 'ruleset');
  const read = readMatchup(entry);
  if (!read.ok) return read;
  const { plans, warnings } = read.value;
  // Each entry starts the dice afresh, so its answer does not depend on its neighbours.
  const play = (): Odds => rolledOdds(plans, trials, streamDice(seed));
  return ok({
    warnings,
    json: () => ({ ...play(), trials, warnings }),
    lines: () => [`${plural(trials, 'trial')} with seed ${seed}`, ...oddsLines(play()), ...reminderLines(plans)],
  });
}
