import { streamDice } from '#shared/dice/generator';
import { readMatchup } from '#shared/formats/matchup';
import { ok, refuse, type Result } from '#shared/result';
import type { Odds } from '#shared/tabletop/attack/odds/result';
import { rolledOdds } from '#shared/tabletop/attack/odds/rolled';
import { plural } from '#shared/text';
import { answerFile, isHexShot, type Question } from './matchup-file';
import { oddsLines, reminderLines } from './odds-table';

export interface RollOptions {
  trials: number;
  seed: string;
  json?: true;
}

export function runRoll(file: string, options: RollOptions): Promise<void> {
  return answerFile(file, options.json ?? false, (entry) => readQuestion(entry, options));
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
