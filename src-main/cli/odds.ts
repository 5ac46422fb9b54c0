import { answerHexShot, describeHexShot } from '#shared/formats/hex-shot';
import { readMatchup } from '#shared/formats/matchup';
import { ok, type Result } from '#shared/result';
import { forecast } from '#shared/tabletop/attack/odds/forecast';
import { exactOdds } from '#shared/tabletop/attack/odds/odds';
import type { AttackPlan } from '#shared/tabletop/attack/plan';
import { answerFile, isHexShot, type Question } from './matchup-file';
import { oddsLines, reminderLines, stageLines } from './odds-table';

export function runOdds(file: string, options: { json?: true }): Promise<void> {
  return answerFile(file, options.json ?? false, readQuestion);
}

function describe(plans: readonly AttackPlan[]): string[] {
  const [plan] = plans;
  if (!plan || plans.length > 1) return oddsLines(exactOdds(plans));
  const expected = forecast(plan);
  return [...stageLines(plan, expected), ...oddsLines(expected)];
}

function readQuestion(entry: unknown): Result<Question> {
  if (isHexShot(entry)) {
    const shot = answerHexShot(entry);
    return shot.ok ? ok({ warnings: [], json: () => shot.value, lines: () => [describeHexShot(shot.value)] }) : shot;
  }
  const read = readMatchup(entry);
  if (!read.ok) return read;
  const { plans, warnings } = read.value;
  return ok({
    warnings,
    json: () => ({ ...exactOdds(plans), warnings }),
    lines: () => [...describe(plans), ...reminderLines(plans)],
  });
}
