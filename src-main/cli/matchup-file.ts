import type { MatchupWarning } from '#shared/formats/matchup';
import { ok, refuse, type Result } from '#shared/result';
import { inputName, printJson, printLine, printRefusal, printWarning, readText } from './io';

const MAX_FILE_BYTES = 20 * 1024 * 1024;
const MAX_ENTRIES = 10_000;

/** An entry that has been read and checked. Nothing costly happens until it is asked for its answer. */
export interface Question {
  warnings: MatchupWarning[];
  json(): unknown;
  lines(): string[];
}

function parseJson(text: string): Result<unknown> {
  if (text.trim() === '') return refuse('empty', 'It is empty');
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    const cause = (error as SyntaxError).message.replace(
      / in JSON at position (\d+).*| at position (\d+).*/,
      (_, inside?: string, after?: string) => ` on line ${text.slice(0, Number(inside ?? after)).split('\n').length}`,
    );
    return refuse('not-json', `It is not valid JSON: ${cause}`);
  }
}

export function isHexShot(entry: unknown): boolean {
  return typeof entry === 'object' && entry !== null && 'ruleset' in entry && entry.ruleset === 'hex';
}

/** Answers a file of one entry, or of an array of them. One bad entry refuses the file before any is answered. */
export async function answerFile(
  file: string,
  asJson: boolean,
  read: (entry: unknown) => Result<Question>,
): Promise<void> {
  const text = await readText(file, MAX_FILE_BYTES);
  const parsed = text.ok ? parseJson(text.value) : text;
  if (!parsed.ok) return printRefusal(parsed.refusal, file);
  const isList = Array.isArray(parsed.value);
  const entries: unknown[] = Array.isArray(parsed.value) ? parsed.value : [parsed.value];
  if (entries.length > MAX_ENTRIES) {
    const message = `${entries.length} entries is above the limit of ${MAX_ENTRIES}`;
    return printRefusal({ code: 'too-large', message }, file);
  }

  const where = (place: number, field?: string): string =>
    [isList && `entry ${place + 1}`, field].filter(Boolean).join(': ');
  const questions: Question[] = [];
  for (const [place, entry] of entries.entries()) {
    const question = read(entry);
    if (!question.ok) return printRefusal({ ...question.refusal, field: where(place, question.refusal.field) }, file);
    questions.push(question.value);
  }
  questions.forEach(({ warnings }, place) => {
    for (const { field, message } of warnings) printWarning(`${inputName(file)}: ${where(place, field)}: ${message}`);
  });

  if (asJson) {
    const answers = questions.map((question) => question.json());
    return printJson(isList ? answers : answers[0]);
  }
  questions.forEach((question, place) => {
    if (place > 0) printLine('');
    if (isList) printLine(`Entry ${place + 1}`);
    for (const line of question.lines()) printLine(line);
  });
}
